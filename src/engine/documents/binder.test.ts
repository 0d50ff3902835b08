import { describe, expect, it } from "vitest";
import { games } from "../../games/all.ts";
import { getDemoCommands } from "../../server/packs/testing/default-content.ts";
import { cloneAsJson } from "../../util/json-clone.ts";
import { MAGISTER } from "../audience.ts";
import { LIMITS } from "../limits.ts";
import { TestTable } from "../testing/test-table.ts";

const listFragments = (table, seat, kind) =>
  Object.entries(table.view(seat)).flatMap(([key, value]) => (key.startsWith(`${kind}/`) ? [value] : []));
const listNames = (table, seat, kind) => listFragments(table, seat, kind).map(({ name }) => name);

function createDemoTable(game) {
  const table = new TestTable(game, ["Luca"]);
  for (const command of getDemoCommands(game.id)) table.sendAsMagister(command);
  return table;
}

describe.each(Object.values(games).filter((game) => game.tabletop))("$title", (game) => {
  const castKey = game.id === "cappuccino" ? "extras" : "npcs";

  it("saves any character in play to the library, and restores it unchanged", () => {
    const table = createDemoTable(game);
    for (const { id } of [...table.state.characters]) {
      table.sendAsMagister({ type: "fileFromPlay", who: id });
      const { design } = [...table.personal.values()].at(-1);
      table.sendAsMagister({ type: "addNpcs", character: design });
      const copy = game.tabletop.getDesign(table.state, table.state.characters.at(-1).id);
      expect(cloneAsJson({ ...copy, name: "" })).toEqual(
        cloneAsJson({ ...game.tabletop.getDesign(table.state, id), name: "" }),
      );
    }
    expect(listNames(table, MAGISTER, "libraryNpc").length).toBeGreaterThan(2);
  });

  it("prepares a scene without changing the game state, and opens it in one undoable entry", () => {
    const table = createDemoTable(game);
    const character = { ...game.tabletop.getDesign(table.state, table.state.characters[0].id), name: "Warden" };
    const stateBefore = cloneAsJson([table.state, table.table.last]);
    const cast = [{ character, count: 2, hidden: false }, { character: { ...character, name: "Spy" } }];
    table.sendAsMagister({ type: "prepareScene", scene: { name: "Crypt", notes: "A trap", [castKey]: cast } });
    expect([table.state, table.table.last]).toEqual(stateBefore);

    table.sendAsMagister({ type: "openPrepared", scene: "crypt" });
    expect(table.view("Luca").setting.name).toBe("Crypt");
    expect(listNames(table, "Luca", "token")).toEqual(expect.arrayContaining(["Warden 1", "Warden 2"]));
    expect(JSON.stringify([table.view("Luca"), table.log("Luca")])).not.toMatch(/Spy|A trap/);
    expect(table.view(MAGISTER).notes).toBe("A trap");

    table.sendAsMagister({ type: "fileNpc", character });
    table.sendAsMagister({ type: "undo" });
    expect([table.state, table.table.last]).toEqual(stateBefore);
    expect([listNames(table, MAGISTER, "prepared"), listNames(table, MAGISTER, "libraryNpc")]).toEqual([
      ["Crypt"],
      ["Warden"],
    ]);
  });
});

describe("the binder", () => {
  const guard = { name: "Guard", corpus: 3, celeritas: 3, animus: 1 };
  const createEspressoTable = () => new TestTable(games.espresso, ["Luca"]);

  it("refuses a design that the game would refuse in play, with the reason", () => {
    const table = createEspressoTable();
    const getPrepareRefusal = (scene) => table.expectRefusal(MAGISTER, { type: "prepareScene", scene });
    expect(getPrepareRefusal({ notes: "No name" })).toBe("name is missing.");
    expect(getPrepareRefusal({ name: "Crypt", extras: [] })).toBe("“extras” is not a known key.");
    expect(getPrepareRefusal({ name: "Crypt", things: [{ name: "Key", at: { x: 1, y: 1 } }] })).toMatch(/grid/);
    expect(table.expectRefusal(MAGISTER, { type: "fileNpc", character: { name: "Guard" } })).toMatch(
      /corpus is missing/,
    );
    expect(table.expectRefusal(MAGISTER, { type: "fileItem", item: { name: "Axe", bonus: "a lot" } })).toMatch(
      /bonus must/,
    );
    expect(table.expectRefusal(MAGISTER, { type: "openPrepared", scene: "Crypt" })).toMatch(/no scene called “Crypt”/);
    expect(table.personal.size).toBe(0);
  });

  it("returns the same refusal to a player whether or not the document exists", () => {
    const table = createEspressoTable();
    table.sendAsMagister({ type: "prepareScene", scene: { name: "Crypt" } });
    for (const name of ["Crypt", "Nowhere"]) {
      for (const command of [
        { type: "openPrepared", scene: name },
        { type: "throwAway", kind: "scene", paper: name },
        { type: "showHandout", handout: name, to: "everyone" },
        { type: "writePrivateNote", who: name, text: "" },
        { type: "fileFromPlay", who: name },
      ])
        expect(table.expectRefusal("Luca", command)).toBe("Only the person who runs the table can do that.");
    }
  });

  it("strips the number from a saved NPC's name, and overwrites only by id", () => {
    const table = createEspressoTable();
    table.sendAsMagister({ type: "addNpcs", character: guard, count: 2 });
    table.sendAsMagister({ type: "fileFromPlay", who: "Guard 2" });
    table.sendAsMagister({ type: "fileNpc", id: "second", character: guard });
    table.sendAsMagister({ type: "fileNpc", id: "second", character: { ...guard, corpus: 9 } });
    const libraryEntries = listFragments(table, MAGISTER, "libraryNpc").map(({ name, design }) => [
      name,
      design.corpus,
    ]);
    expect(libraryEntries).toEqual([
      ["Guard", 3],
      ["Guard (2)", 9],
    ]);
  });

  it("stores documents outside the log, so that deletion leaves no copy", () => {
    const table = createEspressoTable();
    table.sendAsMagister({ type: "prepareScene", scene: { name: "Crypt" } });
    table.sendAsMagister({ type: "throwAway", kind: "scene", paper: "Crypt" });
    expect(JSON.stringify([table.entries, table.table, [...table.personal]])).not.toContain("Crypt");
  });

  it("refuses a new document at the limit, but accepts an update", () => {
    const table = createEspressoTable();
    const buildWriteCommand = (id) => ({ type: "writeHandout", id: `${id}`, name: "Letter" });
    for (let id = 0; id < LIMITS.binderShelf; id++) table.sendAsMagister(buildWriteCommand(id));
    expect(table.expectRefusal(MAGISTER, buildWriteCommand("more"))).toMatch(/at most 2,000 handouts/);
    table.sendAsMagister(buildWriteCommand(0));
  });

  it("preserves a private note when its character is removed and the removal is undone", () => {
    const table = createEspressoTable();
    table.sendAsMagister({ type: "addNpcs", character: guard });
    table.sendAsMagister({ type: "writePrivateNote", who: "Guard", text: "Bribed" });
    table.sendAsMagister({ type: "remove", who: "Guard" });
    table.sendAsMagister({ type: "undo" });
    expect(table.view(MAGISTER)[`privateNote/${table.state.characters[0].id}`]).toBe("Bribed");
  });

  it("has no items in ARC, and is unavailable at a live event", () => {
    expect(new TestTable(games.arc).expectRefusal(MAGISTER, { type: "fileItem", item: {} })).toBe(
      "This game has no items.",
    );
    const liveTable = new TestTable(games["moka-live"]);
    for (const command of [{ type: "writeHandout", name: "Letter" }, { type: "pauseTable" }])
      expect(liveTable.expectRefusal(MAGISTER, command)).toMatch(/live event/);
  });
});
