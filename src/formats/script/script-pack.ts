import { MAGISTER } from "../../engine/audience.ts";
import type { MemoryTable } from "../../engine/memory-table.ts";
import { assertPackGame } from "../../engine/packs/merge.ts";
import { mergeInMemory } from "../../engine/packs/merge-in-memory.ts";
import { keepTableOptions } from "../../engine/packs/merge-settings.ts";
import { isRefusal, refuse, unwrapRefusal } from "../../engine/refusal.ts";
import type { Message } from "../../i18n/message.ts";
import type { PackFile } from "../pack/read.ts";

/** Resolves the value of a script's `pack`. */
export type PackLoader = (reference: string) => Promise<Pick<PackFile, "game" | "pack">>;

/**
 * Merges a script's pack into its new `table`, and returns each reason why it cannot. `statedOptions` are the script's
 * house rules, which take precedence over the pack's.
 */
export async function mergeScriptPack(
  table: MemoryTable,
  reference: string,
  statedOptions: object,
  loadPack: PackLoader = () => refuse("merge.noLoader"),
): Promise<Message[]> {
  try {
    const { game, pack } = await loadPack(reference);
    assertPackGame(table.game, game);
    const options = { ...pack.options, ...statedOptions };
    const result = Object.keys(options).length > 0 && table.send(MAGISTER, { type: "setOptions", options });
    return isRefusal(result) ? [result.refused] : mergeInMemory(table, pack, keepTableOptions(pack)).issues;
  } catch (error) {
    return [unwrapRefusal(error).refused];
  }
}
