import { expect, it } from "vitest";
import {
  createPartyTable,
  createPebbles,
  EspressoTestTable,
  MIRA,
  POTION,
  ROGAR,
  SWORD,
} from "../../testing/test-table.ts";

const createTool = (name, bonus, overrides = {}) => ({ name, attitude: "animus", bonus, ...overrides });
const createTableWithItems = (...items) => createPartyTable({ rogar: { items } });
const rollAnimusValue = (table, ...items) => table.rollTest("Rogar", "test", { attitude: "animus", items }, 9).value;

it("gives Rogar value 4, not 5, with a +3 tool on his Animus", () => {
  expect(rollAnimusValue(createTableWithItems(createTool("Lens", 3)), "Lens")).toBe(4);
});

it("caps all the bonuses together, and takes penalties off afterwards", () => {
  const table = createTableWithItems(
    createTool("Lens", 2),
    createTool("Book", 2),
    createTool("Curse", -1),
  ).startFight();
  expect([rollAnimusValue(table, "Lens", "Book", "Curse"), rollAnimusValue(table, "Lens", "Book")]).toEqual([3, 2]);
});

it("gives a bonus once, only while equipped, and only to a test that uses it", () => {
  const table = createTableWithItems(createTool("Lens", 1), SWORD);
  expect([rollAnimusValue(table), rollAnimusValue(table, "Lens", "Lens")]).toEqual([2, 3]);
  expect(table.getActionRefusal("Rogar", "test", { attitude: "animus", items: ["Sword"] })).toMatch(/no bonus/);
  table.sendAction("Rogar", "unequip", { item: "Sword" });
  expect(table.getActionRefusal("Rogar", "attack", { target: "Brute", items: ["Sword"] })).toMatch(
    /only while equipped/,
  );
  expect(table.rollTest("Rogar", "attack", { target: "Brute" }, 9).value).toBe(5);
});

it("uses up a single-use item, even on a failure", () => {
  const table = createTableWithItems(createTool("Flare", 1, { singleUse: true }), POTION).setValues("Rogar", {
    hitPoints: 8,
  });
  rollAnimusValue(table, "Flare");
  table.sendAction("Rogar", "use", { item: "Potion" });
  expect(table.getCharacter("Rogar")).toMatchObject({ items: [], hitPoints: 10 });
});

it("gives and picks up items only when adjacent, and leaves them unequipped", () => {
  const table = new EspressoTestTable()
    .setGrid()
    .addHero(ROGAR, "ann", { x: 0, y: 0 })
    .addHero(MIRA, "bob", { x: 2, y: 0 });
  expect(table.getActionRefusal("Rogar", "give", { item: "Sword", to: "Mira" })).toMatch(/2 spaces away/);
  table.sendAction("Rogar", "drop", { item: "Sword" });
  expect(table.getActionRefusal("Mira", "pickUp", { thing: "Sword" })).toMatch(/2 spaces away/);
  table.sendAction("Mira", "move", { to: { x: 1, y: 1 } });
  table.sendAction("Mira", "pickUp", { thing: "Sword" });
  expect([table.getCharacter("Mira").items[0].equipped, table.state.things]).toEqual([false, []]);
  table.sendAction("Mira", "equip", { item: "Sword" });
  table.sendAction("Mira", "give", { item: "Sword", to: "Rogar" });
  expect(table.getCharacter("Rogar").items).toMatchObject([{ name: "Sword", equipped: false }]);
});

it("rejects gaining an item beyond the load", () => {
  const table = createPartyTable({ mira: { items: createPebbles(8) } });
  expect(table.getActionRefusal("Rogar", "give", { item: "Sword", to: "Mira" })).toMatch(/cannot carry more/);
  table.sendAction("Rogar", "drop", { item: "Sword" });
  expect(table.getActionRefusal("Mira", "pickUp", { thing: "Sword" })).toMatch(/cannot carry more/);
  expect(table.getActionRefusal("Mira", "buy", { item: POTION })).toMatch(/cannot carry more/);
});

it.each([
  [15, POTION],
  [20, SWORD],
  [30, { name: "Coat", armour: 3 }],
  [50, { name: "Dart", damage: 3, reach: 2, mana: 4 }],
  [40, { name: "Vigour", attitude: "corpus", bonus: 1, turns: 3 }],
  [0, { name: "Rope" }],
])("charges %i coins for %j", (price, item) => {
  const table = createPartyTable().setValues("Mira", { coins: 50 });
  table.sendAction("Mira", "buy", { item });
  expect([table.getCharacter("Mira").coins, table.listItemNames("Mira")]).toEqual([50 - price, [item.name]]);
});

it("rejects a purchase without enough coins, or during a fight", () => {
  expect(createPartyTable().getActionRefusal("Rogar", "buy", { item: POTION })).toMatch(
    /costs 15 coins, and the purse holds 10/,
  );
  expect(createPartyTable().startFight().getActionRefusal("Mira", "buy", { item: POTION })).toMatch(
    /middle of a fight/,
  );
});

it.each(["tool", "singleUse"])("does not attack with a %s item unless the command names it", (flag) => {
  const table = createPartyTable({ rogar: { items: [{ name: "Pick", attitude: "corpus", bonus: 3, [flag]: true }] } });
  const getAttackValue = (fields) => table.getForecast("Rogar", "attack", { target: "Brute", ...fields }).value;
  expect([getAttackValue({}), getAttackValue({ items: ["Pick"] })]).toEqual([5, 8]);
});

it("charges as much for a penalty as for a bonus", () => {
  const item = { name: "Curse", attitude: "corpus", bonus: -2, turns: 1 };
  expect(createPartyTable().getActionRefusal("Rogar", "buy", { item })).toMatch("costs 30 coins");
});

it("logs the traits of a granted item only if it has any", () => {
  const table = createPartyTable();
  for (const item of [{ name: "Key" }, { name: "Coat", armour: 2 }])
    table.sendAs("magister", { type: "grantItem", who: "Mira", item });
  expect(table.getLogText("magister").slice(-2)).toEqual(["Mira is given Key.", "Mira is given Coat (armour 2)."]);
});
