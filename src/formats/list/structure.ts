import type { Message } from "../../i18n/message.ts";
import { hasNumber, type ListRecord, normalizeListText, splitRecords } from "./records.ts";

/** What one record of a pasted list became. */
export type ListLine<Entry> = Pick<ListRecord, "lineNumber" | "source"> &
  (
    | { kind: "entry"; entry: Entry; notice?: Message }
    | { kind: "issue"; issue: Message }
    | { kind: "header"; notice?: Message }
    | { kind: "title" }
  );

export type ClassifiedRecord<Header> = ListRecord &
  ({ kind: "title" } | { kind: "header"; header: Header } | { kind: "data"; header?: Header });

/** Returns the header that `record` is, or undefined if it is none. */
export type HeaderParser<Header> = (record: ListRecord, nextRecord: ListRecord | undefined) => Header | undefined;

/** In order of precedence. */
const DELIMITERS = ["\t", "|", ";", ","];
const TITLE_PATTERN = /^#{1,6}\s|:$|^(\*\*|__)[^*_]+\1$/;

export const countCells = ({ cells }: ListRecord) => cells?.filter(Boolean).length ?? 1;

/** Only a header identifies a comma or a semicolon as a table's delimiter, since they also occur in plain lines. */
function splitTable<Header>(text: string, parseHeader: HeaderParser<Header>): ListRecord[] {
  for (const delimiter of DELIMITERS.filter((candidate) => text.includes(candidate))) {
    const records = splitRecords(text, delimiter);
    if (records.some((record, index) => parseHeader(record, records[index + 1]))) return records;
  }
  return splitRecords(text, /\S\t/.test(text) ? "\t" : text.includes("|") ? "|" : undefined);
}

/** Whether the first record is set apart from the list below it, by a blank line or by having no bullet. */
function isSetApart([first, second, third]: ListRecord[]): boolean {
  if (!first || !second || hasNumber(first)) return false;
  const hasGap = (upper: ListRecord, lower: ListRecord) => lower.lineNumber > upper.lineNumber + 1;
  const hasMarker = ({ isBulleted, text }: ListRecord) => isBulleted || /^\d+[.)]\s/.test(text);
  return hasMarker(second) || (third !== undefined && hasGap(first, second) && !hasGap(second, third));
}

/**
 * Splits `text` into titles, headers and data. A list may hold several tables, and a row belongs to the last header
 * above it.
 */
export function classifyRecords<Header>(text: string, parseHeader: HeaderParser<Header>): ClassifiedRecord<Header>[] {
  const records = splitTable(normalizeListText(text), parseHeader);
  const headers = records.map((record, index) => parseHeader(record, records[index + 1]));
  const firstHeaderIndex = headers.findIndex(Boolean);
  let header: Header | undefined;
  return records.map((record, index) => {
    const ownHeader = headers[index];
    // The header of a Markdown table ends the previous table, even if none of its headings is known.
    if (ownHeader || (record.isUnderlined && record.cells)) header = ownHeader;
    if (ownHeader) return { ...record, kind: "header", header: ownHeader };
    const isSingleCell = countCells(record) === 1;
    const isTitle =
      record.isUnderlined ||
      (index < firstHeaderIndex && (isSingleCell || !hasNumber(record) || index === 0)) ||
      (isSingleCell &&
        (TITLE_PATTERN.test(record.cells?.find(Boolean) ?? record.text) ||
          headers[index + 1] ||
          (index === 0 && isSetApart(records))));
    if (isTitle && !record.isBulleted) return { ...record, kind: "title" };
    return { ...record, kind: "data", header: record.cells && header };
  });
}

/** Returns the source of the lines that have an issue, each below its header, so that they can be corrected. */
export function formatUnreadLines(lines: readonly ListLine<unknown>[]): string {
  const sources: string[] = [];
  let pendingHeader: string[] = [];
  // A line of several entries may have several issues.
  const issueLineNumbers = new Set<number>();
  for (const { kind, source, lineNumber } of lines) {
    if (kind === "header") pendingHeader = source.trimStart().startsWith("|") ? [source, "|---|"] : [source];
    if (kind !== "issue" || issueLineNumbers.has(lineNumber)) continue;
    issueLineNumbers.add(lineNumber);
    sources.push(...pendingHeader, source);
    pendingHeader = [];
  }
  return sources.join("\n");
}
