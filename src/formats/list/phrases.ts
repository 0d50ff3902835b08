import { flagType, foldKeyword, type ListColumn } from "./columns.ts";

/** A value in a plain line. It has no `column` if only its position can identify it. */
export type Phrase = { text: string; isLabelled?: boolean } & (
  | { column: ListColumn; value: unknown }
  | { column?: undefined }
);

/** The most tokens that a heading or a value may span. */
const MAX_SPAN = 6;
/** A longer cell is prose. */
const MAX_TOKENS = 60;
const TOKEN_PATTERN = /[+\-−–]?\d+(?:[.,]\d+)+|[,;/():=]|[^\s,;/():=]+?(?=[+−]\d+(?![\dd])|[\s,;/():=]|$)/g;
const SEPARATOR_PATTERN = /^(?:[,;/()\-–—]|and|e)$/i;

/** Reads text such as "celeritas +3", "armour: 2" or "6/2/2" as the values of some columns. */
export class PhraseParser {
  readonly #columns: readonly ListColumn[];
  readonly #columnsByHeading = new Map<string, ListColumn>();

  constructor(columns: readonly ListColumn[]) {
    this.#columns = columns;
    for (const column of columns.toReversed())
      for (const heading of column.headings) this.#columnsByHeading.set(foldKeyword(heading), column);
  }

  findColumn(heading: string): ListColumn | undefined {
    return this.#columnsByHeading.get(foldKeyword(heading));
  }

  /** Returns the phrases that make up the whole of `text`, or undefined if some of it is not understood. */
  parse(text: string): Phrase[] | undefined {
    const tokens = [...text.matchAll(TOKEN_PATTERN)];
    if (tokens.length > MAX_TOKENS) return undefined;
    return this.#parseTokens(text, tokens, false) ?? this.#parseTokens(text, tokens, true);
  }

  /** With `mayLabelFollow`, "2 armour" is also read, and takes precedence. */
  #parseTokens(text: string, tokens: RegExpExecArray[], mayLabelFollow: boolean): Phrase[] | undefined {
    const getText = (start: number, end: number) => text.slice(tokens[start]?.index, tokens[end]?.index).trim();
    const parseSpan = (start: number, end: number): Phrase | undefined => {
      const spanText = getText(start, end);
      for (let split = start + 1; split < end; split++) {
        const [left, right] = [getText(start, split), getText(split, end)];
        const phrase =
          this.#parseLabelled(left.replace(/\s?=$/, ""), right) ??
          (mayLabelFollow ? this.#parseLabelled(right, left) : undefined);
        if (phrase) return { ...phrase, text: spanText };
      }
      return this.#parseUnlabelled(spanText);
    };
    const phrases: Phrase[] = [];
    for (let start = 0; start < tokens.length;) {
      if (SEPARATOR_PATTERN.test(getText(start, start + 1))) {
        start++;
        continue;
      }
      let end = Math.min(tokens.length, start + MAX_SPAN);
      let phrase = parseSpan(start, end);
      while (!phrase && --end > start) phrase = parseSpan(start, end);
      if (!phrase) return undefined;
      phrases.push(phrase);
      start = end;
    }
    return phrases;
  }

  #parseLabelled(heading: string, text: string): Phrase | undefined {
    const column = this.findColumn(heading);
    // "tool 3" is a tool that costs 3, so a flag takes a value only after a colon.
    if (!column || column.type.isText || (column.type === flagType && !heading.endsWith(":"))) return undefined;
    const value = column.type.parse(text);
    return value === undefined ? undefined : { text, column, value, isLabelled: true };
  }

  #parseUnlabelled(text: string): Phrase | undefined {
    const namedColumn = this.findColumn(text);
    if (namedColumn?.type === flagType) return { text, column: namedColumn, value: true };
    let isOrdered = false;
    for (const column of this.#columns) {
      const { unlabelled = [], distinctPattern, type } = column;
      const isDistinct = unlabelled.includes("distinct") && (distinctPattern?.test(text) ?? true);
      const value = isDistinct || unlabelled.includes("ordered") ? type.parse(text) : undefined;
      if (value === undefined) continue;
      if (isDistinct) return { text, column, value };
      isOrdered = true;
    }
    return isOrdered ? { text } : undefined;
  }
}
