import { refuse } from "../../engine/refusal.ts";
import { formatExcerpt } from "../../engine/validation/issues.ts";
import { type ListColumn, textType } from "./columns.ts";
import { type LineValues, refuseValue } from "./line-values.ts";
import type { PhraseParser } from "./phrases.ts";
import { splitLine } from "./records.ts";

const NAME_SEPARATOR_PATTERN = /(?<!\d):|:(?!\d)|\s[-–—]\s/;
/** A cell of at most this many words that has a number is a mistyped value rather than prose. */
const MAX_MISTYPED_WORDS = 2;

/** Removes Markdown emphasis, code marks and quotes around the whole of `text`. */
export const stripMarkup = (text: string) =>
  text
    .trim()
    .replace(/^(\*{1,3}|_{1,2}|`|")([^*_`"]+)\1$/, "$2")
    .trim();

export const isBlankCell = (cell: string) => /^(?:[-–—]*|n\/?a|none|nessun[oa]?)$/i.test(cell);

/** Splits a plain line at its semicolons or, if it has none, its commas. Neither splits parentheses or "1,000". */
export function splitPlainLine(text: string, keepsCommas = false): string[] {
  const delimiter =
    text.includes(";") || (keepsCommas && /^[^,]*:/.test(text))
      ? ";"
      : text.includes(", ") && /\d,\d{3}\b/.test(text)
        ? ", "
        : ",";
  const cells: string[] = [];
  let isInParentheses = false;
  for (const cell of splitLine(text, delimiter)) {
    cells.push(isInParentheses ? `${cells.pop()}${delimiter.trim()} ${cell}` : cell);
    if (/[()]/.test(cell)) isInParentheses = cell.lastIndexOf("(") > cell.lastIndexOf(")");
  }
  return cells;
}

/**
 * Splits the first cell of a plain line into the name and any values after it: "Brute 6/2/2". Throws a refusal if its
 * last number may belong to either.
 */
export function splitName(
  parser: PhraseParser,
  cell: string,
  isWholeLine: boolean,
): [name: string, ...cells: string[]] {
  const [, , boldName, afterBold] = /^(\*\*|__)(.+?)[:.]?\1[\s:–—]*(.*)$/.exec(cell) ?? [];
  if (boldName) return [boldName, afterBold ?? ""];
  const separator = NAME_SEPARATOR_PATTERN.exec(cell);
  const head = cell.slice(0, separator?.index);
  for (const { index } of head.slice(0, 80).matchAll(/\s(?=\S)/g)) {
    const tail = cell.slice(index + 1);
    const phrases = parser.parse(tail) ?? [];
    const [first] = phrases;
    if (!first) continue;
    const numberCount = phrases.filter(({ text }) => /\d/.test(text)).length;
    const isParenthesised = tail.startsWith("(");
    const isLoneNumber = phrases.length === 1 && /^\d+$/.test(first.text);
    if (isLoneNumber && (isParenthesised || !isWholeLine || separator)) break;
    if (numberCount === 0 && !isParenthesised) continue;
    if (numberCount === 1 && !isParenthesised && (isLoneNumber || first.isLabelled))
      refuse("list.ambiguousName", { found: formatExcerpt(tail) });
    return [cell.slice(0, index), tail];
  }
  return separator ? [head, cell.slice(separator.index + separator[0].length)] : [cell];
}

/** Adds the values in `cell`, which has no heading, to `values`. Throws a refusal if it is not understood. */
export function readPlainCell(
  parser: PhraseParser,
  columns: readonly ListColumn[],
  values: LineValues,
  cell: string,
): void {
  const phrases = parser.parse(cell);
  if (phrases) {
    for (const phrase of phrases)
      if (phrase.column) values.set(phrase.column, phrase.value);
      else values.addOrdered(phrase.text);
    return;
  }
  const [, label = "", labelledText = ""] = /^([^:]{1,30}):\s*(\S.*)$/s.exec(cell) ?? [];
  const labelledColumn = parser.findColumn(label);
  if (labelledColumn) {
    values.set(labelledColumn, labelledColumn.type.parse(labelledText) ?? refuseValue(labelledColumn, labelledText));
    return;
  }
  const isMistyped =
    /(?<![\p{L}\d])\d+(?![\dd])/u.test(cell) && (cell.match(/\p{L}{2,}/gu)?.length ?? 0) <= MAX_MISTYPED_WORDS;
  for (const column of columns) {
    if (!column.unlabelled?.includes("rest") || (isMistyped && column.type === textType)) continue;
    const value = column.type.parse(cell);
    if (value === undefined) continue;
    values.set(column, value);
    return;
  }
  refuse("list.notUnderstood", { found: formatExcerpt(cell) });
}
