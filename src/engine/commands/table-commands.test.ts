import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { EspressoTestTable } from "../../games/espresso/testing/test-table.ts";
import { LIMITS } from "../limits.ts";
import { TABLE_COMMAND_TYPES } from "./table-commands.ts";

it("shares no command type with any game", () => {
  const types = Object.values(games).flatMap(({ commands }) => commands.options.map(({ shape }) => shape.type.value));
  expect(types.filter((type) => TABLE_COMMAND_TYPES.has(type))).toEqual([]);
});

describe("a free roll", () => {
  it("logs the total for everyone, and displays the kept dice", () => {
    const table = new EspressoTestTable();
    table.send("ann", { type: "rollDice", text: "3d6k2-9 luck" }, { dice: [1, 4, 3] });
    expect(table.getLogText("bob").at(-2)).toBe("ann rolls 3d6k2-9 (luck): −2");
    expect(table.log("bob").at(-1)).toMatchObject({ realDice: true, lines: [{ dice: [{ face: 4 }, { face: 3 }] }] });
  });

  it.each([
    ["ann", { secret: true }, ["ann", "magister"]],
    ["magister", { secret: true }, ["magister"]],
    ["ann", { to: "bob" }, ["ann", "bob"]],
    ["ann", { to: "bob", secret: true }, ["ann", "magister"]],
    ["magister", { to: "bob", secret: true }, ["magister"]],
    ["ann", { to: "departed", secret: true }, ["ann", "magister"]],
  ])("by %s with %j is visible only to %j", (seat, fields, expectedSeats) => {
    const table = new EspressoTestTable();
    const seats = ["ann", "bob", "magister"];
    const viewsBefore = seats.map((otherSeat) => table.serializeVisibleData(otherSeat));
    table.sendAs(seat, { type: "rollDice", text: "d20", ...fields });
    expect(seats.filter((otherSeat, index) => table.serializeVisibleData(otherSeat) !== viewsBefore[index])).toEqual(
      expectedSeats,
    );
    expect(
      table
        .log(seat)
        .at(-1)
        .lines[0].recipients.map(({ seat }) => seat)
        .toSorted(),
    ).toEqual(expectedSeats);
  });

  it("is refused for a recipient who has left", () => {
    expect(new EspressoTestTable().expectRefusal("ann", { type: "rollDice", text: "d20", to: "departed" })).toMatch(
      /Nobody at this table/,
    );
  });

  it("logs the labels of its parts, and advantage", () => {
    const table = new EspressoTestTable();
    table.send("ann", { type: "rollDice", text: "d20 base + d4 bless, attack with advantage" }, { dice: [4, 15, 2] });
    expect(table.getLogText("bob").slice(-2)).toEqual([
      "ann rolls d20 base + d4 bless adv (attack): 17",
      expect.stringMatching(/4 \(dropped\), 15, 2 · base = 15, bless = 2/),
    ]);
  });

  it("is refused with the offset of the error", () => {
    expect(new EspressoTestTable().expectRefusal("ann", { type: "rollDice", text: "2d6+d1!" })).toMatch(
      /character 5: this can never stop/,
    );
  });
});

describe("chat", () => {
  it("is visible to everyone, verbatim", () => {
    const table = new EspressoTestTable();
    table.sendAs("ann", { type: "say", text: "<b>{hi}</b>" });
    for (const seat of ["ann", "bob", "magister"]) expect(table.getLogText(seat).at(-1)).toBe("ann: <b>{hi}</b>");
  });

  it("restricts a whisper to its two seats, excluding the Magister", () => {
    const table = new EspressoTestTable();
    const viewsBefore = table.serializeVisibleData("magister");
    table.sendAs("ann", { type: "say", text: "Run", to: "bob" });
    for (const seat of ["ann", "bob"]) expect(table.getLogText(seat).at(-1)).toBe("ann whispers to bob: Run");
    expect(table.log("bob").at(-1).lines[0].private).toBe(true);
    expect(table.serializeVisibleData("magister")).toBe(viewsBefore);
  });

  it.each([
    [/cannot be empty/, { text: " \n" }],
    [/at most 2,000/, { text: "x".repeat(2001) }],
    [/control character/, { text: "\u001b[2J" }],
    [/Nobody at this table/, { text: "Hi", to: "cat" }],
  ])("is refused with %s", (reason, fields) => {
    expect(new EspressoTestTable().expectRefusal("ann", { type: "say", ...fields })).toMatch(reason);
  });
});

describe("options", () => {
  it("start as the standard rules, change one at a time, and can be undone", () => {
    const table = new EspressoTestTable();
    const defaults = {
      points: 10,
      freeGear: false,
      shopOnly: false,
      actionPenalties: [0, -2, -3],
      fewestSuccesses: 0,
      edition: "16.08",
    };
    table.sendAsMagister({ type: "setOptions", options: { points: 15 } });
    table.sendAsMagister({ type: "setOptions", options: { freeGear: true } });
    expect(table.view("ann").options).toEqual({ ...defaults, points: 15, freeGear: true });
    table.sendAsMagister({ type: "undo" });
    table.sendAsMagister({ type: "undo" });
    expect(table.view("ann").options).toEqual(defaults);
  });

  it.each([
    [{ points: 2 }, /at least 3/],
    [{ points: 25 }, /at most 24/],
    [{ fewestSuccesses: 2 }, /one of 0, 1/],
    [{ actionPenalties: [0, -1] }, /actionPenalties/],
    [{ speed: 1 }, /not a known key/],
  ])("refuse %j", (options, reason) => {
    expect(new EspressoTestTable().expectRefusal("magister", { type: "setOptions", options })).toMatch(reason);
  });
});

describe("seats", () => {
  it.each(["ann", "magister"])("refuses to join as the existing seat %s", (seat) => {
    expect(new EspressoTestTable().join(seat)).toHaveProperty("refused.key", "refusal.nameTaken");
  });

  it("cannot be added while the table is locked or full", () => {
    const table = new EspressoTestTable();
    table.sendAsMagister({ type: "configure", locked: true });
    expect(table.join("cat")).toHaveProperty("refused.key", "refusal.locked");
    table.sendAsMagister({ type: "configure", locked: false });
    for (let seat = 2; seat < LIMITS.players; seat++) expect(table.join(`p${seat}`)).not.toHaveProperty("refused");
    expect(table.join("cat")).toHaveProperty("refused.key", "refusal.tableFull");
  });

  it("refuse commands from an unknown or removed seat", () => {
    const table = new EspressoTestTable();
    table.sendAsMagister({ type: "removeSeat", seat: "bob" });
    for (const seat of ["bob", "cat"])
      expect(table.expectRefusal(seat, { type: "say", text: "Hi" })).toMatch(/Nobody at/);
  });

  it.each([
    { type: "configure", locked: true },
    { type: "setOptions", options: {} },
    { type: "removeSeat", seat: "bob" },
  ])("restrict $type to the Magister", (command) => {
    expect(new EspressoTestTable().expectRefusal("ann", command)).toMatch(/Only the person who runs/);
  });
});
