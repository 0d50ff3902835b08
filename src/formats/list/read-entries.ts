import { catchRefusal, isRefusal, refuse } from "../../engine/refusal.ts";
import { formatExcerpt } from "../../engine/validation/issues.ts";
import { collapseWhitespace } from "../../util/text.ts";
import { foldKeyword, type ListFormat, type ListValues } from "./columns.ts";
import { createHeaderParser, describeUnknownColumns, type Header } from "./header.ts";
import { LineValues, refuseValue } from "./line-values.ts";
import { PhraseParser } from "./phrases.ts";
import { isBlankCell, readPlainCell, splitName, splitPlainLine, stripMarkup } from "./plain-line.ts";
import type { ListRecord } from "./records.ts";
import { classifyRecords, countCells, type ListLine } from "./structure.ts";

const TOTAL_PATTERN = /^total[eis]?:?$/i;

/** Reads a pasted list of named entries: rows of a spreadsheet, CSV, Markdown tables or plain lines, in any mixture. */
export function readEntries<Entry>(text: string, format: ListFormat<Entry>): ListLine<Entry>[] {
  const { columns, nameHeadings, buildEntry } = format;
  const parser = new PhraseParser(columns);
  const titleKeywords = new Set(["name", "nome", ...nameHeadings].map(foldKeyword));

  function readRow(cells: string[], header: Header): ListValues {
    const values = new LineValues(columns);
    let name = "";
    for (const [index, markedCell] of cells.entries()) {
      const [cell, column = "untitled"] = [stripMarkup(markedCell), header.columns[index]];
      if (isBlankCell(cell) || column === "unknown" || column === "index") continue;
      if (column === "untitled") {
        // A data frame exports its row numbers under no heading.
        if (index > 0 || !/^\d+$/.test(cell)) refuse("list.noHeading", { found: formatExcerpt(cell) });
      } else if (column === "name") name = `${name} ${cell}`;
      else if (column === "values") readPlainCell(parser, columns, values, cell);
      else {
        const value = column.type.parse(cell);
        if (value !== undefined) values.set(column, value);
        // A column of bonuses may hold "celeritas +3".
        else if (parser.parse(cell)?.some((phrase) => phrase.column === column))
          readPlainCell(parser, columns, values, cell);
        else refuseValue(column, cell);
      }
    }
    return { ...values.resolve(), name };
  }

  function splitPlainRecord({ cells, text: recordText }: ListRecord): string[] {
    const rowCells = cells?.filter(Boolean);
    if (rowCells) return /^\d+$/.test(rowCells[0] ?? "") && rowCells.length > 1 ? rowCells.slice(1) : rowCells;
    const lineText = recordText.replace(/^\d+[.)]\s+/, "");
    const [firstCell = "", ...otherCells] = splitPlainLine(lineText, format.keepsCommas);
    if (/^"[^"]*$/.test(lineText)) refuse("list.unclosedQuote");
    if (lineText.startsWith('"')) return [firstCell, ...otherCells];
    const isWholeLine = otherCells.length === 0 && !/[,;]$/.test(lineText);
    return [...splitName(parser, firstCell, isWholeLine), ...otherCells];
  }

  function readPlainRecord(record: ListRecord): ListValues {
    const [name = "", ...cells] = splitPlainRecord(record).map(stripMarkup);
    const values = new LineValues(columns);
    for (const cell of cells) if (!isBlankCell(cell)) readPlainCell(parser, columns, values, cell);
    return { ...values.resolve(), name };
  }

  return classifyRecords(text, createHeaderParser(parser, nameHeadings)).map((record, index, records) => {
    const position = { lineNumber: record.lineNumber, source: record.source };
    if (record.kind === "header")
      return { ...position, kind: "header", notice: describeUnknownColumns(record.header, columns) };
    const isHeading =
      index === 0 && records.length > 1 && countCells(record) === 1 && titleKeywords.has(foldKeyword(record.text));
    const isTotalRow = TOTAL_PATTERN.test(stripMarkup(record.cells?.find(Boolean) ?? ""));
    if (record.kind === "title" || isHeading || isTotalRow) return { ...position, kind: "title" };
    const result = catchRefusal(() => {
      const values = record.header ? readRow(record.cells ?? [], record.header) : readPlainRecord(record);
      const name = collapseWhitespace(values.name);
      if (!(record.header ? name : /\p{L}|\p{Extended_Pictographic}/u.test(name))) refuse("list.noName");
      return { entry: buildEntry({ ...values, name }) };
    });
    return isRefusal(result)
      ? { ...position, kind: "issue", issue: result.refused }
      : { ...position, kind: "entry", ...result };
  });
}
