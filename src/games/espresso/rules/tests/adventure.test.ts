import { expect, it } from "vitest";
import { getDefaultContent, getDemoCommands } from "../../../../server/packs/testing/default-content.ts";
import { listWarnings } from "../../../ars/tabletop/ui/magister/map/operations/warnings.ts";
import { createPartyTable, EspressoTestTable } from "../../testing/test-table.ts";

const { items: GEAR, npcs: NPCS, scenes: SCENES } = getDefaultContent("espresso");

it("opens the demo on a fight with heroes to claim, which can be played to its end", () => {
  const table = new EspressoTestTable();
  for (const command of getDemoCommands("espresso")) table.sendAsMagister(command);
  table.sendAs("ann", { type: "claimCharacter", who: table.activeName });
  expect(table.getTurnOrder("ann")).toEqual(["Tiber", "Smuggler 1", "Smuggler 2", "Lookout", "Brenna", "Isaura"]);
  expect(table.serializeVisibleData("ann")).not.toMatch(/assassin|tally/i);
  expect(table.playFightToEnd()).toHaveLength(1);
});

it.each(SCENES)("carries the party into $name, where the fight can be played to its end", (scene) => {
  const table = createPartyTable().setValues("Rogar", { hitPoints: 7 }).startFight();
  table.sendAsMagister({ type: "openScene", ...scene });
  expect([table.getCharacter("Rogar").hitPoints, table.getCharacter("Brute"), table.state.fight]).toEqual([
    7,
    undefined,
    null,
  ]);
  expect(table.getLogText("ann")).toContain(scene.description);
  const hiddenNames = table.state.characters.filter((character) => character.hidden).map(({ name }) => name);
  for (const secret of [scene.notes, ...hiddenNames]) expect(table.serializeVisibleData("ann")).not.toContain(secret);
  table.sendAsMagister({ type: "reveal", who: hiddenNames });
  expect(table.startFight().playFightToEnd()).toHaveLength(1);
});

it("has the assassin at G3 and the tally at B4, as its notes say", () => {
  const table = new EspressoTestTable();
  table.sendAsMagister({ type: "openScene", ...SCENES[0] });
  expect([table.getCharacter("Assassin").at, table.state.things[0].at]).toEqual([
    { x: 6, y: 2 },
    { x: 1, y: 3 },
  ]);
});

it("has maps with no gap in their walls and no unreachable room", () => {
  expect(SCENES.flatMap(({ grid }) => (grid ? listWarnings(grid) : []))).toEqual([]);
});

it("lists only purchasable gear, and NPCs within their load", () => {
  for (const item of Object.values(GEAR)) {
    const table = createPartyTable().setValues("Mira", { coins: 100 });
    table.sendAction("Mira", "buy", { item });
    expect(table.listItemNames("Mira")).toEqual([item.name]);
  }
  for (const npc of Object.values(NPCS)) expect(new EspressoTestTable().addNpc(npc).listPrompts()).toEqual([]);
});
