import { createMessage, type Message } from "../../i18n/message.ts";
import { memoize } from "../../util/memoize.ts";
import { normalizeSearchText } from "../../util/search-text.ts";
import { normalizeKeyword } from "../yaml/normalization.ts";

export interface ValueType {
  /** Returns undefined if `text` is not a value of this type. */
  parse(text: string): unknown;
  /** Completes "It must be …". */
  expected: Message;
  /** Its value may span several words and commas, so in a plain line its label needs a colon. */
  isText?: boolean;
  /** Its value is an array, to which each of its cells adds. */
  isList?: boolean;
}

export interface ListColumn {
  key: string;
  /** Its heading in English, then in Italian, then any others. They also label a value in a plain line. */
  headings: readonly [en: string, it: string, ...others: string[]];
  type: ValueType;
  /**
   * How a plain line may give its value without a label:
   * - "distinct": anywhere, if it parses and matches any `distinctPattern`, as "celeritas" or "+3" does;
   * - "ordered": among the values of the same type, in the order of the columns, as in "6/2/2";
   * - "rest": as a whole cell that is nothing else. The first such column that parses the cell takes it.
   */
  unlabelled?: readonly ("distinct" | "ordered" | "rest")[];
  distinctPattern?: RegExp;
  /** An "ordered" column takes a value only if one of the columns with these keys has one. */
  requires?: readonly string[];
}

/** The values of one line, by the keys of their columns. */
// biome-ignore lint/suspicious/noExplicitAny: a format reads the types that its own columns parse
export type ListValues = Record<string, any>;

/** Describes the pasted lists of one kind of entry. */
export interface ListFormat<Entry> {
  /** Headings of the name's column besides "Name", such as "Weapon". */
  nameHeadings: readonly string[];
  columns: readonly ListColumn[];
  /** In a plain line such as "Owl: Who, me?", a comma after the colon is text. */
  keepsCommas?: boolean;
  /** Plain lines that the dialog displays as an example. */
  examples: { en: string; it: string };
  /** `values` has `name`. May throw a refusal, which becomes the line's issue. */
  buildEntry(values: ListValues): Entry;
}

/** Folds case, accents, punctuation, emphasis and spaces. */
export const foldKeyword = memoize((text: string) =>
  normalizeKeyword(normalizeSearchText(text)).replace(/[*`?:]/g, ""),
);

/** Accepts the decimal zeros that a spreadsheet adds. "1,000" may be one or a thousand, so it is rejected. */
export const integerType: ValueType = {
  expected: createMessage("list.expected.integer"),
  parse(text) {
    const [, sign, digits] = /^([+\-−–]?)\s?(0|0?[1-9]\d{0,8})(?:[.,]00?)?$/.exec(text) ?? [];
    return digits && (sign && sign !== "+" ? 0 - Number(digits) : Number(digits));
  },
};

export const SIGNED_PATTERN = /^[+\-−–]/;

export const textType: ValueType = {
  expected: createMessage("list.expected.text"),
  isText: true,
  parse: (text) => text,
};

/** `wordsByValue` lists each value's spellings besides the value itself. */
export function createChoiceType(wordsByValue: Record<string, readonly string[]>, expected?: Message): ValueType {
  const valuesByWord = new Map(
    Object.entries(wordsByValue).flatMap(([value, words]) =>
      [value, ...words].map((word) => [foldKeyword(word), value]),
    ),
  ) as Map<string, string>;
  return {
    expected: expected ?? createMessage("list.expected.choice", { choices: Object.keys(wordsByValue).join(", ") }),
    parse: (text) => valuesByWord.get(foldKeyword(text)),
  };
}

const booleanWords = createChoiceType({
  true: ["yes", "y", "sì", "s", "vero", "x", "✓", "✔", "1"],
  false: ["no", "n", "falso", "0"],
});

/** In a plain line, the column's heading alone means true. */
export const flagType: ValueType = {
  expected: createMessage("list.expected.flag"),
  parse(text) {
    const word = booleanWords.parse(text);
    return word === undefined ? undefined : word === "true";
  },
};

/** An integer, with or without one of `units` before or after it. */
export function createAmountType(units: readonly string[]): ValueType {
  const foldedUnits = new Set(["", ...units.map(foldKeyword)]);
  return {
    ...integerType,
    parse(text) {
      const [, prefix = "", digits = "", suffix = ""] = /^([^\d+\-−–]*)(\d[\d.,]*)(\D*)$/.exec(text) ?? [];
      const hasKnownUnit = [prefix, suffix].every((unit) => foldedUnits.has(foldKeyword(unit)));
      return hasKnownUnit ? integerType.parse(digits) : undefined;
    },
  };
}

/** A list whose elements are separated by `separator` within a cell. Every element must parse. */
export function createListType(parseElement: ValueType["parse"], expected: Message, separator = /[,;\n]/): ValueType {
  return {
    expected,
    isText: true,
    isList: true,
    parse(text) {
      const elements = text
        .split(separator)
        .filter((element) => element.trim())
        .map((element) => parseElement(element.trim()));
      return elements.includes(undefined) ? undefined : elements;
    },
  };
}
