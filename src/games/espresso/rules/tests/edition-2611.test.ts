import { describe, expect, test } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import { getDefaultContent } from "../../../../server/packs/testing/default-content.ts";
import {
  BRUTE,
  createPartyTable,
  createPartyTable2611,
  createPebbles,
  createTable2611,
  EspressoTestTable,
  MAGE,
  POTION,
  ROGAR,
  SWORD,
} from "../../testing/test-table.ts";

const buildSetEdition = (edition) => ({ type: "setOptions", options: { edition } });

describe("the option", () => {
  test("defaults to 16.08, and accepts a number", () => {
    const table = new EspressoTestTable();
    expect(table.state.options.edition).toBe("16.08");
    table.sendAsMagister(buildSetEdition(26.11));
    expect(table.state.options.edition).toBe("26.11");
    expect(table.expectRefusal(MAGISTER, buildSetEdition("27.01"))).toMatch(/16\.08.*26\.11/);
  });

  test("is fixed once the table has had a character, even a removed one", () => {
    const table = createTable2611().addNpc(BRUTE);
    table.sendAsMagister({ type: "remove", who: "Brute" });
    expect(table.expectRefusal(MAGISTER, buildSetEdition("16.08"))).toContain("its edition can no longer change");
    table.sendAsMagister({ type: "setOptions", options: { edition: 26.11, points: 15 } });
    expect(table.state.options).toMatchObject({ edition: "26.11", points: 15 });
  });

  test("can change again after the first character is undone", () => {
    const table = createTable2611().addNpc(BRUTE);
    table.sendAsMagister({ type: "undo" });
    table.sendAsMagister(buildSetEdition("16.08"));
    expect(table.state.options.edition).toBe("16.08");
  });
});

describe("a sheet", () => {
  test("Rogar has 10 hit points, load 10, Movement 3, Range 6, 2 coins and 6 Mana", () => {
    expect(createPartyTable2611().getSheet("Rogar").derived).toEqual({
      hitPoints: 10,
      load: 10,
      movement: 3,
      range: 6,
      coins: 2,
      mana: 6,
    });
  });

  test("his sword costs 2, and three attacks are at 7, 5 and 4", () => {
    const table = createTable2611().addNpc(BRUTE);
    table.sendAs("ann", { type: "createCharacter", character: ROGAR });
    expect(table.getCharacter("Rogar").coins).toBe(0);
    table.startFight();
    expect([0, 1, 2].map(() => table.rollTest("Rogar", "attack", { target: "Brute" }, 9).value)).toEqual([7, 5, 4]);
  });

  test.each([
    [{ name: "Mail", armour: 3 }, 3],
    [POTION, 2],
    [{ name: "Pike", attitude: "corpus", bonus: 1, reach: 2 }, 1],
    [{ name: "Fog", turns: 4, effect: "Fog", damage: 2 }, 2],
    [{ ...SWORD, price: 7 }, 7],
  ])("%o costs %i", (item, price) => {
    const table = createPartyTable2611().setValues("Rogar", { coins: 20 });
    table.sendAsMagister({ type: "buy", who: "Rogar", item });
    expect(table.getCharacter("Rogar").coins).toBe(20 - price);
  });

  test("load is maximum hit points, so a wound forces no drop", () => {
    const table = createPartyTable2611({ rogar: { items: createPebbles(10) } });
    table.sendAsMagister({ type: "damage", who: "Rogar", amount: 9 });
    expect(table.listPrompts()).toEqual([]);
    expect(table.getActionRefusal("Rogar", "buy", { item: { name: "Rope" } })).toContain("maximum hit points");
    expect(table.setValues("Rogar", { derived: { hitPoints: 12 } }).getSheet("Rogar").derived.load).toBe(12);
  });
});

test.each(Object.values(getDefaultContent("espresso").heroes))(
  "a player can take $name of the default pack, with all gear",
  (character) => {
    const table = createTable2611();
    table.sendAsMagister({ type: "fileHero", character });
    table.sendAs("ann", { type: "createCharacter", character, preset: character.name });
    expect(table.listItemNames(character.name)).toEqual(character.items.map(({ name }) => name));
  },
);

describe("rest", () => {
  const createWoundedTable = (items) => {
    const table = createPartyTable2611({ rogar: { items } }).setValues("Rogar", { mana: 0 });
    table.sendAsMagister({ type: "damage", who: "Rogar", amount: 9 });
    return table;
  };

  test("Rogar regains 2 hit points, 2 armour and 1 Mana", () => {
    const table = createWoundedTable([{ name: "Mail", armour: 4 }]);
    table.sendAction("Rogar", "rest");
    expect(table.getSheet("Rogar")).toMatchObject({ hitPoints: 7, armour: 2, mana: 1 });
    expect(table.getLogText("ann").at(-1)).toBe("Rogar mends 2 armour.");
  });

  test("the armour is shared among equipped protections in order, up to their maxima", () => {
    const table = createWoundedTable([1, 3, 2].map((armour, index) => ({ name: `Plate ${index}`, armour })));
    const listArmourLeft = () => table.getCharacter("Rogar").items.map(({ armourLeft }) => armourLeft);
    table.sendAction("Rogar", "unequip", { item: "Plate 2" });
    table.sendAction("Rogar", "rest");
    expect(listArmourLeft()).toEqual([1, 1, 0]);
    table.sendAction("Rogar", "rest", { fully: true });
    expect(listArmourLeft()).toEqual([1, 3, 0]);
  });
});

describe("search", () => {
  function createSearchTable(gridFields = {}) {
    const table = createTable2611();
    table.sendAsMagister({ type: "describeScene", grid: { width: 12, height: 12, ...gridFields } });
    table.addHero(ROGAR, "ann", { x: 5, y: 5 }).addHero(MAGE, "bob", { x: 5, y: 6 });
    for (const [name, x, y] of [
      ["East", 6, 5],
      ["Diagonal", 4, 4],
      ["Far", 7, 5],
    ])
      table.sendAsMagister({ type: "addThing", name, at: { x, y } });
    return table;
  }
  const listFoundNames = (table) => table.state.things.flatMap(({ name, hidden }) => (hidden ? [] : name));

  test("Rogar rolls 1, and finds everything within 1 m with no spaces to pick", () => {
    const table = createSearchTable().addNpc(BRUTE, { hidden: true, at: { x: 5, y: 4 } });
    table.sendAction("Rogar", "search", {}, 1);
    expect(listFoundNames(table)).toEqual(["East", "Diagonal"]);
    expect(table.getCharacter("Brute").hidden).toBe(false);
    expect(table.listPrompts()).toEqual([]);
    expect(table.getLogText("ann")).toContain("Animus 2; rolled 1; critical success, everything within 1 m");
  });

  test("help widens the radius", () => {
    const table = createSearchTable();
    table.sendAction("Rogar", "search", {}, 1);
    table.sendAction("Mage", "help", { ally: "Rogar" }, 6);
    expect(listFoundNames(table)).toEqual(["East", "Diagonal", "Far"]);
  });

  test("a secret door is found, and nothing behind it", () => {
    const walls = [
      { from: { x: 6, y: 0 }, to: { x: 6, y: 5 } },
      { from: { x: 6, y: 6 }, to: { x: 6, y: 12 } },
    ];
    const table = createSearchTable({ walls, doors: [{ from: { x: 6, y: 5 }, to: { x: 6, y: 6 }, secret: true }] });
    table.sendAction("Mage", "search", {}, 2);
    expect(listFoundNames(table)).toEqual(["Diagonal"]);
    expect(table.state.scene.grid.doors[0].secret).toBe(false);
  });

  test("a failure finds nothing, and a search that finds nothing cannot be undone by its player", () => {
    const table = createSearchTable();
    table.sendAction("Rogar", "search", {}, 3);
    table.sendAction("Rogar", "search", {}, 2);
    expect(listFoundNames(table)).toEqual([]);
    expect(table.getLogText("ann").at(-1)).toBe("Rogar finds nothing within 0 m.");
    expect(table.expectRefusal("ann", { type: "undo" })).toBeTruthy();
  });
});

test("holding an action is refused", () => {
  const table = createPartyTable2611().startFight();
  const reason = "Edition 26.11 has no held actions.";
  expect(table.getActionRefusal("Rogar", "hold")).toBe(reason);
  expect(table.expectRefusal(MAGISTER, { type: "set", who: "Rogar", held: [3] })).toBe(reason);
});

test.each([
  [4, 2],
  [10, -2],
  [6, 1],
])("a helper at 7 who rolls %i changes the test by %i", (face, change) => {
  const table = createPartyTable2611();
  table.sendAction("Rogar", "test", { attitude: "corpus" }, 2);
  const { events } = table.sendAction("Mage", "help", { ally: "Rogar", attitude: "animus" }, face);
  expect(events.find(({ type }) => type === "helped")).toMatchObject({ change, outcome: { total: 3 + change } });
});

test("distances are in metres, and in spaces in 16.08", () => {
  const getRefusal = (table) => table.getActionRefusal("Rogar", "attack", { target: "Brute", distance: 3 });
  expect(getRefusal(createPartyTable2611())).toContain("Brute is 3 m away.");
  expect(getRefusal(createPartyTable())).toContain("Brute is 3 spaces away.");
  const table = createTable2611().setGrid().addHero(ROGAR, "ann", { x: 0, y: 0 });
  table.sendAction("Rogar", "move", { to: { x: 2, y: 2 } });
  expect(table.getLogText().at(-1)).toBe("Rogar moves 2 m to C3.");
});
