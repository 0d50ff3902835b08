import { z } from "zod";
import {
  getRosterIdentity,
  isUnknownPlayer,
  normalizeName,
  type RosterRow,
  type RosterRules,
} from "../../engine/characters/roster.ts";
import { secretsSchema } from "../../engine/characters/roster-schemas.ts";
import type { Game } from "../../engine/game.ts";
import { LIMITS } from "../../engine/limits.ts";
import { formatExcerpt, type ValidationIssue, validateInput } from "../../engine/validation/issues.ts";
import { nameSchema, notesSchema } from "../../engine/validation/schemas.ts";
import { createMessage, type Message } from "../../i18n/message.ts";
import { ROSTER_TERMS } from "../../i18n/roster-terms.ts";
import { formatColumnLetters, type SheetRow } from "../spreadsheet/sheet.ts";
import { parseLeniently } from "../yaml/lenient-parse.ts";
import { listColumns, SECRET_COLUMNS } from "./columns.ts";
import { findExportColumns } from "./export-columns.ts";
import {
  collapseSpaces,
  describeColumn,
  getColumnIndex,
  type Layout,
  type LayoutIssue,
  validateLayout,
} from "./layout.ts";

export type RosterGame = Pick<Game, "characters"> & { roster: RosterRules };

export interface RowAddress {
  /** Undefined for a CSV file. */
  sheet: string | undefined;
  /** 1-based, as a spreadsheet shows it. */
  row: number;
}

export interface RosterEntry extends RosterRow, RowAddress {
  notes: NonNullable<RosterRow["notes"]>;
  /** The game's keys and the note headings that the sheet has columns for. An empty cell there clears the value. */
  coverage: { keys: string[]; noteHeadings: string[] };
  /** Set if the row is from an export. `earned` is the part of its experience that was earned at that event. */
  exported?: { id: string | undefined; earned: number; isDead: boolean };
}

export interface RosterProblem extends LayoutIssue, RowAddress {
  /** Set if the row is well formed, and only breaks the rules of creation. */
  entry?: RosterEntry;
}

export interface Roster {
  /** The valid rows. Invalid rows do not prevent them from being read. */
  rows: RosterEntry[];
  problems: RosterProblem[];
}

/** What an unticked checkbox, a running number or a formula that was filled down leaves in an unused row. */
const FILLER = /^(false|falso|\d*)$/i;
const FORMULA_ERROR = /^#(N\/[AD]|(REF|RIF|VALUE|VALORE|DIV\/0|NUM|NULL|ERROR|SPILL)!|(NAME|NOME)\?)$/;

const personSchema = z.object({ player: nameSchema, notes: notesSchema, secrets: secretsSchema.optional() });

/**
 * Rewrites "3,0", "3.00E+00" and full-width digits as "3". "1.000" may be a thousand, so it is left for the schema to
 * reject.
 */
function normalizeInteger(cell: string): string {
  const text = cell.normalize("NFKC");
  const value = /^\d+([.,]0{1,2}|([.,]\d+)?e\+?\d+)?$/i.test(text) ? Number(text.replace(",", ".")) : undefined;
  return Number.isSafeInteger(value) ? `${value}` : cell;
}

export const describeAddress = ({ sheet, row }: RowAddress) =>
  sheet === undefined
    ? createMessage("roster.row", { row: `${row}` })
    : createMessage("roster.sheetRow", { sheet, row: `${row}` });

/** Reads the sheets of `layouts` as one roster. `options` are the event's house rules. */
export function readRoster(game: RosterGame, layouts: readonly Layout[], options?: object): Roster {
  const roster: Roster = { rows: [], problems: [] };
  const addressByIdentity = new Map<string, RowAddress>();
  const validateFactionText = createFactionValidator();
  if (layouts.length > 1 && layouts.reduce((sum, { body }) => sum + body.length, 0) > LIMITS.spreadsheetRows) {
    const message = createMessage("roster.tooManyRows", { limit: LIMITS.spreadsheetRows });
    return { rows: [], problems: [{ sheet: undefined, row: 1, message }] };
  }
  for (const layout of layouts) {
    const issues = validateLayout(game.roster, layout);
    roster.problems.push(...issues.map((issue) => ({ ...issue, sheet: layout.sheet.name, row: layout.header.number })));
    if (issues.length > 0) continue;

    const readRow = createRowReader(game, layout, options);
    for (const sheetRow of layout.body) {
      const address = { sheet: layout.sheet.name, row: sheetRow.number };
      const { entry, messages } = readRow(sheetRow);
      roster.problems.push(...messages.map((message) => ({ ...address, message, entry })));
      if (!entry || messages.length > 0) continue;
      const factionError = validateFactionText(entry);
      if (factionError) {
        roster.problems.push({ ...address, message: factionError });
        continue;
      }
      const identity = getRosterIdentity(entry.player, entry.character.name);
      const duplicate = isUnknownPlayer(entry.player) ? undefined : addressByIdentity.get(identity);
      if (duplicate)
        roster.problems.push({
          ...address,
          message: createMessage("roster.duplicate", { address: describeAddress(duplicate) }),
        });
      else {
        addressByIdentity.set(identity, address);
        roster.rows.push(entry);
      }
    }
  }
  return roster;
}

/** The validator rejects an entry that gives its faction another text than an earlier entry did. */
function createFactionValidator(): (entry: RosterEntry) => Message | undefined {
  const firstEntryByName = new Map<string, RosterEntry>();
  return (entry) => {
    const { faction = "", factionText } = entry.secrets ?? {};
    if (!factionText) return undefined;
    const firstEntry = firstEntryByName.get(normalizeName(faction)) ?? entry;
    firstEntryByName.set(normalizeName(faction), firstEntry);
    return firstEntry.secrets?.factionText === factionText
      ? undefined
      : createMessage("roster.otherFactionText", { faction, address: describeAddress(firstEntry) });
  };
}

/** By column index. A repeated heading gets a counter, and a column with no heading gets its number. */
function listNoteHeadings({ header, body }: Layout, usedIndexes: ReadonlySet<number | undefined>): Map<number, string> {
  const columnCount = body.reduce((max, { cells }) => Math.max(max, cells.length), header.cells.length);
  const [headings, usedHeadings] = [new Map<number, string>(), new Set<string>()];
  for (let index = 0; index < columnCount; index++) {
    if (usedIndexes.has(index)) continue;
    const base = collapseSpaces(header.cells[index]) || `${index + 1}`;
    let heading = base;
    for (let counter = 2; usedHeadings.has(heading); counter++) heading = `${base} (${counter})`;
    usedHeadings.add(heading);
    headings.set(index, heading);
  }
  return headings;
}

/** The reader returns neither an entry nor a message for a row that is empty or repeats the header. */
function createRowReader(game: RosterGame, layout: Layout, options: object | undefined) {
  const { header } = layout;
  const indexes = new Map(listColumns(game.roster).map(({ key }) => [key, getColumnIndex(layout, key)]));
  const matchedIndexes = [...indexes.values()].filter((index) => index !== undefined);
  const exportColumns = findExportColumns(layout);
  const noteHeadings = listNoteHeadings(layout, new Set([...matchedIndexes, ...Object.values(exportColumns)]));
  const secretKeys = SECRET_COLUMNS.map(({ key }) => key).filter((key) => indexes.get(key) !== undefined);
  const coverage = {
    keys: game.roster.columns.map(({ key }) => key).filter((key) => indexes.get(key) !== undefined),
    noteHeadings: [...noteHeadings.values()],
  };

  function validateCells({ cells, overflowIndex, hasUnclosedQuote }: SheetRow): Message | undefined {
    if (hasUnclosedQuote) return createMessage("roster.unclosedQuote");
    if (overflowIndex !== undefined)
      return createMessage("roster.strayCell", {
        column: formatColumnLetters(overflowIndex),
        limit: LIMITS.spreadsheetColumns,
      });
    // A delimiter inside an unquoted cell shifts all the following cells.
    if (header.fieldCount !== undefined && cells.length > header.fieldCount)
      return createMessage("roster.tooManyCells", { count: cells.length, headings: header.fieldCount });
    const index = matchedIndexes.find((matchedIndex) => FORMULA_ERROR.test(cells[matchedIndex] ?? ""));
    return index === undefined
      ? undefined
      : createMessage("roster.formulaError", { column: describeColumn(layout, index), found: cells[index] ?? "" });
  }

  return (sheetRow: SheetRow): { entry?: RosterEntry; messages: Message[] } => {
    const { cells } = sheetRow;
    const getCell = (index: number | undefined) => cells[index ?? -1] ?? "";
    const isFiller = cells.length > 0 && cells.every((cell) => FILLER.test(cell) || FORMULA_ERROR.test(cell));
    const isUnused = isFiller && matchedIndexes.every((index) => !Number(getCell(index)));
    if (isUnused || matchedIndexes.every((index) => getCell(index) === header.cells[index])) return { messages: [] };
    const cellError = validateCells(sheetRow);
    if (cellError) return { messages: [cellError] };

    const joinCells = (...keys: string[]) =>
      collapseSpaces(keys.map((key) => getCell(indexes.get(key))).join(" ")).trim() || undefined;
    const fields = coverage.keys
      .map((key) => [key, normalizeInteger(getCell(indexes.get(key)))])
      .filter(([, cell]) => cell);
    const notes = [...noteHeadings].flatMap(([index, heading]) => (cells[index] ? [[heading, cells[index]]] : []));

    const secrets = Object.fromEntries(
      secretKeys.map((key) => [key, key === "faction" ? (joinCells(key) ?? "") : getCell(indexes.get(key))]),
    );
    if (secrets.factionText && !secrets.faction) return { messages: [createMessage("roster.noFaction")] };

    const person = validateInput(personSchema, {
      player: joinCells("player", "surname"),
      notes,
      ...(secretKeys.length > 0 && { secrets }),
    });
    const issues = "faults" in person ? person.faults : [];
    const input = { ...game.roster.read(Object.fromEntries(fields)), name: joinCells("name") };
    const design = parseLeniently(game.characters.schema, input, [], issues);
    const isWellFormed = issues.length === 0;
    issues.push(...game.characters.listIssues(design.getValidFields(), options));
    const messages = issues.map((issue) => describeIssue(game.roster, notes, issue));
    if (!isWellFormed || "faults" in person) return { messages };

    const character = design.value as RosterRow["character"];
    const entry: RosterEntry = { ...person.value, character, sheet: layout.sheet.name, row: sheetRow.number, coverage };
    if (Object.keys(exportColumns).length > 0)
      entry.exported = {
        id: getCell(exportColumns.id) || undefined,
        earned: Number.parseInt(getCell(exportColumns.earned), 10) || 0,
        isDead: ROSTER_TERMS.isSameTerm(getCell(exportColumns.status), "dead"),
      };
    return { entry, messages };
  };
}

/** Replaces the character file's key in an issue's message with the heading of its column. */
function describeIssue(rules: RosterRules, notes: string[][], { path, message }: ValidationIssue): Message {
  const heading =
    path[0] === "notes"
      ? notes[Number(path[1])]?.[0]
      : listColumns(rules).find(({ key }) => key === path[path[0] === "secrets" ? 1 : 0])?.headings[0];
  return heading && message.params?.field !== undefined
    ? { ...message, params: { ...message.params, field: ROSTER_TERMS.toMessageParam(formatExcerpt(heading)) } }
    : message;
}
