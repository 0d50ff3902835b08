import { LIMITS } from "../../engine/limits.ts";
import { refuse } from "../../engine/refusal.ts";

export interface SheetRow {
  /** 1-based, as a spreadsheet shows it. */
  number: number;
  /** Trimmed text by column index, up to the last non-empty cell within `LIMITS.spreadsheetColumns`. */
  cells: string[];
  /** Index of a non-empty cell beyond `LIMITS.spreadsheetColumns`. */
  overflowIndex?: number;
  /** CSV only: the number of fields, including empty ones. */
  fieldCount?: number;
  /** CSV only: the offsets of its text, including its line break. */
  span?: [start: number, end: number];
  /** CSV only: a quote opens in this row and is malformed or never closed. */
  hasUnclosedQuote?: boolean;
}

export interface Sheet {
  /** Undefined for a CSV file. */
  name?: string;
  /** Non-empty rows only, so that a distant cell allocates nothing for the rows above it. */
  rows: SheetRow[];
  /** Rows beyond `MAX_ROWS` were not read. */
  isTruncated?: boolean;
}

/** The data rows, and the header with any title rows above it. */
const MAX_ROWS = LIMITS.spreadsheetRows + LIMITS.spreadsheetTitleRows;

/** Well above the limit of every roster field, so a cell that is truncated to it is still refused as too long. */
export const MAX_CELL_LENGTH = 5 * LIMITS.proseLength;

/** Writes cells into the sheets of one file, and refuses the file once they exceed the cell or text limit. */
export class CellCollector {
  #cellCount = 0;
  #textLength = 0;

  /** The cells of one row must be added consecutively. Blank text is ignored. */
  addCell(sheet: Sheet, rowNumber: number, columnIndex: number, text: string): void {
    // Counted for each cell, because any number of cells can refer to one long shared string.
    this.#textLength += text.length;
    if (this.#textLength > LIMITS.spreadsheetTextLength)
      refuse("roster.tooMuchText", { limit: LIMITS.spreadsheetTextLength });
    const trimmed = text.trim().slice(0, MAX_CELL_LENGTH);
    if (!trimmed) return;
    let row = sheet.rows.at(-1);
    if (row?.number !== rowNumber) {
      sheet.isTruncated = sheet.rows.length === MAX_ROWS;
      if (sheet.isTruncated) return;
      row = { number: rowNumber, cells: [] };
      sheet.rows.push(row);
    }
    const isOverflow = columnIndex >= LIMITS.spreadsheetColumns;
    this.#cellCount += isOverflow ? 1 : Math.max(1, columnIndex + 1 - row.cells.length);
    if (this.#cellCount > LIMITS.spreadsheetCells) refuse("roster.cellLimit", { limit: LIMITS.spreadsheetCells });
    if (isOverflow) {
      row.overflowIndex ??= columnIndex;
      return;
    }
    while (row.cells.length < columnIndex) row.cells.push("");
    row.cells[columnIndex] = trimmed;
  }
}

/** 0 is "A", and 26 is "AA". */
export function formatColumnLetters(index: number): string {
  return (index < 26 ? "" : formatColumnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** The inverse of `formatColumnLetters`, for 1 to 3 upper-case letters. */
export function parseColumnLetters(letters: string): number {
  let number = 0;
  for (const letter of letters) number = number * 26 + letter.charCodeAt(0) - 64;
  return number - 1;
}
