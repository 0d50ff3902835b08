import { isIP } from "node:net";
import { InvalidArgumentError, Option } from "commander";
import { PERCENTILE_PAIR, parsePercentilePair } from "../../dice/faces.ts";
import { LOG_LEVELS } from "../../server/log-levels.ts";
import { parseOrigin } from "../../server/parse-origin.ts";
import { helpMessages } from "./language.ts";

// Parsers of flag values, and the options that several commands share.

export function createIntegerParser(min: number, max: number) {
  return (text: string) => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(
      helpMessages["cli.wholeNumber"].replace("{least}", `${min}`).replace("{most}", `${max}`),
    );
  };
}

/** An unset shell variable gives an empty value, which as a path would mean the working directory. */
export function parseNonEmpty(text: string): string {
  if (text !== "") return text;
  throw new InvalidArgumentError(helpMessages["cli.emptyValue"]);
}

function parsePublicUrl(text: string): string {
  const origin = parseOrigin(text);
  if (origin) return origin;
  throw new InvalidArgumentError(helpMessages["cli.webAddress"]);
}

export function parseProxies(text: string): string {
  function isProxy(entry: string): boolean {
    const [, address = "", bits = "1"] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
    const isRange = Number(bits) >= 1 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
    return /^(loopback|linklocal|uniquelocal)$/.test(entry) || (isIP(address) > 0 && isRange);
  }
  if (text.split(",").every((entry) => isProxy(entry.trim()))) return text;
  throw new InvalidArgumentError(helpMessages["cli.proxies"]);
}

export function parseLogLevel(text: string): string {
  if (LOG_LEVELS.some((level) => level === text)) return text;
  throw new InvalidArgumentError(`${helpMessages["cli.logLevels"]} ${LOG_LEVELS.join(", ")}.`);
}

export function parseFaces(text: string): number[] {
  const tokens =
    text
      .replaceAll("−", "-")
      .replace(/\s+/g, " ")
      .match(/[^ ,]+(?: and [^ ,]+)?/g) ?? [];
  return tokens.map((token) => {
    if (PERCENTILE_PAIR.test(token)) return parsePercentilePair(token);
    if (/^[+-]?\d+$/.test(token)) return Number(token);
    throw new InvalidArgumentError(helpMessages["cli.faces"]);
  });
}

/** Returns the start of the day in `text`, in the system time zone, as epoch milliseconds. */
export function parseDay(text: string): number {
  try {
    // The suffix rejects any text that has its own time, which would otherwise be ignored.
    return Temporal.PlainDate.from(`${text}T00:00`).toZonedDateTime(Temporal.Now.timeZoneId()).epochMilliseconds;
  } catch {
    throw new InvalidArgumentError(helpMessages["cli.day"]);
  }
}

export const createSeedOption = () =>
  new Option("--seed <n>", helpMessages["cli.help.seed"]).argParser(createIntegerParser(0, 2 ** 32 - 1));
export const createJsonOption = () => new Option("--json", helpMessages["cli.help.json"]);
export const createDataOption = () =>
  new Option("--data <dir>", helpMessages["cli.help.data"]).env("MAGISTER_DATA").argParser(parseNonEmpty);
// No parser, since Commander would echo an invalid value, including its password.
export const createDatabaseUrlOption = () =>
  new Option("--database-url <url>", helpMessages["cli.help.databaseUrl"]).env("MAGISTER_DATABASE_URL");
export const createPortOption = () =>
  new Option("--port <port>", helpMessages["cli.help.port"])
    .env("MAGISTER_PORT")
    .default(4747)
    .argParser(createIntegerParser(0, 65_535));
export const createPublicUrlOption = () =>
  new Option("--public-url <url>", helpMessages["cli.help.publicUrl"])
    .env("MAGISTER_PUBLIC_URL")
    .argParser(parsePublicUrl);
