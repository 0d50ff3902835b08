import { type Command, Option } from "commander";
import { DIFFICULTIES } from "../../engine/adventure/rules.ts";
import { SIM_LIMITS } from "../../simulation/limits.ts";
import {
  createDatabaseUrlOption,
  createDataOption,
  createIntegerParser,
  createJsonOption,
  createSeedOption,
} from "../io/flags.ts";
import { helpMessages } from "../io/language.ts";

const createKeysOption = (flag: string, description: string) =>
  new Option(`${flag} <key>`, description).argParser((key, keys: string[] = []) => [...keys, key]);

export function addPackCommands(program: Command): void {
  program
    .command("playtest")
    .description(helpMessages["cli.help.playtest"])
    .argument("<file>")
    .option("--runs <n>", helpMessages["cli.help.playtestRuns"], createIntegerParser(1, SIM_LIMITS.runs))
    .addOption(createSeedOption())
    .option("--workers <n>", helpMessages["cli.help.workers"], createIntegerParser(1, SIM_LIMITS.workers))
    .option(`--difficulty <${DIFFICULTIES.join("|")}>`, helpMessages["cli.help.difficulty"])
    .option("--tactic <name>", helpMessages["cli.help.tactic"])
    .option("--replay <n>", helpMessages["cli.help.playtestReplay"], createIntegerParser(1, SIM_LIMITS.runs))
    .addOption(createJsonOption())
    .action(async (file, options) => (await import("./playtest.ts")).runPlaytest(file, options));

  const packCommand = program.command("pack").description(helpMessages["cli.help.pack"]);

  packCommand
    .command("check")
    .description(helpMessages["cli.help.packCheck"])
    .argument("<file>")
    .addOption(createJsonOption())
    .action(async (file, options) => (await import("./pack-check.ts")).runPackCheck(file, options));

  packCommand
    .command("list")
    .description(helpMessages["cli.help.packList"])
    .addOption(createJsonOption())
    .action(async (options) => (await import("./pack-check.ts")).runPackList(options));

  const addTableCommand = (name: string, description: string) =>
    packCommand
      .command(name)
      .description(description)
      .argument("<table>")
      .addOption(createDataOption())
      .addOption(createDatabaseUrlOption());

  addTableCommand("export", helpMessages["cli.help.packExport"])
    .requiredOption("--out <file>", helpMessages["cli.help.packOut"])
    .option("--force", helpMessages["cli.help.force"])
    .addOption(createJsonOption())
    .action(async (table, options) => (await import("./pack-export.ts")).runPackExport(table, options));

  addTableCommand("import", helpMessages["cli.help.packImport"])
    .argument("<file>")
    .option("--dry-run", helpMessages["cli.help.dryRun"])
    .option("--on-conflict <choice>", helpMessages["cli.help.onConflict"])
    .addOption(createKeysOption("--keep", helpMessages["cli.help.keep"]))
    .addOption(createKeysOption("--replace", helpMessages["cli.help.replace"]))
    .addOption(createKeysOption("--keep-both", helpMessages["cli.help.keepBoth"]))
    .addOption(createJsonOption())
    .action(async (table, file, options) => (await import("./pack-import.ts")).runPackImport(table, file, options));
}
