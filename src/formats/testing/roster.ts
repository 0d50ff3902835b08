import { isRefusal } from "../../engine/refusal.ts";
import { games } from "../../games/all.ts";
import { englishTranslator } from "../../games/translators.ts";
import { detectLayouts, selectDefaultLayouts } from "../roster/layout.ts";
import { readRoster } from "../roster/read.ts";
import { readSpreadsheet } from "../spreadsheet/read.ts";

/** Reads `file` with the default sheet and columns, and formats its problems in English. */
export async function readRosterFixture(file: string | Uint8Array, game = games["espresso-live"]) {
  const sheets = await readSpreadsheet(Buffer.from(file));
  if (isRefusal(sheets)) return { refused: englishTranslator.tell(sheets.refused) };
  const { rows, problems } = readRoster(game, selectDefaultLayouts(detectLayouts(game.roster, sheets)));
  return {
    rows: rows.map(({ player, character, notes, secrets }) => ({ player, character, notes, secrets })),
    problems: problems.map(({ row, message }) => `${row}: ${englishTranslator.tell(message)}`),
  };
}
