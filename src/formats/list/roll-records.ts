import { foldKeyword } from "./columns.ts";
import { stripMarkup } from "./plain-line.ts";
import { type ListRecord, splitLine } from "./records.ts";

type RollColumn = "faces" | "weight" | "text";

/** The parts of one line of a roll table, as text. */
export interface RollFields {
  /** The number or range that the line begins with. */
  faces?: string;
  /** Whether punctuation or a column shows that `faces` is not part of the text, as it is in "3 wolves". */
  isMarked?: boolean;
  weight?: string;
  /** The text after `faces`. */
  text: string;
  /** The text with `faces`, for a list that is not numbered. */
  wholeText: string;
}

const HEADING_PATTERNS: [RollColumn, RegExp][] = [
  ["faces", /^(?:(?:roll|tiro)?\(?\d?d(?:\d+|%)\)?(?:roll)?|roll|die|dice|range|number|#|tiro|dado|dadi|numero)$/],
  ["weight", /^(?:weight|faces|chance|chances|peso|facce|probabilita)$/],
];
const TEXT_HEADING_PATTERN = /^(?:text|result|outcome|row|entry|testo|risultato|esito|riga|voce)$/;
const FACES_PATTERN = /^\d{1,4}(?:\s?(?:[-–—−]|\.\.|to|a)\s?\d{1,4}|\+)?/;
const WEIGHT_SUFFIX_PATTERN = /\s\(?(?:×\s?|x)(\d{1,4})\)?$/;

/** Returns the kind of each column if `record` is a header. Every other column is part of a row's text. */
export function parseRollHeader(
  { cells, isUnderlined }: ListRecord,
  nextRecord: ListRecord | undefined,
): RollColumn[] | undefined {
  const keywords = cells?.map(foldKeyword) ?? [];
  const columns = keywords.map(
    (keyword) => HEADING_PATTERNS.find(([, pattern]) => pattern.test(keyword))?.[0] ?? "text",
  );
  const isConfirmed =
    isUnderlined ||
    keywords.some((keyword) => TEXT_HEADING_PATTERN.test(keyword)) ||
    columns.some((column, index) => column !== "text" && /^\d/.test(nextRecord?.cells?.[index] ?? ""));
  return isConfirmed && columns.includes("text") && columns.some((column) => column !== "text") ? columns : undefined;
}

export function splitRollRecord({ cells, text }: ListRecord, header: RollColumn[] | undefined): RollFields {
  const csvCells = /^".*",|^[\d-]+[,;]"/.test(text)
    ? splitLine(text, text.includes('";') || text.includes(';"') ? ";" : ",")
    : [];
  const isCsvRow = csvCells.length === 2 && /^[\d-]+$/.test(csvCells[0] ?? "");
  const rowCells = isCsvRow ? csvCells : header ? cells : cells?.filter(Boolean);
  if (!rowCells || (!header && rowCells.length === 1)) return splitPlainRow(rowCells?.[0] ?? text);

  const columns = header ?? inferColumns(rowCells);
  const joinCells = (column: RollColumn) =>
    rowCells.filter((cell, index) => cell && (columns[index] ?? "text") === column).join(" · ");
  const [faces, weight] = [stripMarkup(joinCells("faces")) || undefined, joinCells("weight") || undefined];
  return { faces, isMarked: true, weight, text: joinCells("text"), wholeText: joinCells("text") };
}

/** Without a header, a number before the text is its faces, and one after it is its weight. */
function inferColumns(cells: string[]): RollColumn[] {
  const firstCell = stripMarkup(cells[0] ?? "");
  if (FACES_PATTERN.exec(firstCell)?.[0] === firstCell) return ["faces"];
  return cells.length === 2 && /^\d+$/.test(cells[1] ?? "") ? ["text", "weight"] : [];
}

function splitPlainRow(line: string): RollFields {
  const weight = WEIGHT_SUFFIX_PATTERN.exec(line)?.[1];
  const wholeText = line.replace(WEIGHT_SUFFIX_PATTERN, "");
  const unmarkedText = wholeText.replace(/^\*\*(\d[^*]{0,12})\*\*/, "$1");
  const faces = FACES_PATTERN.exec(unmarkedText)?.[0];
  const [, marker, text] =
    /^(?:(\s?[.:);,](?!\d{3})|\s[-–—=]\s)|\s|$)\s*(.*)$/s.exec(unmarkedText.slice(faces?.length)) ?? [];
  if (faces === undefined || text === undefined) return { weight, text: wholeText, wholeText };
  return { faces, isMarked: marker !== undefined, weight, text, wholeText };
}
