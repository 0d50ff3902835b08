import { foldKeyword } from "../list/columns.ts";
import type { ListRecord } from "../list/records.ts";

/** "name" is a first name if there is a surname's column, and otherwise a whole name. `team` heads its members. */
export type ClassColumn = NamedColumn | "other" | { team: string };
type NamedColumn = "name" | "surname" | "group" | "fullName" | "reversedName";

const HEADINGS: Record<NamedColumn, string> = {
  name: "name,names,first name,first,given name,forename,preferred name,nome,nomi",
  surname: "surname,last name,last,family name,cognome",
  group: "team,teams,group,groups,table,house,squadra,gruppo,tavolo",
  fullName:
    "full name,student,students,student name,pupil,pupils,pupil name,child,children,player,players,name and surname," +
    "alunno,alunna,alunno/a,alunni,studente,studenti,allievo,allievi,bambini,giocatore,giocatori,nome e cognome,nome cognome",
  reversedName: "cognome e nome,cognome nome,surname and name,nominativo",
};

const COLUMNS_BY_HEADING = new Map(
  Object.entries(HEADINGS).flatMap(([column, headings]) =>
    headings.split(",").map((heading) => [foldKeyword(heading), column as ClassColumn] as const),
  ),
);

/** Returns the columns that `record` names, or undefined if none of them holds a child's name. */
export function parseClassHeader({ cells, text }: ListRecord): ClassColumn[] | undefined {
  // A column for each team: "Red team", "Blue team".
  if (cells && cells.length > 1 && cells.every((cell) => GROUP_PATTERN.test(cell) && /\s/.test(cell)))
    return cells.map((team) => ({ team }));
  const columns = (cells ?? [text]).map(
    (heading) => COLUMNS_BY_HEADING.get(foldKeyword(heading.replace(/\s*[([].*$/s, ""))) ?? "other",
  );
  return columns.some((column) => column !== "other" && column !== "group") ? columns : undefined;
}

const GROUP_WORD = "(?:team|group|table|squadra|gruppo|tavolo)";
export const GROUP_PATTERN = new RegExp(`^${GROUP_WORD}\\b|\\s${GROUP_WORD}$`, "i");

/** A number, a date, an address or a mark such as "F". */
export const isNonNameCell = (cell: string) =>
  !/^[^\d@]*(?:\p{L}{2}|\p{Lo})[^\d@]*$/u.test(cell.replace(/^\d+[.)]\s*(?=\p{L})/u, "").slice(0, 200));

/** Infers the columns of `rows`, which have no header. Returns undefined unless one or two of them hold names. */
export function inferColumns(rows: readonly (readonly string[])[]): ClassColumn[] | undefined {
  const columnCount = Math.max(0, ...rows.map((row) => row.length));
  const columns = Array.from({ length: columnCount }, (_, index): ClassColumn => {
    const cells = rows.flatMap((row) => row[index] || []);
    if (cells.length > 0 && cells.every((cell) => GROUP_PATTERN.test(cell))) return "group";
    if (2 * cells.filter(isNonNameCell).length >= cells.length) return "other";
    return index > 0 && cells.length >= 4 && 2 * new Set(cells).size <= cells.length ? "group" : "fullName";
  });
  const nameColumnCount = columns.filter((column) => column === "fullName").length;
  return nameColumnCount === 1 || nameColumnCount === 2 ? columns : undefined;
}
