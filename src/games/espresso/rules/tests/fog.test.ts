import { expect, test } from "vitest";
import { listRuns } from "../../../../map/space-set.ts";
import { createSegment, createTwoRooms } from "../../../ars/tabletop/testing/dungeon.ts";
import { BRUTE, EspressoTestTable, ROGAR } from "../../testing/test-table.ts";

const createSpace = (x, y) => ({ x, y });
const DOOR = { door: "Oak door" };

function createTable(grid = createTwoRooms(), heroSpace = createSpace(3, 2)) {
  const table = new EspressoTestTable();
  table.sendAsMagister({ type: "openScene", grid: { ...grid, fog: true } });
  return table.addHero(ROGAR, "ann", heroSpace);
}

const countSpaces = (table, key) => listRuns(table.view("bob")[key]).reduce((sum, { width }) => sum + width, 0);

test("a hero explores its room, and what it no longer sees stays explored", () => {
  const table = createTable(createTwoRooms(), createSpace(1, 1));
  expect(countSpaces(table, "explored")).toBe(24);
  expect(table.getActionRefusal("Rogar", "move", { to: createSpace(5, 2) })).toMatch(/unexplored/);
  table.sendAction("Rogar", "move", { to: createSpace(3, 2) });
  table.sendAction("Rogar", "openDoor", DOOR);
  const exploredCount = countSpaces(table, "explored");
  table.sendAction("Rogar", "closeDoor", DOOR);
  expect(exploredCount).toBeGreaterThan(24);
  expect([countSpaces(table, "explored"), countSpaces(table, "visible")]).toEqual([exploredCount, 24]);
});

test("a player can undo a move only if it explored nothing", () => {
  const table = createTable(createTwoRooms({ state: "open" }), createSpace(0, 0));
  table.sendAction("Rogar", "move", { to: createSpace(3, 2) });
  expect(table.expectRefusal("ann", { type: "undo" })).toBeTruthy();
  table.sendAction("Rogar", "move", { to: createSpace(2, 2) });
  table.sendAs("ann", { type: "undo" });
  expect(table.getCharacter("Rogar").at).toEqual(createSpace(3, 2));
});

test("a creature is sent only while it is visible, under a name that tells of no others", () => {
  const table = createTable()
    .addNpc(BRUTE, { count: 2, at: createSpace(4, 5) })
    .addNpc(BRUTE, { at: createSpace(7, 2) });
  table.sendAsMagister({ type: "addThing", name: "Crown", at: createSpace(6, 2), hidden: false });
  expect(table.serializeVisibleData("ann")).not.toMatch(/Brute|Crown/);
  table.sendAction("Rogar", "openDoor", DOOR);
  expect(table.getTurnOrder("ann")).toEqual(["Rogar", "Brute"]);
  table.sendAction("Rogar", "closeDoor", DOOR);
  expect(JSON.stringify(table.view("ann"))).not.toContain("Brute");
  expect(JSON.stringify(table.view("ann"))).toContain("Crown");
});

test("a foe that leaves the party's sight keeps its turns, and one that was never seen has none", () => {
  const table = createTable(createTwoRooms({ state: "open" }), createSpace(0, 2))
    .addNpc(BRUTE, { at: createSpace(5, 2) })
    .addNpc({ ...BRUTE, name: "Sleeper" }, { at: createSpace(7, 5) })
    .startFight()
    .passTurns();
  table.sendAction("Brute", "move", { to: createSpace(5, 0) });
  expect(table.activeName).toBe("Brute");
  expect(table.view("ann").scene.fight).toEqual({ round: 1, turn: null, spent: 0 });
  expect(table.serializeVisibleData("ann")).not.toContain("F1");
  expect(table.passTurns().activeName).toBe("Rogar");
  expect(table.passTurns().activeName).toBe("Brute");
  table.sendAsMagister({ type: "damage", who: "Brute", amount: 99 });
  expect(table.state.fight).toBeNull();
  expect(table.serializeVisibleData("ann")).not.toMatch(/Sleeper|Hide/);
});

test("outside a fight, a move stops when a foe comes into view, and explores no further", () => {
  const createAmbush = () =>
    createTable(createTwoRooms({ state: "open" }), createSpace(3, 0)).addNpc(BRUTE, { at: createSpace(7, 2) });
  const table = createAmbush();
  table.sendAction("Rogar", "move", { to: createSpace(3, 5) });
  expect(table.getCharacter("Rogar").at).toEqual(createSpace(3, 2));
  expect(table.getTurnOrder("ann")).toContain("Brute");

  const fight = createAmbush().startFight();
  fight.sendAction("Rogar", "move", { to: createSpace(3, 3) });
  expect(fight.getCharacter("Rogar").at).toEqual(createSpace(3, 3));
  expect(countSpaces(fight, "explored")).toBeGreaterThanOrEqual(countSpaces(table, "explored"));
});

test("a hidden NPC stays hidden in plain sight, and revealing one in the fog shows nothing yet", () => {
  const table = createTable().addNpc(BRUTE, { at: createSpace(7, 2), hidden: true });
  table.addNpc({ ...BRUTE, name: "Lurker" }, { at: createSpace(6, 2) });
  table.sendAsMagister({ type: "reveal", who: ["Brute"] });
  table.sendAsMagister({ type: "hide", who: "Lurker" });
  expect(table.serializeVisibleData("ann")).not.toMatch(/Brute|Lurker/);
  table.sendAction("Rogar", "openDoor", DOOR);
  expect(table.getTurnOrder("ann")).toEqual(["Rogar", "Brute"]);
});

test("with no walls, only the Magister's painting and the heroes' own spaces are explored", () => {
  const table = createTable({ width: 8, height: 6 }).addNpc(BRUTE, { at: createSpace(7, 2) });
  expect(countSpaces(table, "explored")).toBe(1);
  table.sendAsMagister({ type: "paintFog", areas: [{ x: 0, y: 2, width: 20, height: 1 }], explored: true });
  expect([countSpaces(table, "visible"), table.getTurnOrder("ann")]).toEqual([8, ["Rogar", "Brute"]]);
  table.sendAsMagister({ type: "paintFog", areas: [{ x: 0, y: 0, width: 8, height: 6 }], explored: false });
  expect([countSpaces(table, "explored"), table.getTurnOrder("ann")]).toEqual([1, ["Rogar"]]);
});

test("a new image starts unexplored, with the party at its start", () => {
  const createMap = (digit) => ({ picture: digit.repeat(32), x: 0, y: 0, width: 8, height: 6 });
  const table = createTable(createTwoRooms({}, { map: createMap("1") }));
  const grid = createTwoRooms({}, { map: createMap("2"), fog: true, start: createSpace(6, 1) });
  table.sendAsMagister({ type: "describeScene", grid });
  expect(listRuns(table.view("ann").explored).map(({ x }) => x)).toEqual([4, 4, 4, 4, 4, 4]);
  expect(table.serializeVisibleData("ann")).not.toMatch(/1{32}|2{32}/);
});

test("moving the start keeps the party where it is, unless every wall is new too", () => {
  const table = createTable();
  table.sendAsMagister({ type: "describeScene", grid: createTwoRooms({}, { fog: true, start: createSpace(6, 1) }) });
  expect(table.getCharacter("Rogar").at).toEqual(createSpace(3, 2));
  const grid = { width: 8, height: 6, fog: true, start: createSpace(7, 1), walls: [createSegment(6, 0, 6, 6)] };
  table.sendAsMagister({ type: "describeScene", grid });
  expect([table.getCharacter("Rogar").at, countSpaces(table, "explored")]).toEqual([createSpace(7, 1), 12]);
});

test("a wall is sent only as far as it is explored", () => {
  const grid = createTwoRooms();
  const table = createTable({ ...grid, walls: [...grid.walls, createSegment(3, 0, 7, 1)] }, createSpace(1, 1));
  expect(table.view("ann")["walls/0-0"]).toEqual([
    createSegment(3, 0, 4, 0.25),
    createSegment(4, 0, 4, 2),
    createSegment(4, 3, 4, 6),
  ]);
});

test("a grid that restarts the scene moves the party to its start, and forgets what was explored", () => {
  const table = createTable();
  const grid = createTwoRooms({}, { fog: true, start: createSpace(6, 1) });
  table.sendAsMagister({ type: "describeScene", grid, restart: true });
  expect(table.getCharacter("Rogar").at).toEqual(createSpace(6, 1));
  expect(listRuns(table.view("ann").explored).map(({ x }) => x)).toEqual([4, 4, 4, 4, 4, 4]);
});
