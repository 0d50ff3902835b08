import { catchRefusal, isRefusal, refuse } from "../../engine/refusal.ts";
import { stripMarkup } from "../list/plain-line.ts";
import { type ListRecord, splitLine } from "../list/records.ts";
import { type ClassifiedRecord, classifyRecords, countCells, type ListLine } from "../list/structure.ts";
import { type Child, cleanName, parseChild, parseChildRow, stripNumbering } from "./child.ts";
import { type ClassColumn, GROUP_PATTERN, inferColumns, isNonNameCell, parseClassHeader } from "./header.ts";

type ClassRecord = ClassifiedRecord<ClassColumn[]>;

const TITLE_PATTERN =
  /^(?:class[e]?|year|grade|form|room|register|registro|elenco|sezione|teacher|insegnante|docente|total[ei]?)(?![\p{L}-])|\slist$|\b20\d\d\b|^\d+\s?[°ª]?\s?\p{L}$/iu;
/** "Red: Anna, Marco" */
const INLINE_GROUP_PATTERN = /^([^:,;]{1,60}):\s*(\S.*)$/;
const CONJUNCTION_PATTERN = /\s+(?:and|e|ed|&)\s+/;

const getFirstCell = ({ cells, text }: ListRecord) => cells?.find(Boolean) ?? text;
const cleanTitle = (text: string) => stripMarkup(stripMarkup(text.replace(/^#+/, "")).replace(/:$/, ""));

/** Finds the titles that only their words identify. */
function reclassifyRecord(record: ClassRecord, index: number, records: readonly ClassRecord[]): ClassRecord {
  const text = cleanTitle(getFirstCell(record));
  const isGroupTitle = countCells(record) === 1 && GROUP_PATTERN.test(text) && !/[:,;]/.test(text);
  const isOtherTitle = TITLE_PATTERN.test(text) && (countCells(record) === 1 || /^total/i.test(text));
  // A line with a comma or an address may have a date, or be a class's team.
  const isTitle = isGroupTitle || (isOtherTitle && (!/[,;@]/.test(text) || /^class/i.test(text)) && !/:.*,/.test(text));
  // A blank line alone does not make a title of the first child.
  const isFirstChild =
    index === 0 && records[1]?.kind === "data" && !/^\d/.test(records[1].text) && !records[1].isBulleted;
  if (record.kind === "title" && isFirstChild && !isTitle && text === record.text && !record.isUnderlined)
    return { ...record, kind: "data" };
  return record.kind === "data" && isTitle ? { ...record, kind: "title" } : record;
}

/** Splits lines at a comma or a semicolon if they are the rows of a table, and not lists of names. */
function splitUntitledCsv(records: ClassRecord[]): ClassRecord[] {
  const dataRecords = records.filter(({ kind }) => kind === "data");
  if (dataRecords.length < 2 || dataRecords.some(({ cells, text }) => cells || INLINE_GROUP_PATTERN.test(text)))
    return records;
  for (const delimiter of [";", ","]) {
    const rows = dataRecords.map(({ text }) => splitLine(stripNumbering(text), delimiter).filter(Boolean));
    const columns = rows.every((row) => row.length > 1 && row.length === rows[0]?.length) && inferColumns(rows);
    const isPair = delimiter === ";" && rows.every((row) => row.length === 2 && !/[, ]/.test(row[0] ?? ""));
    if (!columns || !(isPair || columns.some((column) => column !== "fullName"))) continue;
    const rowsByRecord = new Map(dataRecords.map((record, index) => [record, rows[index]]));
    return records.map((record) => ({ ...record, cells: rowsByRecord.get(record) }));
  }
  return records;
}

/** Whether a comma separates two children, and not a surname from a first name. */
function isCommaSeparator(texts: readonly string[]): boolean {
  const commaTexts = texts.filter((text) => text.includes(","));
  if (commaTexts.some((text) => text.includes(";"))) return false;
  const partsByText = commaTexts.map((text) => cleanName(text).split(",").map(cleanName).filter(Boolean));
  if (texts.length === 1 || partsByText.some((parts) => parts.length > 2)) return true;
  const pairs = partsByText.filter((parts) => parts.length === 2);
  return 2 * pairs.filter((parts) => parts.every((part) => part.includes(" "))).length > pairs.length;
}

function splitNames(text: string, splitsAtCommas: boolean): string[] {
  const delimiter = text.includes(";") ? ";" : splitsAtCommas ? "," : undefined;
  const parts = delimiter ? splitLine(text, delimiter) : [text];
  return parts.flatMap((part) => part.split(CONJUNCTION_PATTERN)).filter((part) => /[^\s,]/.test(part));
}

/**
 * Reads the children of a pasted class list. A line may give several entries. `isSurnameFirst` applies to names whose
 * order neither a header nor a comma gives.
 */
export function readClassList(text: string, isSurnameFirst = false): ListLine<Child>[] {
  const records = splitUntitledCsv(classifyRecords(text, parseClassHeader).map(reclassifyRecord));
  const dataRecords = records.filter(({ kind }) => kind === "data");
  const untitledRows = dataRecords.flatMap((record) =>
    record.cells && !("header" in record && record.header) ? [record.cells] : [],
  );
  const untitledColumns = inferColumns(untitledRows);
  const plainTexts = dataRecords.flatMap(({ cells, text }) => (cells || INLINE_GROUP_PATTERN.test(text) ? [] : text));
  const splitsAtCommas = isCommaSeparator(plainTexts);
  let title = "";
  let lastHeader: ClassColumn[] | undefined;

  function readRecord(record: ListRecord): Child[] {
    // A row whose first cell is empty may have no other tab.
    const cells =
      record.cells ?? (lastHeader && record.source.startsWith("\t") ? splitLine(record.source, "\t") : undefined);
    const header = cells && lastHeader;
    const isReversed = isSurnameFirst || lastHeader?.includes("reversedName") === true;
    if (typeof header?.[0] === "object")
      return header.flatMap((column, index) =>
        typeof column === "object" && cells?.[index]
          ? { ...parseChild(cells[index], isReversed), group: column.team }
          : [],
      );
    // One row of a spreadsheet, copied across.
    if (cells && dataRecords.length === 1 && !header && !cells.some(isNonNameCell))
      return cells.map((cell) => parseChild(cell, isReversed));
    if (cells) return [parseChildRow(cells, header ?? untitledColumns ?? refuse("classList.needsHeader"), isReversed)];
    const [, group, names = record.text] = (!/^\d+:/.test(record.text) && INLINE_GROUP_PATTERN.exec(record.text)) || [];
    return splitNames(names, splitsAtCommas || group !== undefined).map((name) => ({
      ...parseChild(name, isReversed),
      ...(group && { group: cleanTitle(group) }),
    }));
  }

  return records.flatMap((record): ListLine<Child>[] => {
    const position = { lineNumber: record.lineNumber, source: record.source };
    if (record.kind === "title") title = cleanTitle(getFirstCell(record));
    if (record.kind === "header") lastHeader = record.header;
    if (record.kind !== "data") return [{ ...position, kind: record.kind }];
    const children = catchRefusal(() => readRecord(record));
    if (isRefusal(children)) return [{ ...position, kind: "issue", issue: children.refused }];
    return children.map((child) => ({
      ...position,
      kind: "entry",
      entry: { ...(title && { group: title }), ...child },
    }));
  });
}
