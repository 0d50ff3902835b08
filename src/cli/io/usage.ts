import { type Command, InvalidArgumentError, Option } from "commander";
import type { MessageKey } from "../../i18n/keys.ts";
import { LANGUAGE_CODES, parseLanguageTag } from "../../i18n/languages.ts";
import { InputError } from "./input-error.ts";
import { helpMessages } from "./language.ts";

// Commander's built-in messages are English only, so they are translated here.

const TITLES: Record<string, string> = {
  "Usage:": helpMessages["cli.usage.usage"],
  "Arguments:": helpMessages["cli.usage.arguments"],
  "Options:": helpMessages["cli.usage.options"],
  "Global Options:": helpMessages["cli.usage.globalOptions"],
  "Commands:": helpMessages["cli.usage.commands"],
};

const ERROR_PATTERNS: [RegExp, MessageKey][] = [
  [/^missing required argument '(?<name>.*)'$/, "cli.usage.missing"],
  [/^required option '(?<name>.*)' not specified$/, "cli.usage.missing"],
  [/^option '(?<flag>.*)' argument missing$/, "cli.usage.noValue"],
  [/^unknown option '(?<flag>.*)'$/, "cli.usage.unknown"],
  [/^unknown option '(?<flag>.*)'\n\(Did you mean (one of )?(?<meant>.*)\?\)$/, "cli.usage.misspelt"],
  [/^option '(?<flag>.*?)' argument '(?<value>.*)' is invalid\. (?<why>.*)$/s, "cli.usage.invalid"],
  [/^option '.*?' value '(?<value>.*)' from env '(?<flag>.*)' is invalid\. (?<why>.*)$/s, "cli.usage.invalid"],
  [/^option '(?<flag>.*)' cannot be used with option '(?<other>.*)'$/, "cli.usage.conflict"],
  [/^too many arguments for '(?<name>.*)'/, "cli.usage.tooMany"],
];

function parseLanguageFlag(tag: string): string {
  if (tag === "" || parseLanguageTag(tag)) return tag;
  throw new InvalidArgumentError(`${helpMessages["cli.usage.languages"]} ${LANGUAGE_CODES.join(", ")}.`);
}

/**
 * Adds `--language`, and makes `program` throw its errors. Commands that are added later inherit this configuration.
 */
export function localizeProgram(program: Command): Command {
  return program
    .addOption(
      new Option(`--language <${LANGUAGE_CODES.join("|")}>`, helpMessages["cli.help.language"])
        .env("MAGISTER_LANGUAGE")
        .argParser(parseLanguageFlag),
    )
    .helpOption("-h, --help", helpMessages["cli.help.help"])
    .helpCommand("help [command]", helpMessages["cli.help.help"])
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => TITLES[title] ?? title,
      styleOptionDescription: (text) => text.replace("(default: ", `(${helpMessages["cli.usage.default"]}: `),
    })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
}

/** "--seed <n>" becomes "--seed". */
const stripPlaceholder = (flag = "") => flag.replace(/ [<[].*/, "");

/** Translates a Commander error, or returns its message unchanged if no pattern matches. */
export async function translateUsageError({ message }: Error): Promise<string> {
  const { t } = await import("./translator.ts");
  for (const [pattern, key] of ERROR_PATTERNS) {
    const match = pattern.exec(message.replace(/^error: /, ""));
    if (!match) continue;
    const { flag, other } = match.groups ?? {};
    return t(key, { ...match.groups, flag: stripPlaceholder(flag), other: stripPlaceholder(other) });
  }
  return message;
}

export async function createUnknownCommandError(name: string, program: Command): Promise<InputError> {
  const [{ t }, { suggestKeyword }] = await Promise.all([
    import("./translator.ts"),
    import("../../formats/yaml/normalization.ts"),
  ]);
  const commandNames = program.commands.map((command) => command.name());
  if (commandNames.includes(name)) return new InputError(t("cli.usage.commandFirst", { name }));
  const suggestion = suggestKeyword(name, commandNames);
  return new InputError(
    suggestion ? t("file.misspeltCommand", { name, meant: suggestion }) : t("cli.unknownCommand", { name }),
  );
}
