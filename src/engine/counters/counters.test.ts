import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { cloneAsJson } from "../../util/json-clone.ts";
import { MAGISTER, SCREEN } from "../audience.ts";
import { replayEntries, SNAPSHOT_INTERVAL } from "../log/replay.ts";
import { createEmptyTable } from "../table-state.ts";
import { TestTable } from "../testing/test-table.ts";

const getValue = (table, seat = MAGISTER) => table.view(seat)["counterValue/alarm"];
const changeAlarm = (table, amount) => table.sendAsMagister({ type: "changeCounter", counter: "Alarm", amount });
const writeAlarm = (table, fields) =>
  table.sendAsMagister({ type: "writeCounter", id: "alarm", name: "Alarm", ...fields });

describe.each(Object.values(games).filter((game) => game.tabletop))("$title", (game) => {
  function createTable(fields = {}) {
    const table = new TestTable(game, ["Luca"]);
    writeAlarm(table, fields);
    return table;
  }

  it("shows a public counter and its changes to every seat", () => {
    const table = createTable({ start: 1, max: 6, isPublic: true });
    changeAlarm(table, 1);
    changeAlarm(table, 1);
    for (const seat of [MAGISTER, "Luca", SCREEN]) expect(getValue(table, seat)).toBe(3);
    expect(table.getLogText("Luca").slice(1)).toEqual(["Alarm: 1 / 6", "Alarm: 1 → 2 / 6", "Alarm: 2 → 3 / 6"]);
  });

  it("sends players nothing of a secret counter until it is shown, and then only its value", () => {
    const table = createTable();
    changeAlarm(table, 5);
    changeAlarm(table, -7);
    table.sendAsMagister({ type: "undo" });
    for (const seat of ["Luca", SCREEN]) {
      expect(JSON.stringify(table.view(seat))).not.toMatch(/alarm/i);
      expect(table.getLogText(seat)).toEqual(["Luca joins the table."]);
    }
    table.sendAsMagister({ type: "showCounter", counter: "Alarm", isPublic: true });
    expect([getValue(table, "Luca"), table.getLogText("Luca").slice(1)]).toEqual([5, ["Alarm: 5"]]);
    table.sendAsMagister({ type: "showCounter", counter: "Alarm", isPublic: false });
    expect(JSON.stringify(table.view("Luca"))).not.toMatch(/alarm/i);
  });

  it("refuses a player alike for a secret counter and a nonexistent one", () => {
    const table = createTable();
    for (const command of [
      { type: "changeCounter", amount: 1 },
      { type: "setCounter", value: 1 },
      { type: "showCounter", isPublic: true },
    ])
      expect(table.expectRefusal("Luca", { ...command, counter: "Alarm" })).toBe(
        table.expectRefusal("Luca", { ...command, counter: "Nothing" }),
      );
  });

  it("stops a change at the range's bounds, and refuses one that has no room", () => {
    const table = createTable({ max: 6 });
    const expected = "“Alarm” goes from 0 to 6.";
    expect(table.expectRefusal(MAGISTER, { type: "changeCounter", counter: "alarm", amount: -1 })).toBe(expected);
    expect(table.expectRefusal(MAGISTER, { type: "setCounter", counter: "alarm", value: 7 })).toBe(expected);
    changeAlarm(table, 9);
    expect(getValue(table)).toBe(6);
    expect(table.expectRefusal(MAGISTER, { type: "writeCounter", name: "Doom", start: 7, max: 6 })).toBe(
      "The start, 7, is above the maximum, 6.",
    );
  });

  it("keeps the value out of the document, through an edit and a scene change", () => {
    const table = createTable({ max: 6 });
    table.sendAsMagister({ type: "openScene", id: "gate", name: "Gate" });
    changeAlarm(table, 2);
    table.sendAsMagister({ type: "openScene", name: "Yard" });
    changeAlarm(table, 2);
    table.sendAsMagister({ type: "openPrepared", scene: "gate" });
    writeAlarm(table, { start: 1, max: 8 });
    expect(getValue(table)).toBe(4);
    expect(table.personal.get("counter/alarm")).toEqual({ id: "alarm", name: "Alarm", start: 1, max: 8 });
    writeAlarm(table, { max: 3 });
    expect(getValue(table)).toBe(3);
  });

  it("undoes a change from a snapshot, and replays to the same value", () => {
    const table = createTable();
    for (let index = 0; index < SNAPSHOT_INTERVAL + 5; index++) changeAlarm(table, 1);
    table.sendAsMagister({ type: "undo" });
    expect(getValue(table)).toBe(SNAPSHOT_INTERVAL + 4);
    expect(replayEntries(game, createEmptyTable(game), cloneAsJson(table.entries))).toEqual(table.table);
  });

  it("discards the value of a deleted counter, which an undo does not restore", () => {
    const table = createTable({ start: 1 });
    changeAlarm(table, 2);
    changeAlarm(table, 2);
    table.sendAsMagister({ type: "throwAway", kind: "counter", paper: "Alarm" });
    table.sendAsMagister({ type: "undo" });
    expect([getValue(table), table.table.counterValues]).toEqual([undefined, {}]);
    writeAlarm(table, { start: 1 });
    expect(getValue(table)).toBe(1);
  });

  it("changes a default counter without storing it, and stores it when it is shown", () => {
    const table = new TestTable(game, ["Luca"]);
    table.personal.set("counter/alarm", { id: "alarm", name: "Alarm", isDefault: true });
    changeAlarm(table, 2);
    expect([getValue(table), table.personal.get("counter/alarm")]).toMatchObject([2, { isDefault: true }]);
    table.sendAsMagister({ type: "showCounter", counter: "alarm", isPublic: true });
    expect(getValue(table, "Luca")).toBe(2);
    expect(table.personal.get("counter/alarm")).toEqual({ id: "alarm", name: "Alarm", isPublic: true });
  });
});

it("lets a player undo their command after a secret counter has changed", () => {
  const table = new TestTable(games.espresso, ["Luca"]);
  writeAlarm(table, {});
  table.sendAs("Luca", { type: "createCharacter", character: { name: "Ada", corpus: 4, celeritas: 3, animus: 3 } });
  changeAlarm(table, 1);
  table.sendAs("Luca", { type: "undo" });
  expect([table.state.characters, getValue(table)]).toEqual([[], 1]);
});
