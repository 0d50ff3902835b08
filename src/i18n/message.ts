import { flattenString } from "../util/flat-string.ts";
import { memoize } from "../util/memoize.ts";
import type { MessageKey } from "./keys.ts";
import type { Language } from "./languages.ts";

/** A translatable message, stored as a key and parameters so that each reader can format it in their own language. */
export interface Message {
  /** The key of an ICU pattern in the catalogues. */
  key: MessageKey;
  /** The values of the pattern's arguments, which may be nested messages. */
  params?: Params;
}

export type Params = Record<string, Param>;

/** A rules term in every language. */
export type LocalizedText = Record<Language, string>;

export type Param =
  | string
  | number
  | boolean
  | Message
  | LocalizedText
  /** Renders as the name of the seat's player, which is stored outside the log. */
  | { seat: string }
  /** "a, b and c" */
  | { list: Param[] }
  /** "a b c", or with another separator. */
  | { words: Param[]; separator?: string }
  /** `template` with the first occurrence of each `search` replaced, in order. */
  | { template: string; substitutions: [search: string, replacement: string][] };

/** Keys are often built from templates, and messages are serialised several times for each command. */
const flattenKey = memoize(flattenString<MessageKey>);

export function createMessage(messageKey: MessageKey, params?: Params): Message {
  const key = flattenKey(messageKey);
  return params ? { key, params } : { key };
}

export const joinParams = (items: Param[], separator = ", ") =>
  createMessage("plain", { text: { words: items, separator } });

/** Joins `items` with middle dots: "Signature · Ready". */
export const joinWithDots = (items: Param[]) => joinParams(items, " · ");

/** Formats `value` with a Unicode minus sign. */
export function formatNumber(value: number): string {
  return value < 0 ? `−${-value}` : `${value}`;
}

/** Formats a bonus or penalty with its sign: +2, −3, 0. */
export function formatSigned(value: number): string {
  return value > 0 ? `+${value}` : formatNumber(value);
}
