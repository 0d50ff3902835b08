import { expect, it } from "vitest";
import { getDefaultContent, getDemoCommands } from "../../../../server/packs/testing/default-content.ts";
import { listWarnings } from "../../../ars/tabletop/ui/magister/map/operations/warnings.ts";
import { createPartyTable, MokaTestTable } from "../../testing/test-table.ts";

const { items: GEAR, npcs: NPCS, scenes: SCENES } = getDefaultContent("moka");

it("opens the demo on a fight with heroes to claim, which can be played to its end", () => {
  const table = new MokaTestTable();
  for (const command of getDemoCommands("moka")) table.sendAsMagister(command);
  table.sendAs("ann", { type: "claimCharacter", who: table.activeName });
  expect(table.serializeVisibleData("ann")).not.toMatch(/sharpshooter|orders/i);
  const orders = table.state.things.find(({ name }) => name === "Sealed orders");
  expect([table.getCharacter("Sharpshooter").at, orders.at]).toEqual([
    { x: 7, y: 0 },
    { x: 1, y: 2 },
  ]);
  expect(table.playFightToEnd()).toEqual(["party"]);
});

it.each(SCENES)("carries the party into $name, where a fight can be played to its end", (scene) => {
  const table = createPartyTable();
  table.sendAsMagister({ type: "openScene", ...scene });
  table.sendAsMagister({
    type: "reveal",
    who: table.state.characters.filter(({ hidden }) => hidden).map(({ id }) => id),
  });
  expect(table.startFight().playFightToEnd()).toHaveLength(1);
});

it("has maps with no gap in their walls and no unreachable room", () => {
  expect(SCENES.flatMap(({ grid }) => (grid ? listWarnings(grid) : []))).toEqual([]);
});

it("lists only purchasable gear, with no bonus above its size cap", () => {
  for (const item of Object.values(GEAR)) {
    createPartyTable().setValues("Bruno", { coins: 100 }).sendAction("Bruno", "buy", { item });
    if (item.art && item.bonus > 0) expect(item.bonus, item.name).toBeLessThanOrEqual(5 * item.size);
  }
});

it("arms each NPC with a weapon that it has the Art for", () => {
  for (const npc of Object.values(NPCS).filter(({ items }) => items?.[0].bonus > 0)) {
    const kind = npc.items[0].art.verb === "Melee attack" ? "melee" : "ranged";
    const { items, approach } = createPartyTable()
      .addNpc(npc)
      .getForecast(npc.name, "attack", { target: "Bruno", kind });
    expect([items.length, approach.art], npc.name).toEqual([1, npc.items[0].art]);
  }
});
