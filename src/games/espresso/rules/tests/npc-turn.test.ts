import { expect, it } from "vitest";
import {
  BRUTE,
  createPartyTable,
  createPebbles,
  EspressoTestTable,
  MIRA,
  ROGAR,
  SWORD,
} from "../../testing/test-table.ts";

const playTurn = (table: EspressoTestTable, ...faces) => table.sendAction("Brute", "playTurn", {}, ...faces);
const createTableWithRogarAt = (x, bruteOverrides = {}) =>
  new EspressoTestTable()
    .setGrid(20, 2)
    .addHero(MIRA, "bob", { x: 19, y: 0 })
    .addHero(ROGAR, "ann", { x, y: 0 })
    .addNpc({ ...BRUTE, ...bruteOverrides }, { at: { x: 0, y: 0 } })
    .startFight()
    .passTurns(2);

it("attacks three times in one command, which one undo reverts", () => {
  const table = createPartyTable().startFight().passTurns(2);
  playTurn(table, 5, 2, 2);
  expect([table.getCharacter("Rogar").hitPoints, table.activeName]).toEqual([6, "Rogar"]);
  table.sendAsMagister({ type: "undo" });
  expect([table.getCharacter("Rogar").hitPoints, table.activeName]).toEqual([10, "Brute"]);
});

it("moves to the nearest enemy, then attacks with the remaining actions", () => {
  const table = createTableWithRogarAt(5);
  playTurn(table, 2);
  expect([table.getCharacter("Brute").at, table.getCharacter("Rogar").hitPoints]).toEqual([{ x: 4, y: 0 }, 9]);
});

it.each([
  ["a spear", [SWORD, { name: "Spear", attitude: "corpus", bonus: 1, reach: 1 }], [2, 9, 9], 5],
  ["a spell", [{ name: "Spark", damage: 1, reach: 1, mana: 2 }], [], 7],
])("uses %s without moving", (_means, items, faces, hitPoints) => {
  const table = createTableWithRogarAt(2, { items });
  playTurn(table, ...faces);
  expect([table.getCharacter("Brute").at.x, table.getCharacter("Rogar").hitPoints]).toEqual([0, hitPoints]);
});

it("shoots while a shot can deal damage, and then approaches", () => {
  const table = createTableWithRogarAt(4, { items: [{ name: "Bow", attitude: "celeritas", bonus: 2 }] });
  playTurn(table, 2, 1);
  expect([table.getCharacter("Brute").at.x, table.getCharacter("Rogar").hitPoints]).toEqual([2, 7]);
});

it("shoots instead of entering melee with a Corpus that cannot deal damage", () => {
  const table = createTableWithRogarAt(2, { corpus: 1, celeritas: 2, items: [] }).setValues("Brute", { celeritas: 5 });
  playTurn(table, 2, 2);
  expect(table.getCharacter("Rogar").hitPoints).toBe(6);
  expect(Math.abs(table.getCharacter("Brute").at.x - 2)).toBeGreaterThan(1);
});

it("enters melee if that is its best attack, but rolls no attack that cannot deal damage", () => {
  const table = createTableWithRogarAt(2, { corpus: 3, celeritas: 1, items: [] });
  playTurn(table);
  expect([table.getCharacter("Brute").at.x, table.state.tests, table.activeName]).toEqual([1, [], "Rogar"]);
});

it("targets the next enemy after a kill, and stops when none is left", () => {
  const table = createPartyTable()
    .setValues("Rogar", { hitPoints: 1 })
    .setValues("Mira", { hitPoints: 1 })
    .startFight()
    .passTurns(2);
  playTurn(table, 2, 2);
  expect(table.state.ending).toBe("defeat");
});

it("first drops its last-listed items if overloaded", () => {
  const table = createPartyTable({ brute: { items: createPebbles(3) } })
    .setValues("Brute", { hitPoints: 1 })
    .startFight();
  playTurn(table.passTurns(2), 9, 9, 9);
  expect(table.listItemNames("Brute")).toEqual(["Pebble 1"]);
});

it("plays only one turn, even alone, and only its own", () => {
  const table = new EspressoTestTable().addNpc(BRUTE).startFight();
  playTurn(table);
  expect(table.state.fight.round).toBe(2);
  expect(createPartyTable().startFight().getActionRefusal("Brute", "playTurn")).toMatch(/must wait/);
});
