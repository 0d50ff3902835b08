import { ArsTestTable } from "../../ars/tabletop/testing/test-table.ts";
import { espresso } from "../rules/index.ts";

export const SWORD = { name: "Sword", attitude: "corpus", bonus: 2 };
export const POTION = { name: "Potion", healing: 3, singleUse: true };
export const ROGAR = { name: "Rogar", corpus: 5, celeritas: 3, animus: 2, items: [SWORD] };
export const MIRA = { name: "Mira", corpus: 4, celeritas: 2, animus: 4 };
export const BRUTE = { name: "Brute", corpus: 6, celeritas: 2, animus: 2, items: [{ name: "Hide", armour: 3 }] };
export const ASSASSIN = { name: "Assassin", corpus: 3, celeritas: 6, animus: 3 };
export const createPebbles = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ name: `Pebble ${index + 1}` }));

/** An Espresso table with two players, Ann and Bob. */
export class EspressoTestTable extends ArsTestTable {
  constructor() {
    super(espresso);
  }
}

/** Creates a table with Ann's Rogar, Bob's Mira and the Brute, in that turn order, with no grid and no fight. */
export function createPartyTable({ rogar = {}, mira = {}, brute = {} } = {}) {
  return new EspressoTestTable()
    .addHero({ ...ROGAR, ...rogar }, "ann")
    .addHero({ ...MIRA, ...mira }, "bob")
    .addNpc({ ...BRUTE, ...brute });
}

export const MAGE = { name: "Mage", corpus: 1, celeritas: 2, animus: 7 };

/** Creates an empty table of edition 26.11. */
export function createTable2611() {
  const table = new EspressoTestTable();
  table.sendAsMagister({ type: "setOptions", options: { edition: "26.11" } });
  return table;
}

/** Creates a 26.11 table with Ann's Rogar, Bob's Mage and the Brute, in that turn order, with no grid and no fight. */
export function createPartyTable2611({ rogar = {}, mage = {}, brute = {} } = {}) {
  return createTable2611()
    .addHero({ ...ROGAR, ...rogar }, "ann")
    .addHero({ ...MAGE, ...mage }, "bob")
    .addNpc({ ...BRUTE, ...brute });
}
