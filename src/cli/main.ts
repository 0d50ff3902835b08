#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { addPackCommands } from "./commands/register-pack-commands.ts";
import { addRulesCommands } from "./commands/register-rules-commands.ts";
import { addServeCommand } from "./commands/register-serve-command.ts";
import { addStoreCommands } from "./commands/register-store-commands.ts";
import { InputError, sanitizeForTerminal } from "./io/input-error.ts";
import { helpMessages } from "./io/language.ts";
import { localizeProgram, translateUsageError } from "./io/usage.ts";

const program = localizeProgram(new Command("magister"))
  .description(helpMessages["cli.help"])
  .version(
    createRequire(import.meta.url)("../../package.json").version,
    "-V, --version",
    helpMessages["cli.help.version"],
  );

// These only declare the commands. Each implementation is imported on demand, so that no command loads another's
// dependencies.
addServeCommand(program);
addRulesCommands(program.commandsGroup(helpMessages["cli.usage.rules"]));
addPackCommands(program);
addStoreCommands(program.commandsGroup(helpMessages["cli.usage.stored"]));

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

/**
 * Redacts database credentials, since an error may echo an unrecognised argument, such as a URL after a misspelt flag.
 */
function printError(message: string): void {
  // A message with no parameters echoes nothing, and may have an example URL.
  const isConstant = Object.values<string>(helpMessages).includes(message);
  console.error(sanitizeForTerminal(isConstant ? message : message.replace(/(postgres(?:ql)?:\/\/).*@/gi, "$1…@")));
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError || error instanceof CommanderError)) throw error;
  // Commander also throws after printing the help or the version.
  if (error instanceof InputError) printError(error.message);
  else if (error.message.startsWith("error: ")) printError(await translateUsageError(error));
  process.exitCode = error instanceof InputError ? 1 : error.exitCode;
}
