import { stringify } from "yaml";
import { buildHero } from "../src/server/testing/message-recorder.ts";
import { connectSeat, createTable, requestApi } from "./client.ts";
import { computeMedian, type Figure, measureDuration } from "./measure.ts";
import { runScenario, type Scenario } from "./stalls/harness.ts";

const [ITEM_COUNT, SCENE_COUNT, NPC_COUNT, ROUND_COUNT] = [1000, 200, 50, 500];
const IMPORT_BUDGET_MS = 2000;

/** Builds a pack's text. Each scene has prose, a grid, three groups of NPCs and a handout. */
function buildPackText(itemCount: number, sceneCount: number): string {
  const buildList = <Entry>(length: number, buildEntry: (index: number) => Entry) =>
    Array.from({ length }, (_, index) => buildEntry(index));
  const npcCount = Math.min(NPC_COUNT, sceneCount);
  return stringify({
    game: "espresso",
    name: "The Great Bazaar",
    heroes: [buildHero("Ada")],
    items: buildList(itemCount, (index) => ({
      name: `Item ${index}`,
      attitude: ["corpus", "celeritas", "animus"][index % 3],
      bonus: 1 + (index % 3),
      price: index % 20,
      icon: "sword",
    })),
    npcs: buildList(npcCount, (index) => ({ ...buildHero(`NPC ${index}`), items: ["Item 0"] })),
    handouts: buildList(sceneCount, (index) => ({ name: `Handout ${index}`, text: "A letter. ".repeat(30) })),
    scenes: buildList(sceneCount, (index) => ({
      name: `Scene ${index}`,
      description: "A description. ".repeat(30),
      notes: "Notes. ".repeat(150),
      grid: { width: 16, height: 12 },
      npcs: buildList(3, (group) => ({ character: `NPC ${(index + group) % npcCount}`, count: 2 })),
      handouts: [`Handout ${index}`],
    })),
  });
}

/** Creates a table whose Magister and one player are connected. */
async function createConnectedTable(port: number) {
  const { key } = await createTable(port, "espresso");
  const magister = await connectSeat(port, key);
  const seat = await (await requestApi(port, `codes/${magister.code}/seats`, { body: { name: "Luca" } })).json();
  const player = await connectSeat(port, seat.key);
  const importPack = async (text: string) => (await requestApi(port, "pack", { key, body: `{}\n${text}` })).json();
  return { key, magister, player, importPack, commandTimes: [] as number[], undoTimes: [] as number[] };
}

const scenario: Scenario = {
  name: "pack",
  sizes: [ITEM_COUNT],
  async run({ port, measure, addFigure }) {
    const label = `a pack of ${ITEM_COUNT} items and ${SCENE_COUNT} scenes`;
    const text = buildPackText(ITEM_COUNT, SCENE_COUNT);
    const tables = [await createConnectedTable(port), await createConnectedTable(port)];
    const [largeTable, smallTable] = tables;
    const budgets = { durationMs: IMPORT_BUDGET_MS };
    await measure(`a server's first import, of ${label}`, () => largeTable.importPack(text), budgets);
    await measure(`repeating the import of ${label}`, () => largeTable.importPack(text), budgets);
    const exportPack = async () => (await requestApi(port, "pack", { key: largeTable.key })).bytes();
    await measure(`exporting ${label}`, exportPack, budgets);

    await smallTable.importPack(buildPackText(1, 1));
    for (const { magister, player } of tables) {
      await magister.send({ type: "openPrepared", scene: "Scene 0" });
      await player.send({ type: "createCharacter", preset: "Ada" });
    }
    for (let round = 0; round < ROUND_COUNT; round++)
      for (const { magister, commandTimes, undoTimes } of tables) {
        commandTimes.push(
          await measureDuration(() => magister.send({ type: "set", who: "Ada", coins: 1 + (round % 3) })),
        );
        if (round % 5 === 0) undoTimes.push(await measureDuration(() => magister.send({ type: "undo" })));
      }
    for (const [name, field] of [
      ["A command", "commandTimes"],
      ["An undo", "undoTimes"],
    ] as const) {
      const [ours, peer] = tables.map((table) => computeMedian(table[field]));
      addFigure({
        name: `${name}, with ${label}`,
        ours,
        peer,
        peerName: "one item and one scene",
        unit: "ms",
        ratio: peer / ours,
      });
    }
    for (const { magister, player } of tables) for (const seat of [magister, player]) seat.disconnect();
  },
};

/** Imports and exports a large pack while another table plays, then compares play with that pack and with a tiny one. */
export const benchmarkPack = (): Promise<Figure[]> => runScenario(scenario, ITEM_COUNT);
