import Papa from "papaparse";
import { LIMITS } from "../../engine/limits.ts";
import { refuse } from "../../engine/refusal.ts";
import { CellCollector, type Sheet } from "./sheet.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const SEPARATORS = new Set([...DELIMITERS, "\n"]);
const FORMULA = /^[=+\-@\t\r]/;

/**
 * Returns one sheet for each candidate delimiter. Only the headings identify the right one, since a title above them
 * defeats detection from the first lines.
 */
export function parseCsv(source: string): Sheet[] {
  const text = trimEmptyRows(source);
  assertFieldCount(text);
  const normalized = text.replace(/\r\n?/g, "\n");
  return DELIMITERS.filter((delimiter, index) => index === 0 || text.includes(delimiter)).map((delimiter) =>
    parseDelimited(normalized, delimiter),
  );
}

/** Excel can pad an export with a million trailing rows that hold only delimiters. */
function trimEmptyRows(text: string): string {
  let end = text.length;
  for (let index = end - 1; index >= 0; index--) {
    const character = text.charAt(index);
    if (character === "\n" || character === "\r") end = index;
    else if (character !== " " && !SEPARATORS.has(character)) break;
  }
  return text.slice(0, end);
}

/** Runs before the parser, which allocates for each line, field and malformed quote. A quoted field has two quotes. */
function assertFieldCount(text: string): void {
  let [separatorCount, quoteCount] = [0, 0];
  for (const [token] of text.matchAll(/\r\n?|[\n,;\t|"]/g)) {
    if (token === '"') quoteCount++;
    else separatorCount++;
    if (Math.max(separatorCount, quoteCount / 2) > LIMITS.spreadsheetCells)
      refuse("roster.cellLimit", { limit: LIMITS.spreadsheetCells });
  }
}

/** The line breaks of `text` must be "\n". */
export function parseDelimited(text: string, delimiter: string): Sheet {
  const [sheet, collector]: [Sheet, CellCollector] = [{ rows: [] }, new CellCollector()];
  let [rowNumber, offset] = [0, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data: fields, errors, meta }, parser) {
      rowNumber++;
      for (const [index, field] of fields.entries()) collector.addCell(sheet, rowNumber, index, unescapeFormula(field));
      const row = sheet.rows.at(-1);
      if (row?.number === rowNumber) {
        row.fieldCount = fields.length;
        row.span = [offset, meta.cursor];
        row.hasUnclosedQuote = errors.some(({ type }) => type === "Quotes");
      }
      offset = meta.cursor;
      if (sheet.isTruncated) parser.abort();
    },
  });
  return sheet;
}

/** Removes the apostrophe that `writeCsv` adds. */
const unescapeFormula = (cell: string) => (cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell);

/**
 * Starts with the byte-order mark that makes Excel read UTF-8, and escapes text that looks like a formula. In a
 * `locale` with a decimal comma, Excel expects semicolons as delimiters.
 */
export function writeCsv(rows: readonly (readonly (string | number)[])[], locale = "en"): string {
  const delimiter = (0.5).toLocaleString(locale).includes(",") ? ";" : ",";
  return `\ufeff${Papa.unparse(rows as unknown[][], { delimiter, escapeFormulae: FORMULA })}\r\n`;
}
