import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { MAGISTER, SCREEN } from "../audience.ts";
import { SAMPLE_DESIGNS } from "../testing/sample-designs.ts";
import { TestTable } from "../testing/test-table.ts";

const PLAYERS = ["anna", "bob", "cleo"];
const AIM = "Open the gate at midnight";

/** Creates a table where anna and bob share Ada. */
function createTable(gameId: string) {
  const table = new TestTable(games[gameId], PLAYERS);
  table.sendAs("anna", { type: "createCharacter", character: SAMPLE_DESIGNS[gameId].hero });
  table.sendAsMagister({ type: "setSecretAim", who: "Ada", secretAim: AIM });
  table.sendAsMagister({ type: "recast", who: "Ada", addPlayers: ["bob"] });
  return table;
}

const listAimReaders = (table) =>
  [MAGISTER, ...PLAYERS, SCREEN].filter((seat) => JSON.stringify(table.view(seat)).includes(AIM));

describe.each(Object.keys(SAMPLE_DESIGNS))("a shared hero in %s", (gameId) => {
  const writeBackground = { type: "writeBackground", who: "Ada", background: "From afar" };

  it("sends the same fragments to each of its players, and the private ones to nobody else", () => {
    const table = createTable(gameId);
    const [{ id }] = table.state.characters;
    const [first, second] = ["anna", "bob"].map((seat) =>
      Object.entries(table.view(seat)).filter(([key]) => key.endsWith(`/${id}`)),
    );
    expect(second).toEqual(first);
    expect(listAimReaders(table)).toEqual([MAGISTER, "anna", "bob"]);
    expect(table.getLogText("cleo").at(-1)).toBe("Ada is now played by anna and bob.");
  });

  it("accepts commands from its players only, and counts as the hero of each", () => {
    const table = createTable(gameId);
    table.sendAs("bob", writeBackground);
    expect(table.expectRefusal("cleo", writeBackground)).toMatch("Ada");
    expect(table.expectRefusal("bob", { type: "createCharacter", character: SAMPLE_DESIGNS[gameId].hero })).toMatch(
      "Ada",
    );
    table.expectRefusal("cleo", { type: "recast", who: "Ada", addPlayers: ["cleo"] });
  });

  it("is withheld from a player who is removed, and is reserved when the last one is", () => {
    const table = createTable(gameId);
    table.sendAsMagister({ type: "recast", who: "Ada", removePlayers: ["anna"] });
    expect(listAimReaders(table)).toEqual([MAGISTER, "bob"]);
    table.expectRefusal("anna", writeBackground);
    expect(table.expectRefusal(MAGISTER, { type: "recast", who: "Ada", removePlayers: ["anna"] })).toBe(
      "anna does not play Ada.",
    );
    table.sendAsMagister({ type: "recast", who: "Ada", removePlayers: ["bob"] });
    expect(table.state.characters).toMatchObject([{ seat: null, reserved: true }]);
  });

  it("stays with a partner when the first player's seat is removed", () => {
    const table = createTable(gameId);
    table.sendAsMagister({ type: "removeSeat", seat: "anna" });
    expect(table.expectRefusal("cleo", { type: "claimCharacter", who: "Ada" })).toBe("Ada is not free to take.");
    table.sendAs("bob", writeBackground);
  });
});

describe("concurrent commands for a shared hero", () => {
  function createTableWithRoll() {
    const table = createTable("espresso");
    return { table, command: { type: "test", who: table.state.characters[0].id, attitude: "animus" } };
  }

  it("apply once if two players send them from the same view", () => {
    const { table, command } = createTableWithRoll();
    for (const [first, second] of [
      ["anna", "bob"],
      ["bob", "anna"],
    ]) {
      const seen = table.view(second);
      expect(table.send(first, command, { seen: table.view(first) })).not.toHaveProperty("refused");
      expect(table.send(second, command, { seen })).toEqual({
        refused: { key: "refusal.stale", params: { kind: "partner" } },
      });
    }
  });

  it("all apply if one player sends them", () => {
    const { table, command } = createTableWithRoll();
    const seen = table.view("anna");
    for (let count = 0; count < 3; count++) expect(table.send("anna", command, { seen })).not.toHaveProperty("refused");
    expect(table.view("cleo")).not.toHaveProperty(["revision/partner/bob"]);
  });

  it("give an ARC test to the first player who chooses, with cards from that player's hand", () => {
    const table = createTable("arc");
    table.sendAsMagister({ type: "setOptions", options: { randomiser: "cards" } });
    table.sendAs("anna", { type: "declare", who: "Ada", text: "I leap" });
    const panel = table.state.panels[0].id;
    table.sendAsMagister({ type: "rule", panel, attribute: "Physique" });
    table.sendAs("bob", { type: "playCards", panel, cards: [1] });
    expect(table.expectRefusal("anna", { type: "playCards", panel, cards: [1] })).toMatch("bob");
    const [annasHand, bobsHand] = ["anna", "bob"].map((seat) => table.view(seat)[`hand/${seat}`]);
    table.sendAsMagister({ type: "playCards", panel, cards: [] });
    expect(table.view("anna")["hand/anna"]).toEqual(annasHand);
    expect(table.state.pack.discards).toEqual([bobsHand[0]]);
  });
});

describe.each(Object.keys(SAMPLE_DESIGNS))("the name of a hero in %s", (gameId) => {
  const { hero } = SAMPLE_DESIGNS[gameId];

  it("is numbered if another hero has it, in any case", () => {
    const table = new TestTable(games[gameId]);
    for (const name of ["Ada", "ADA", "ada"])
      table.sendAsMagister({ type: "createCharacter", character: { ...hero, name } });
    expect(table.state.characters.map(({ name }) => name)).toEqual(["Ada", "ADA 2", "ada 3"]);
  });

  it("cannot be changed to that of another hero", () => {
    const table = createTable(gameId);
    table.sendAs("cleo", { type: "createCharacter", character: { ...hero, name: "Bea" } });
    expect(table.expectRefusal(MAGISTER, { type: "recast", who: "Bea", name: "ADA" })).toMatch("already a hero called");
    table.sendAsMagister({ type: "recast", who: "Bea", name: "BEA" });
  });
});
