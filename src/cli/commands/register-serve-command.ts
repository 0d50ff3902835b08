import { type Command, Option } from "commander";
import {
  createDatabaseUrlOption,
  createDataOption,
  createIntegerParser,
  createJsonOption,
  createPortOption,
  createPublicUrlOption,
  parseLogLevel,
  parseNonEmpty,
  parseProxies,
} from "../io/flags.ts";
import { helpMessages } from "../io/language.ts";
import { createUnknownCommandError } from "../io/usage.ts";

export function addServeCommand(program: Command): void {
  program
    .command("serve", { isDefault: true })
    .description(helpMessages["cli.help.serve"])
    .addOption(createPortOption())
    .addOption(
      new Option("--host <host>", helpMessages["cli.help.host"])
        .env("MAGISTER_HOST")
        .argParser(parseNonEmpty)
        .default("0.0.0.0"),
    )
    .addOption(createDataOption())
    .addOption(createDatabaseUrlOption())
    .addOption(createPublicUrlOption())
    .addOption(
      new Option("--tls-cert <file>", helpMessages["cli.help.tlsCert"])
        .env("MAGISTER_TLS_CERT")
        .argParser(parseNonEmpty),
    )
    .addOption(
      new Option("--tls-key <file>", helpMessages["cli.help.tlsKey"]).env("MAGISTER_TLS_KEY").argParser(parseNonEmpty),
    )
    .addOption(
      new Option("--trust-proxy [addresses]", helpMessages["cli.help.trustProxy"])
        .env("MAGISTER_TRUST_PROXY")
        .preset("loopback")
        .argParser(parseProxies),
    )
    .addOption(new Option("--owner-key <key>", helpMessages["cli.help.ownerKey"]).env("MAGISTER_OWNER_KEY"))
    .addOption(
      new Option("--log-level <level>", helpMessages["cli.help.logLevel"])
        .env("MAGISTER_LOG_LEVEL")
        .argParser(parseLogLevel)
        .default("error"),
    )
    .addOption(
      new Option("--pace <ms>", helpMessages["cli.help.pace"])
        .env("MAGISTER_PACE")
        .argParser(createIntegerParser(0, 10_000)),
    )
    .addOption(createJsonOption())
    .allowExcessArguments()
    .action(async (options, command: Command) => {
      // As the default command, it also receives any unknown command name.
      if (command.args[0] !== undefined) throw await createUnknownCommandError(command.args[0], program);
      await (await import("./serve.ts")).runServe(options);
    });
}
