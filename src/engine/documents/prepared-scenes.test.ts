import * as fc from "fast-check";
import { expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { TestTable } from "../testing/test-table.ts";
import { listDocuments, sortScenes } from "./documents.ts";

const SCENE_IDS = ["a", "b", "c", "d"];
const listSceneIds = (table) => sortScenes(listDocuments(table.personal, "prepared")).map(({ id }) => id);

function createTable(clock: () => number) {
  const table = new TestTable(games.espresso, [], { clock });
  for (const id of SCENE_IDS) table.sendAsMagister({ type: "prepareScene", id, scene: { name: id } });
  return table;
}

it("moves a scene before another or to the end, even among scenes that were created at the same time", async () => {
  const sceneId = fc.constantFrom(...SCENE_IDS);
  const move = fc.record({ scene: sceneId, before: fc.option(sceneId, { nil: undefined }) });
  await fc.assert(
    fc.property(fc.array(move), fc.constantFrom(0, 1000), (moves, tickMs) => {
      let now = 0;
      const table = createTable(() => (now += tickMs));
      const expectedIds = [...SCENE_IDS];
      for (const { scene, before } of moves) {
        table.sendAsMagister({ type: "moveScene", scene, before });
        if (scene === before) continue;
        expectedIds.splice(expectedIds.indexOf(scene), 1);
        expectedIds.splice(before ? expectedIds.indexOf(before) : expectedIds.length, 0, scene);
      }
      expect(listSceneIds(table)).toEqual(expectedIds);
    }),
  );
});

it("keeps the order once the gap between two scenes is exhausted, and lists a new scene last", () => {
  let now = 1.8e12;
  const table = createTable(() => now++);
  for (let count = 0; count < 40; count++) {
    table.sendAsMagister({ type: "moveScene", scene: "c", before: "b" });
    table.sendAsMagister({ type: "moveScene", scene: "b", before: "c" });
  }
  table.sendAsMagister({ type: "prepareScene", id: "0", scene: { name: "0" } });
  expect(listSceneIds(table)).toEqual([...SCENE_IDS, "0"]);
});

it.each(Object.values(games).filter((game) => game.tabletop))(
  "$title keeps a replaced scene's adventure, order and roll tables",
  (game) => {
    const table = new TestTable(game);
    table.sendAsMagister({ type: "writeRollTable", id: "t", name: "Rumours", rows: [{ text: "None" }] });
    table.sendAsMagister({ type: "prepareScene", id: "a", scene: { name: "Gate" }, rollTables: ["rumours"] });
    const keptFields = { adventure: { choices: [{ text: "Go home" }] }, order: 7 };
    Object.assign(table.personal.get("prepared/a"), keptFields);
    table.sendAsMagister({ type: "prepareScene", id: "a", scene: { name: "Yard" } });
    expect(table.personal.get("prepared/a")).toMatchObject({ name: "Yard", rollTables: ["t"], ...keptFields });
    table.sendAsMagister({ type: "prepareScene", id: "a", scene: { name: "Yard" }, rollTables: [] });
    expect(table.personal.get("prepared/a").rollTables).toEqual([]);
  },
);
