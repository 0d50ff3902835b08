import { createMessage, type Message } from "../../i18n/message.ts";
import { suggestKeyword } from "../yaml/normalization.ts";
import { foldKeyword, type ListColumn } from "./columns.ts";
import type { PhraseParser } from "./phrases.ts";
import type { ListRecord } from "./records.ts";

/** "values" is a column whose cells read as those of a plain line, and "index" one that numbers the rows. */
type HeaderColumn = ListColumn | "name" | "values" | "index" | "unknown" | "untitled";

export interface Header {
  columns: HeaderColumn[];
  headings: string[];
}

const NAME_HEADINGS = ["name", "nome"];
const VALUES_HEADINGS = ["stats", "statistics", "values", "properties", "statistiche", "valori", "proprieta"];
const INDEX_HEADINGS = ["#", "no", "n", "n°", "id"];

/** Returns a function that recognises the header of a table of entries. */
export function createHeaderParser(parser: PhraseParser, nameHeadings: readonly string[]) {
  const otherNameHeadings = nameHeadings.map(foldKeyword);

  function matchHeading(heading: string): HeaderColumn {
    // A unit may follow in parentheses: "Price (gp)".
    const text = heading.replace(/\s*[([].*$/s, "");
    const keyword = foldKeyword(text);
    if (!keyword) return "untitled";
    if (NAME_HEADINGS.includes(keyword)) return "name";
    if (VALUES_HEADINGS.includes(keyword)) return "values";
    if (INDEX_HEADINGS.includes(keyword)) return "index";
    const numberedColumn = parser.findColumn(text.replace(/\d+$/, ""));
    return parser.findColumn(text) ?? (numberedColumn?.type.isList ? numberedColumn : "unknown");
  }

  return ({ cells: headings, isUnderlined }: ListRecord, nextRecord: ListRecord | undefined): Header | undefined => {
    if (!headings) return undefined;
    const columns = headings.map(matchHeading);
    if (columns.includes("name")) return { columns, headings };
    if (headings.some((heading, index) => columns[index] === "unknown" && /\d/.test(heading))) return undefined;
    // "Flask, healing, single use" is no header, so the next row must have a value under one of the headings.
    const isConfirmed = columns.some((column, index) => {
      const cell = nextRecord?.cells?.[index];
      if (!cell || !/\p{L}/u.test(headings[index] ?? "") || (typeof column === "string" && column !== "values"))
        return false;
      if (isUnderlined) return true;
      return column === "values" ? parser.parse(cell) : !column.type.isText && column.type.parse(cell) !== undefined;
    });
    const namedIndex = headings.findIndex((heading) => otherNameHeadings.includes(foldKeyword(heading)));
    const isNamed = namedIndex >= 0 && columns.some((column) => typeof column === "object");
    if (!isConfirmed && !isNamed) return undefined;
    const nameIndex = [namedIndex, columns.indexOf("unknown"), columns.indexOf("untitled"), 0].find(
      (index) => index >= 0,
    );
    return { columns: columns.with(nameIndex as number, "name"), headings };
  };
}

/** Returns a notice that names the columns of `header` that are not read, or undefined if there are none. */
export function describeUnknownColumns(
  { columns, headings }: Header,
  knownColumns: readonly ListColumn[],
): Message | undefined {
  const unknownHeadings = headings.filter((_heading, index) => columns[index] === "unknown");
  if (unknownHeadings.length === 0) return undefined;
  const knownHeadings = knownColumns.flatMap((column) => (columns.includes(column) ? [] : column.headings.slice(0, 2)));
  const suggestion = unknownHeadings.map((heading) => suggestKeyword(heading, knownHeadings)).find(Boolean);
  return createMessage("list.unknownColumns", {
    headings: { list: unknownHeadings },
    count: unknownHeadings.length,
    hasSuggestion: suggestion !== undefined,
    suggestion: suggestion ?? "",
  });
}
