import { expect, it } from "vitest";
import { createPartyTable } from "../../testing/test-table.ts";

it("takes Rogar from 4 hit points and 0 Mana to 5 and 0, for his whole turn", () => {
  const table = createPartyTable().setValues("Rogar", { hitPoints: 4, mana: 0 }).startFight();
  table.sendAction("Rogar", "rest");
  expect([table.getCharacter("Rogar").hitPoints, table.getCharacter("Rogar").mana, table.activeName]).toEqual([
    5,
    0,
    "Mira",
  ]);
});

it("restores a third of Corpus and of Animus, never above the maximum", () => {
  const table = createPartyTable({ mira: { corpus: 8, animus: 6 } }).setValues("Mira", { hitPoints: 13, mana: 15 });
  table.sendAction("Mira", "rest");
  expect(table.getCharacter("Mira")).toMatchObject({ hitPoints: 15, mana: 17 });
  table.sendAction("Mira", "rest");
  expect(table.getCharacter("Mira")).toMatchObject({ hitPoints: 16, mana: 18 });
});

it("needs an unspent turn of one's own", () => {
  const table = createPartyTable().startFight();
  table.sendAction("Rogar", "move");
  expect(table.getActionRefusal("Rogar", "rest")).toMatch(/whole turn/);
  expect(table.getActionRefusal("Mira", "rest")).toMatch(/must wait/);
});

it("rests fully outside rounds, restoring only what one turn can restore, and ends lasting effects", () => {
  const table = createPartyTable({ rogar: { items: [{ name: "Ward", turns: 9, effect: "glows" }] } });
  table.setValues("Rogar", { hitPoints: 1, mana: 0 }).sendAction("Rogar", "use", { item: "Ward" });
  table.sendAction("Rogar", "rest");
  expect(table.getCharacter("Rogar")).toMatchObject({ hitPoints: 2, effects: [{ turns: 9 }] });
  table.sendAction("Rogar", "rest", { fully: true });
  expect(table.getCharacter("Rogar")).toMatchObject({ hitPoints: 10, mana: 0, effects: [] });
  expect(table.startFight().getActionRefusal("Rogar", "rest", { fully: true })).toMatch("until the fight is over");
});

it("logs only the pools that a rest restored", () => {
  const table = createPartyTable({ mira: { corpus: 6, animus: 3 } });
  const narrateRest = (values: object) => {
    table.setValues("Mira", values).sendAction("Mira", "rest");
    return table.getLogText("magister").at(-1);
  };
  expect([{ hitPoints: 1 }, { hitPoints: 12, mana: 0 }, { hitPoints: 1, mana: 0 }].map(narrateRest)).toEqual([
    "Mira regains 2 hit points.",
    "Mira regains 1 Mana.",
    "Mira regains 2 hit points and 1 Mana.",
  ]);
});
