import { seededDice } from "../../dice/sources.ts";
import { MAGISTER, type SeatId } from "../../engine/audience.ts";
import { isSameName } from "../../engine/lookup.ts";
import type { PackFile } from "../../formats/pack/read.ts";
import { playScript, RefusedStepError } from "../../formats/script/script-file.ts";
import { formatProblems, withFile } from "../io/input.ts";
import { InputError } from "../io/input-error.ts";
import { language } from "../io/language.ts";
import { formatLogLines, translateLogLine } from "../io/log-format.ts";
import { type OutputOptions, printJson, printLines } from "../io/output.ts";
import { formatSections } from "../io/sections.ts";
import { createTableReader, type TableReader } from "../io/table-reader.ts";
import { t } from "../io/translator.ts";

interface PlayOptions extends OutputOptions {
  seed?: number;
  as?: string;
  save?: string;
}

export async function runPlay(file: string, { seed, as = MAGISTER, save, json }: PlayOptions): Promise<void> {
  let packFile: PackFile | undefined;
  async function loadPack(reference: string): Promise<PackFile> {
    packFile = await (await import("./play-pack.ts")).readScriptPack(file, reference, save !== undefined);
    return packFile;
  }
  const table = await withFile(file, async (text) => {
    try {
      return await playScript(text, seed === undefined ? undefined : seededDice(seed), loadPack);
    } catch (error) {
      if (!(error instanceof RefusedStepError)) throw error;
      // Print the log so far, as context for the refused step.
      const reader = await createTableReader(error.table);
      if (!json && as === MAGISTER) printLines(formatLogLines(translateLog(reader, MAGISTER)));
      throw new InputError(formatProblems(file, error, reader.translator));
    }
  });
  const seat = [MAGISTER, ...table.table.players].find((player) => isSameName(player, as));
  if (!seat) throw new InputError(t("file.unknownPlayer", { name: as }));

  if (save !== undefined) await (await import("./play-save.ts")).saveCampaign(table, file, save, packFile);

  const isMagister = seat === MAGISTER;
  const reader = await createTableReader(table);
  if (json)
    printJson({
      game: table.game.id,
      log: translateLog(reader, seat),
      ...(isMagister ? { state: table.state } : { view: table.view(seat) }),
    });
  else printLines([...formatLogLines(translateLog(reader, seat)), ...(isMagister ? formatSummary(reader) : [])]);
}

function translateLog({ table, content, translator }: TableReader, seat: SeatId) {
  const log = content.translateValue(table.log(seat), language);
  const undoneIds = new Set(log.map((item) => item.undoes));
  return log.flatMap((item) =>
    item.lines.map((logLine) => translateLogLine(logLine, translator, undoneIds.has(item.id))),
  );
}

const formatSummary = ({ table, content, translator }: TableReader) =>
  formatSections(content.translateSections(table.game.summary(table.state), language), translator);
