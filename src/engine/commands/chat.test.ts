import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { MAGISTER } from "../audience.ts";
import { TestTable } from "../testing/test-table.ts";

function createTable(chat: string) {
  const table = new TestTable(games.espresso, ["anna", "bob"]);
  table.sendAsMagister({ type: "configure", chat });
  return table;
}

describe.each(["noWhispers", "off"])("chat that is set to %s", (chat) => {
  it("refuses a whisper or a private roll between players", () => {
    const table = createTable(chat);
    expect(table.expectRefusal("anna", { type: "say", text: "Psst", to: "bob" })).toMatch("off at this table");
    expect(table.expectRefusal("anna", { type: "rollDice", text: "d6", to: "bob" })).toMatch("Whispers");
  });

  it("does not restrict the Magister, who alone can change it", () => {
    const table = createTable(chat);
    table.sendAsMagister({ type: "say", text: "Psst", to: "bob" });
    table.sendAsMagister({ type: "rollDice", text: "d6 for luck" });
    table.expectRefusal("anna", { type: "configure", chat: "open" });
    table.sendAsMagister({ type: "configure", locked: true });
    expect(table.view("anna").table).toMatchObject({ chat });
    table.sendAsMagister({ type: "configure", chat: "open" });
    table.sendAs("anna", { type: "say", text: "Psst", to: "bob" });
  });
});

it("lets a player speak to all and whisper to the Magister while whispers are off", () => {
  const table = createTable("noWhispers");
  table.sendAs("anna", { type: "say", text: "Hello" });
  table.sendAs("anna", { type: "say", text: "Help", to: MAGISTER });
  expect(table.getLogText("bob").slice(-2)).toEqual(["Whispers between players are off.", "anna: Hello"]);
});

describe("chat that is off", () => {
  it("refuses every message, and accepts a plain roll", () => {
    const table = createTable("off");
    for (const to of [undefined, MAGISTER]) table.expectRefusal("anna", { type: "say", text: "Hello", to });
    table.sendAs("anna", { type: "rollDice", text: "4d6kh3 + 2" });
  });

  it.each([
    "d6 hello",
    "d6 # hello",
    "d6[hello]",
    "d6[hello] + 1",
    "{d6[hello], d8}kh1",
    "max(d6[hello], 2)",
    "(d4[hello])d6",
    "floor(d6[hello]/2)",
    "hello: d6",
  ])("lets no text through the roll %s", (text) => {
    const table = createTable("off");
    table.send("anna", { type: "rollDice", text });
    expect(JSON.stringify(table.log("bob"))).not.toContain("hello");
  });
});
