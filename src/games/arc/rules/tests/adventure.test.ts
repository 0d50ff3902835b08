import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { seededDice } from "../../../../dice/sources.ts";
import { TestTable } from "../../../../engine/testing/test-table.ts";
import { playScript } from "../../../../formats/script/script-file.ts";
import { getDefaultContent, getDemoCommands } from "../../../../server/packs/testing/default-content.ts";
import { arc } from "../index.ts";

const { heroes: HEROES, scenes: SCENES } = getDefaultContent("arc");

it("opens the demo on a page with a cut-in, and a panel that one person can rule on", () => {
  const table = new TestTable(arc);
  for (const command of getDemoCommands("arc")) table.sendAsMagister(command);
  expect(table.state.panels.map(({ result }) => result?.grade)).toEqual(["success", "failure", "success", undefined]);
  table.sendAsMagister({ type: "rule", panel: "Tobias" });
  expect(table.getLogText().at(-1)).toBe("Henchman 2 is Scared off.");
});

it("accepts every ready-made hero and scene", () => {
  const table = new TestTable(arc);
  for (const character of Object.values(HEROES)) table.sendAsMagister({ type: "createCharacter", character });
  for (const scene of SCENES) table.sendAsMagister({ type: "openScene", ...scene });
  expect(table.state.characters.filter(({ npc }) => !npc)).toHaveLength(5);
});

it.each([1, 2, 3])("plays the example script to its end with seed %i", async (seed) => {
  const { state } = await playScript(readFileSync("examples/arc/play.yaml", "utf8"), seededDice(seed));
  expect(state.characters.at(-1).conditions).toEqual([{ name: "Scared off", final: false }]);
});
