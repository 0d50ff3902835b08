import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededDice } from "../src/dice/sources.ts";
import { MAGISTER } from "../src/engine/audience.ts";
import { isRefusal } from "../src/engine/refusal.ts";
import { generateId } from "../src/server/auth/keys.ts";
import { getDefaultContent } from "../src/server/packs/testing/default-content.ts";
import { TableRegistry } from "../src/server/tables/table-registry.ts";
import { openSqlite } from "../src/storage/sqlite/store.ts";
import { computeMedian, type Figure } from "./measure.ts";

const { npcs: NPCS } = getDefaultContent("espresso");

const [SCENE_COUNT, LIBRARY_NPC_COUNT, ROUND_COUNT] = [200, 500, 500];

/** Creates a demo table on SQLite, with its Magister and one player subscribed. */
async function createBenchTable(registry: TableRegistry) {
  const grant = await registry.create({ game: "espresso", demo: true });
  const authenticated = isRefusal(grant) ? undefined : await registry.findSeatByKey(grant.key);
  const player = await authenticated?.host.addPlayer("Luca");
  if (isRefusal(grant) || !authenticated || !player || isRefusal(player))
    throw new Error("The table could not be set up");
  const { host } = authenticated;
  const sent = { bytes: 0 };
  await host.subscribe({ seat: MAGISTER, send() {}, dismiss() {} }, grant.key, null);
  function countBytes(text: string) {
    sent.bytes += Buffer.byteLength(text);
  }
  await host.subscribe({ seat: player.seat, send: countBytes, dismiss() {} }, player.key, null);
  async function timeCommand(command: object): Promise<number> {
    const startTime = performance.now();
    const refused = await host.submitCommand(MAGISTER, generateId(), command);
    if (refused) throw new Error(refused.refused.key);
    return performance.now() - startTime;
  }
  return { timeCommand, sent, commandTimes: [] as number[], undoTimes: [] as number[] };
}

/**
 * Compares commands at a table with a large binder, whose scenes have all been played, with the same commands at a
 * table with an empty one.
 */
export async function benchmarkBinder(): Promise<Figure[]> {
  const directory = mkdtempSync(join(tmpdir(), "magister-bench-"));
  const store = await openSqlite(directory);
  const dependencies = {
    store,
    build: "bench",
    dice: seededDice(1),
    getTime: Date.now,
    generateId,
    reportError: console.error,
  };
  const registry = new TableRegistry(dependencies);
  try {
    const [fullTable, emptyTable] = [await createBenchTable(registry), await createBenchTable(registry)];
    const npcs = Object.values(NPCS).map((character) => ({ character }));
    for (let index = 0; index < SCENE_COUNT; index++) {
      await fullTable.timeCommand({
        type: "prepareScene",
        scene: { name: `Scene ${index}`, notes: "Notes. ".repeat(300), npcs },
      });
      await fullTable.timeCommand({ type: "openPrepared", scene: `Scene ${index}` });
    }
    await emptyTable.timeCommand({ type: "openScene", name: "Road" });
    for (const table of [fullTable, emptyTable])
      await table.timeCommand({ type: "openPrepared", scene: "builtIn.quay" });
    for (let index = 0; index < LIBRARY_NPC_COUNT; index++)
      await fullTable.timeCommand({
        type: "fileNpc",
        character: { ...npcs[index % npcs.length]?.character, name: `NPC ${index}` },
      });
    // Undo replays from the last snapshot, so both tables are brought to the same length of log.
    for (let index = 0; index < 2 * SCENE_COUNT + LIBRARY_NPC_COUNT - 1; index++)
      await emptyTable.timeCommand({ type: "configure" });
    for (const { sent } of [fullTable, emptyTable]) sent.bytes = 0;
    for (let round = 0; round < ROUND_COUNT; round++) {
      for (const table of [fullTable, emptyTable]) {
        table.commandTimes.push(await table.timeCommand({ type: "set", who: "Tiber", hitPoints: 1 + (round % 3) }));
        if (round % 5 === 0) table.undoTimes.push(await table.timeCommand({ type: "undo" }));
      }
    }
    const buildFigure = (label: string, unit: string, getValue: (table: typeof fullTable) => number): Figure => ({
      name: `${label}, with ${SCENE_COUNT} scenes played and ${LIBRARY_NPC_COUNT} NPCs prepared`,
      ours: getValue(fullTable),
      peer: getValue(emptyTable),
      peerName: "an empty binder",
      unit,
      ratio: getValue(emptyTable) / getValue(fullTable),
    });
    return [
      buildFigure("A command", "ms", ({ commandTimes }) => computeMedian(commandTimes)),
      buildFigure("An undo", "ms", ({ undoTimes }) => computeMedian(undoTimes)),
      buildFigure("All that a player is sent", "bytes", ({ sent }) => sent.bytes),
    ];
  } finally {
    await registry.close();
    await store.close();
    rmSync(directory, { recursive: true });
  }
}
