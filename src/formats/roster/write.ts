import type { RosterRow, RosterRules } from "../../engine/characters/roster.ts";
import type { Language } from "../../i18n/languages.ts";
import { ROSTER_TERMS } from "../../i18n/roster-terms.ts";
import { listWrittenColumns, SECRET_COLUMNS } from "./columns.ts";
import { EXPORT_HEADINGS, type ExportColumn } from "./export-columns.ts";

type Cell = string | number;

export interface ExportRow extends RosterRow {
  exportCells?: Partial<Record<ExportColumn, Cell>>;
}

/** Returns the header and the rows of a table that `readRoster` reads back as `rows`. */
export function writeRoster(rules: RosterRules, rows: readonly ExportRow[], language: Language = "en"): Cell[][] {
  const columns = [
    ...[...listWrittenColumns(rules), ...(rows.some(({ secrets }) => secrets) ? SECRET_COLUMNS : [])].map(
      ({ key, headings }) => [key, headings[0]] as const,
    ),
    ...Object.entries(EXPORT_HEADINGS).filter(([key]) => rows[0]?.exportCells?.[key as ExportColumn] !== undefined),
  ];
  const noteHeadings = [...new Set(rows.flatMap(({ notes = [] }) => notes.map(([heading]) => heading)))];
  const body = rows.map(({ player, character, notes, secrets, exportCells }) => {
    const cells: Record<string, Cell | undefined> = {
      ...rules.write(character),
      ...secrets,
      ...exportCells,
      player,
      name: character.name,
    };
    const noteTexts = new Map(notes);
    return [
      ...columns.map(([key]) => cells[key] ?? ""),
      ...noteHeadings.map((heading) => noteTexts.get(heading) ?? ""),
    ];
  });
  return [[...columns.map(([, heading]) => ROSTER_TERMS.translate(heading, language)), ...noteHeadings], ...body];
}
