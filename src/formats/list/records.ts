import { parseDelimited } from "../spreadsheet/csv.ts";

/** One line of a pasted list, or several if a quoted cell spans them. */
export interface ListRecord {
  /** 1-based. */
  lineNumber: number;
  source: string;
  /** `source` without its indentation and bullet. */
  text: string;
  isBulleted: boolean;
  /** Defined for a row of a table. Trailing empty cells are omitted. */
  cells?: string[];
  /** Whether a Markdown rule, such as `|---|---|` or `===`, follows it, and it has no number. */
  isUnderlined?: boolean;
}

const BULLET_PATTERN = /^(?:[-*+–—]\s+|[•·▪◦‣]\s*)(?:\[[ xX]\]\s+)?/;
const isRule = (line: string) => /^[-=\s|:+]+$/.test(line) && /--|==|\|:?-|-:?\|/.test(line);
const isIgnored = (line: string) => /^(?:```\w*|sep=.|[\s,;|"]*)$/.test(line.trim());

/** Removes a byte-order mark, and normalises line breaks, spaces and the tab that a word processor puts after a bullet. */
export const normalizeListText = (text: string) =>
  text
    .normalize()
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/^([ \t]{0,16}(?:[•·▪◦‣*]|\d+[.)]))\t/gm, "$1 ");

/** Splits one line at `delimiter`. Quotes that do not enclose a whole cell are text. */
export function splitLine(line: string, delimiter: string): string[] {
  if (delimiter === "|")
    return line
      .trim()
      .replace(/^\||(?<!\\)\|$/g, "")
      .split(/(?<!\\)\|/)
      .map((cell) => cell.replaceAll("\\|", "|").trim());
  const [row] = parseDelimited(line, delimiter).rows;
  return row && !row.hasUnclosedQuote ? row.cells : line.split(delimiter).map((cell) => cell.trim());
}

/** Returns the offsets and cells of the rows of `text`, or undefined if its quotes are not those of a spreadsheet. */
function parseQuotedRows(text: string, delimiter: string) {
  if (delimiter === "|" || !text.includes('"')) return undefined;
  const { rows } = parseDelimited(text, delimiter);
  if (rows.some(({ hasUnclosedQuote }) => hasUnclosedQuote)) return undefined;
  return new Map(rows.map(({ span: [start, end] = [0, 0], cells }) => [start, { end, cells }]));
}

/** Dice and years, which titles and headings have, do not count. */
export const hasNumber = ({ text }: ListRecord) => /\d/.test(text.replace(/\b\d?d\d+\b|\b(?:19|20)\d\d\b/gi, ""));

/** Splits `text` into its non-blank records. Those that contain `delimiter` have `cells`. */
export function splitRecords(text: string, delimiter?: string): ListRecord[] {
  const quotedRows = delimiter ? parseQuotedRows(text, delimiter) : undefined;
  const records: ListRecord[] = [];
  for (let offset = 0, lineNumber = 1; offset < text.length;) {
    const quotedRow = quotedRows?.get(offset);
    const end = quotedRow?.end ?? (text.indexOf("\n", offset) + 1 || text.length);
    const source = text.slice(offset, end).replace(/\n$/, "");
    const previous = records.at(-1);
    if (isRule(source)) {
      if (previous?.lineNumber === lineNumber - 1 && !hasNumber(previous)) previous.isUnderlined = true;
    } else if (!isIgnored(source)) {
      const isBulleted = BULLET_PATTERN.test(source.trimStart());
      const isRow = delimiter !== undefined && !isBulleted && source.trimStart().includes(delimiter);
      const cells = isRow ? (quotedRow?.cells ?? splitLine(source, delimiter)) : undefined;
      while (cells?.at(-1) === "") cells.pop();
      records.push({ lineNumber, source, text: source.trim().replace(BULLET_PATTERN, ""), isBulleted, cells });
    }
    lineNumber += source.split("\n").length;
    offset = end;
  }
  return records;
}
