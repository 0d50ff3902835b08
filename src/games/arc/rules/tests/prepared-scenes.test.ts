import { expect, it } from "vitest";
import { TestTable } from "../../../../engine/testing/test-table.ts";
import { games } from "../../../all.ts";

it("opens a prepared scene whose NPC has an importance that the house rules have since dropped", () => {
  const table = new TestTable(games.arc);
  const character = { name: "Henchman", characteristics: [], importance: "Goon" };
  table.sendAsMagister({ type: "prepareScene", scene: { name: "Roof", npcs: [{ character }] } });
  table.sendAsMagister({ type: "setOptions", options: { importances: [] } });
  table.sendAsMagister({ type: "openPrepared", scene: "Roof" });
  expect(table.state.characters).toMatchObject([{ name: "Henchman", importance: null }]);
});
