import type { RosterRules } from "../../engine/characters/roster.ts";
import { LIMITS } from "../../engine/limits.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { describeMatches, detectLayouts, type Layout } from "../../formats/roster/layout.ts";
import {
  describeAddress,
  type Roster,
  type RosterEntry,
  type RosterGame,
  readRoster,
} from "../../formats/roster/read.ts";
import { readSpreadsheet } from "../../formats/spreadsheet/read.ts";
import { matchKeyword } from "../../formats/yaml/normalization.ts";
import { GAME_IDS, loadGame } from "../../games/index.ts";
import { createMessage, type Message } from "../../i18n/message.ts";
import { InputError } from "../io/input-error.ts";
import { alignColumns, type OutputOptions, printJson, printLines } from "../io/output.ts";
import { readBytes } from "../io/read-bytes.ts";
import { t } from "../io/translator.ts";
import { applyColumnFlag, formatSheetNames, getFieldName, selectSheets } from "./roster-selection.ts";

interface RosterOptions extends OutputOptions {
  game: string;
  sheet?: string[];
  column?: string[];
}

export async function runRoster(file: string, options: RosterOptions): Promise<void> {
  const game = await loadRosterGame(options.game);
  const { rows, problems, notices } = await readRosterFile(game, file, options);
  const reports = problems.map(({ sheet, row, message, columnKey }) => {
    const hint = columnKey && ` ${t("cli.roster.columnHint", { field: getFieldName(columnKey) })}`;
    return { sheet, row, message: t.tell(message) + (hint ?? "") };
  });

  if (options.json)
    printJson({
      characters: rows.map((entry) => toJson(game.roster, entry)),
      problems: reports,
      ...(notices.length > 0 && { notices }),
    });
  else
    printLines([
      ...notices,
      ...alignColumns(rows.map((entry) => toTableRow(game.roster, entry))),
      t("cli.roster.read", { count: rows.length }),
    ]);
  if (reports.length > 0)
    throw new InputError(
      reports
        .map((report) => t("cli.roster.problem", { file, address: describeAddress(report), message: report.message }))
        .join("\n"),
    );
}

async function loadRosterGame(id: string): Promise<RosterGame> {
  const game = await loadGame(matchKeyword(id, GAME_IDS) ?? id);
  if (game?.roster) return { ...game, roster: game.roster };
  const choices = (await Promise.all(GAME_IDS.map(loadGame))).flatMap((candidate) =>
    candidate?.roster ? [candidate.id] : [],
  );
  throw new InputError(t("fault.choice", { field: "--game", choices: choices.join(", "), found: id }));
}

/** `notices` lists the skipped sheets, and the columns matched under non-canonical headings. */
async function readRosterFile(
  game: RosterGame,
  file: string,
  options: RosterOptions,
): Promise<Roster & { notices: string[] }> {
  const createFailure = (message: Message) => ({
    rows: [],
    problems: [{ sheet: undefined, row: 1, message }],
    notices: [],
  });
  const sheets = await readSpreadsheet(await readBytes(file, LIMITS.spreadsheetBytes));
  if (isRefusal(sheets)) return createFailure(sheets.refused);
  const layouts = detectLayouts(game.roster, sheets);
  let selectedLayouts: Layout[] = selectSheets(layouts, options.sheet);
  if (selectedLayouts.length === 0)
    return createFailure(createMessage("cli.roster.chooseSheets", { sheets: formatSheetNames(layouts) }));

  const skippedLayouts = options.sheet ? [] : layouts.filter((layout) => !selectedLayouts.includes(layout));
  for (const flag of options.column ?? []) selectedLayouts = applyColumnFlag(game.roster, selectedLayouts, flag);
  const notices = [
    ...(skippedLayouts.length > 0 ? [t("cli.roster.skippedSheets", { sheets: formatSheetNames(skippedLayouts) })] : []),
    ...new Set(selectedLayouts.flatMap((layout) => describeMatches(game.roster, layout)).map(t.tell)),
  ];
  return { ...readRoster(game, selectedLayouts), notices };
}

function toJson(rules: RosterRules, { player, character, notes, secrets, sheet, exported }: RosterEntry) {
  // Numbers are output in the roster's form, which may differ from a character file's.
  const numbers = Object.entries(rules.write(character)).filter(([, cell]) => typeof cell === "number");
  const dead = exported?.isDead || undefined;
  return {
    player,
    ...character,
    ...Object.fromEntries(numbers),
    ...secrets,
    notes: Object.fromEntries(notes),
    sheet,
    dead,
  };
}

function toTableRow(rules: RosterRules, { sheet, row, player, character, exported }: RosterEntry): string[] {
  const cells = rules.write(character);
  return [
    ...(sheet === undefined ? [] : [sheet]),
    `${row}`,
    player,
    character.name,
    ...rules.columns.flatMap(({ key, optional }) => (optional ? [] : `${cells[key]}`)),
    exported?.isDead ? t("live.status.dead") : "",
  ];
}
