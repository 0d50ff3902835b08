import { describe, expect, it, vi } from "vitest";
import { games } from "../../games/all.ts";
import { addDefaultDocuments } from "../../server/packs/shipped.ts";
import { getDefaultContent } from "../../server/packs/testing/default-content.ts";
import { MAGISTER } from "../audience.ts";
import { LIMITS } from "../limits.ts";
import { TestTable } from "../testing/test-table.ts";

const listFragments = (table, seat, kind) =>
  Object.entries(table.view(seat)).flatMap(([key, value]) => (key.startsWith(`${kind}/`) ? [value] : []));
const listNames = (table, seat, kind) =>
  listFragments(table, seat, kind)
    .map(({ name }) => name)
    .sort();

describe.each(Object.values(games).filter((game) => game.tabletop))("$title", (game) => {
  const [[hero], [npc], [item]] = ["heroes", "npcs", "items"].map((key) =>
    Object.values(getDefaultContent(game.id)[key]),
  );
  const createTable = () => new TestTable(game, ["Luca"]);
  async function createTableWithDefaults() {
    const table = createTable();
    await addDefaultDocuments(game.id, table.personal);
    return table;
  }

  it("shows a ready-made hero to the players, and its aim only to the Magister", () => {
    const table = createTable();
    table.sendAsMagister({
      type: "fileHero",
      id: "a",
      character: hero,
      icon: "archer",
      secretAim: "Flee",
      waive: true,
    });
    expect(table.view("Luca")["libraryHero/a"]).toEqual({ id: "a", name: hero.name, design: hero, icon: "archer" });
    expect([table.view("Luca")["heroAim/a"], table.view(MAGISTER)["heroAim/a"]]).toEqual([undefined, "Flee"]);
    table.sendAsMagister({ type: "throwAway", kind: "hero", paper: hero.name });
    expect(table.personal.size).toBe(0);
  });

  it("saves a list whole or not at all, and names the entry that it refuses", () => {
    const table = createTable();
    const command = {
      type: "fileEntries",
      heroes: [{ character: hero }],
      npcs: [{ character: npc }, { character: npc }],
    };
    const badCommand = { ...command, npcs: [{ character: npc }, { character: { name: "Blob" } }] };
    expect(table.expectRefusal(MAGISTER, badCommand)).toMatch(/^Entry 2 \(Blob\): .* is missing/);
    expect(table.expectRefusal("Luca", command)).toMatch(/Only the person who runs/);
    expect(table.personal.size).toBe(0);
    table.sendAsMagister(command);
    expect(listNames(table, MAGISTER, "libraryNpc")).toEqual([npc.name, `${npc.name} (2)`]);
    expect(listNames(table, "Luca", "libraryNpc")).toEqual([]);
  });

  it.runIf(item)("keeps an item secret unless it is for sale, and renames the secret one of two", () => {
    const table = createTable();
    table.sendAsMagister({ type: "fileItem", id: "secret", item });
    expect(listNames(table, "Luca", "libraryItem")).toEqual([]);
    table.sendAsMagister({ type: "fileItem", item, icon: "key", forSale: true });
    expect(listFragments(table, "Luca", "libraryItem")).toMatchObject([{ name: item.name, icon: "key" }]);
    expect(table.view(MAGISTER)["libraryItem/secret"].design.name).toBe(`${item.name} (2)`);
  });

  it("neither edits a default document nor counts its name as taken", async () => {
    const table = await createTableWithDefaults();
    const { id } = listFragments(table, MAGISTER, "libraryNpc").find(({ name }) => name === npc.name);
    for (const command of [
      { type: "fileNpc", id, character: npc },
      { type: "throwAway", kind: "npc", paper: npc.name },
      { type: "moveScene", scene: listFragments(table, MAGISTER, "prepared")[0].id },
    ])
      expect(table.expectRefusal(MAGISTER, command)).toMatch(/part of the built-in setting/);
    table.sendAsMagister({ type: "fileNpc", id: "own", character: npc });
    expect(table.view(MAGISTER)["libraryNpc/own"].name).toBe(npc.name);
    table.sendAsMagister({ type: "throwAway", kind: "npc", paper: npc.name });
    expect(["own", id].map((key) => table.personal.has(`libraryNpc/${key}`))).toEqual([false, true]);
  });

  it("drops the default documents when a world is described", async () => {
    const table = await createTableWithDefaults();
    table.sendAsMagister({ type: "fileNpc", id: "own", character: npc });
    table.sendAsMagister({ type: "describeWorld", name: "Marches", currency: "crowns" });
    expect([...table.personal.keys()].sort()).toEqual(["libraryNpc/own", "world/main"]);
    expect(table.view("Luca")["world/main"]).toEqual({ name: "Marches", currency: "crowns" });
  });

  it("keeps the default documents as the Magister's own on request", async () => {
    const table = await createTableWithDefaults();
    table.sendAsMagister({ type: "fileNpc", id: "own", character: npc });
    const keys = [...table.personal.keys()];
    table.sendAsMagister({ type: "describeWorld", name: "Marches", keepDefaults: true });
    expect([...table.personal.keys()]).toEqual(keys);
    expect(JSON.stringify([...table.personal])).not.toContain("isDefault");
    expect(table.view(MAGISTER)["libraryNpc/own"].name).toBe(npc.name);
    table.sendAsMagister({ type: "throwAway", kind: "npc", paper: `${npc.name} (2)` });
  });
});

describe("the library", () => {
  it("checks a hero by the house rules, unless the Magister waives them", () => {
    const table = new TestTable(games.espresso);
    const command = { type: "fileHero", id: "a", character: { name: "Ada", corpus: 5, celeritas: 5, animus: 2 } };
    expect(table.expectRefusal(MAGISTER, command)).toMatch(/12 .*10/);
    table.sendAsMagister({ ...command, waive: true });
    expect(table.personal.get("libraryHero/a").waive).toBe(true);
    table.sendAsMagister({ type: "setOptions", options: { points: 12 } });
    table.sendAsMagister(command);
    expect(table.personal.get("libraryHero/a")).not.toHaveProperty("waive");
  });

  it("reads the binder as often for a long list as for one entry, and applies the limit to the whole list", () => {
    const table = new TestTable(games.espresso);
    const scanSpy = vi.spyOn(table.personal, Symbol.iterator);
    const createCommand = (length) => ({
      type: "fileEntries",
      items: Array.from({ length }, () => ({ item: { name: "Nail" } })),
    });
    function countScans(command) {
      scanSpy.mockClear();
      table.sendAsMagister(command);
      return scanSpy.mock.calls.length;
    }
    const scanCount = countScans(createCommand(1));
    expect(scanCount).toBeGreaterThan(0);
    expect(countScans(createCommand(LIMITS.binderShelf - 2))).toBe(scanCount);
    expect(table.expectRefusal(MAGISTER, createCommand(2))).toMatch(/^Entry 2 \(Nail\): The binder holds at most/);
    const ids = [...table.personal.values()].map(({ id }) => id);
    expect(countScans({ type: "throwAway", kind: "item", paper: ids })).toBe(0);
    expect(table.personal.size).toBe(0);
  });
});
