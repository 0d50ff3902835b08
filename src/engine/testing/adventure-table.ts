import { readPack } from "../../formats/pack/read.ts";
import { MAGISTER } from "../audience.ts";
import type { DueOptions } from "../commands/due.ts";
import { MemoryTable, type MemoryTableOptions } from "../memory-table.ts";
import { mergeInMemory } from "../packs/merge-in-memory.ts";
import { isRefusal } from "../refusal.ts";

/** Creates a table with the pack in `text` and all its heroes. `send` also takes every step that is then due. */
export async function createAdventureTable(text: string, options: MemoryTableOptions & DueOptions = {}) {
  const { game, pack } = await readPack({ text, findFile: async () => undefined });
  const table = new MemoryTable(game, options);
  mergeInMemory(table, pack);
  function send(command: object, dice?: number[], seat = MAGISTER) {
    const result = table.send(seat, command, { dice });
    if (isRefusal(result)) throw new Error(`Command refused: ${JSON.stringify(result.refused)}`);
    table.tick(options);
  }
  for (const { id } of pack.heroes) send({ type: "createCharacter", preset: id });
  return { table, send, getAdventure: (seat = MAGISTER) => table.view(seat).adventure };
}
