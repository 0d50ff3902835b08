import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { MAGISTER, SCREEN } from "../audience.ts";
import { createSourceDice } from "../commands/dice.ts";
import { TestTable } from "../testing/test-table.ts";
import { rollInlineDice } from "./inline-dice.ts";

const ROWS = [{ text: "A pedlar" }, { text: "Nothing", weight: 4 }, { text: "2d6 wolves" }];
const ROLL = { type: "rollTable", table: "Road" };
const SHARE = { type: "shareRoll", table: "Road" };

function createTable(game, fields = {}) {
  const table = new TestTable(game, ["Luca"]);
  table.sendAsMagister({ type: "writeRollTable", id: "road", name: "Road", rows: ROWS, ...fields });
  return table;
}

describe.each(Object.values(games).filter((game) => game.tabletop))("$title", (game) => {
  it("rolls a table and the dice in its row, for the Magister alone", () => {
    const table = createTable(game);
    table.sendAsMagister(ROLL, 6, 3, 4);
    expect(table.getLogText().slice(1)).toEqual(["Road: 7 wolves", "d6: 6 · 2d6: 3, 4 → 7"]);
    expect(table.log(MAGISTER).at(-1)).toMatchObject({ realDice: true, lines: [{ dice: [{ sides: 6, face: 6 }] }] });
    for (const seat of ["Luca", SCREEN])
      expect(JSON.stringify([table.view(seat), table.log(seat)])).not.toMatch(/road|wolves/i);
  });

  it("logs a roll for everyone if the table or that roll is public", () => {
    const table = createTable(game, { isPublic: true });
    table.sendAsMagister(ROLL, 1);
    table.sendAsMagister({ ...ROLL, isPublic: false }, 2);
    expect(table.getLogText("Luca").slice(1)).toEqual(["Road: A pedlar", "d6: 1"]);
    const secretTable = createTable(game);
    secretTable.sendAsMagister({ ...ROLL, isPublic: true }, 1);
    expect(secretTable.getLogText(SCREEN)).toContain("Road: A pedlar");
  });

  it("shares a result once, without the table's name, and retracts it on undo", () => {
    const table = createTable(game);
    expect(table.expectRefusal(MAGISTER, SHARE)).toBe("“Road” has not been rolled yet.");
    const { id } = table.sendAsMagister(ROLL, 6, 1, 1);
    table.sendAsMagister({ ...SHARE, result: id });
    expect(table.getLogText("Luca").slice(1)).toEqual(["2 wolves"]);
    expect(table.expectRefusal(MAGISTER, SHARE)).toBe("Everyone has already seen that result.");
    table.sendAsMagister({ type: "undo" });
    expect(JSON.stringify(table.log("Luca"))).not.toContain("wolves");
    expect(table.view(MAGISTER)["rollResult/road"]).toMatchObject({ id, isPublic: false });
  });

  it("refuses to share a result that a later roll has replaced", () => {
    const table = createTable(game);
    const { id } = table.sendAsMagister(ROLL, 1);
    table.sendAsMagister(ROLL, 2);
    expect(table.expectRefusal(MAGISTER, { ...SHARE, result: id })).toContain("rolled again");
  });

  it("refuses a player alike for a table that exists and one that does not", () => {
    const table = createTable(game, { isPublic: true });
    for (const command of [ROLL, SHARE])
      expect(table.expectRefusal("Luca", command)).toBe(table.expectRefusal("Luca", { ...command, table: "Sea" }));
  });

  it("requests the missing real dice, and refuses a face that the die lacks", () => {
    const table = createTable(game);
    expect(table.send(MAGISTER, ROLL, { dice: [] })).toMatchObject({ needsDice: [6] });
    expect(table.send(MAGISTER, ROLL, { dice: [6, 2] })).toMatchObject({ needsDice: [6] });
    expect(table.expectRefusal(MAGISTER, ROLL, 7)).toContain("7");
  });

  it("discards the result of a deleted table", () => {
    const table = createTable(game);
    table.sendAsMagister(ROLL);
    table.sendAsMagister({ type: "throwAway", kind: "rollTable", paper: "Road" });
    expect(JSON.stringify(table.view(MAGISTER))).not.toContain("rollResult");
    expect(table.expectRefusal(MAGISTER, ROLL)).toBe("The binder has no roll table called “Road”.");
  });
});

it("selects each row on as many faces as its weight", async () => {
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 6 }), (weights) => {
    const table = createTable(games.espresso, { rows: weights.map((weight, index) => ({ text: `${index}`, weight })) });
    const expected = weights.flatMap((weight, index) => Array(weight).fill(`${index}`));
    const actual = expected.map((_text, index) => {
      table.sendAsMagister(ROLL, index + 1);
      return table.table.rollResults["rollTable/road"].text.params.text;
    });
    expect(actual).toEqual(expected);
  });
  await fc.assert(property, { numRuns: 30 });
});

it.each([
  ["2d6 wolves", ["2d6"]],
  ["d20 coins, then 1d4 + 1 rats.", ["d20", "1d4 + 1"]],
  ["3D6x10 crowns (4d6kh3)", ["3D6x10", "4d6kh3"]],
  ["Lose 1d6!", ["1d6"]],
  ["1d6 - 2 of them sleep", ["1d6"]],
  ["R2D2 hides in D4 with guard2, 1d0 and 999d6", []],
])("finds the dice notation in %j", (text, expected) => {
  const rolls = rollInlineDice(
    text,
    createSourceDice(() => 1),
  );
  expect(rolls.map(({ notation }) => notation)).toEqual(expected);
});

it("substitutes each total for its own notation, even if one notation contains another", () => {
  const table = createTable(games.espresso, { rows: [{ text: "1d6+2 rats, 1d6 bats and 1d6 owls" }] });
  table.sendAsMagister(ROLL, 1, 6, 2, 3);
  expect(table.getLogText()).toContain("Road: 8 rats, 2 bats and 3 owls");
});
