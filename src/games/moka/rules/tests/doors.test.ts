import { expect, it } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import { createDungeon, createSegment, createTwoRooms } from "../../../ars/tabletop/testing/dungeon.ts";
import { BRUNO, ELIKKI, GUARD, MokaTestTable } from "../../testing/test-table.ts";

const TARGET = { target: "Oak door" };
const SHOT = { ...TARGET, kind: "ranged" };

function createTable(grid, x = 3, y = 2) {
  const table = new MokaTestTable();
  table.sendAsMagister({ type: "openScene", grid });
  return table.addHero(ELIKKI, "ann", { x, y });
}

const getDoor = (table) => table.view("ann").doors[0];

it("wears a door down, with help, and breaks it open for good", () => {
  const table = createTable(createTwoRooms({ state: "locked", size: 4, material: "Glass" }));
  table.addHero(BRUNO, "bob", { x: 2, y: 2 });
  table.sendAction("Elikki", "attack", TARGET, 40);
  expect(table.getLogText("bob").at(-1)).toBe("The door at D3 takes 5 damage, and has 35 hit points left.");
  table.sendAction("Bruno", "help", { ally: "Elikki" }, 20);
  expect(table.getLogText("bob").at(-1)).toMatch("25 hit points left");
  table.sendAction("Elikki", "attack", TARGET, 20);
  expect(getDoor(table)).toMatchObject({ state: "open", broken: true });
  expect(table.getActionRefusal("Elikki", "closeDoor", { door: "Oak door" })).toMatch("broken");
  expect(table.getActionRefusal("Elikki", "attack", TARGET)).toBe("That door is open.");

  table.sendAsMagister({ type: "setDoor", door: "Oak door", state: "closed" });
  table.sendAction("Elikki", "attack", TARGET, 40);
  expect(table.getLogText("bob").at(-1)).toMatch("35 hit points left");
});

it("keeps a door's damage when the map is edited", () => {
  const grid = createTwoRooms();
  const table = createTable(grid);
  table.sendAction("Elikki", "attack", TARGET, 40);
  table.sendAsMagister({ type: "describeScene", grid: { ...grid, theme: "cave" }, keepDoors: ["4,2:4,3"] });
  table.sendAction("Elikki", "attack", TARGET, 40);
  expect(table.getLogText("ann").at(-1)).toMatch("115 hit points left");
});

it("strikes a door from beside it, and shoots it with sight", () => {
  const grid = createTwoRooms();
  grid.walls.push(createSegment(0, 4, 3, 4));
  const table = createTable(grid, 0, 2);
  expect(table.getActionRefusal("Elikki", "attack", TARGET)).toBe("Elikki must be beside Oak door.");
  expect(table.rollTest("Elikki", "attack", SHOT, 2).succeeded).toBe(true);
  expect(createTable(grid, 0, 5).getActionRefusal("Elikki", "attack", SHOT)).toMatch("cannot see Oak door");
});

it("refuses a secret or unexplored door exactly as a missing target", () => {
  const getRefusal = (grid, x, seat) =>
    createTable(grid, x, 4).send(seat, { type: "attack", who: "Elikki", target: "Panel" });
  const unexploredGrid = createDungeon();
  unexploredGrid.doors[1].secret = false;
  const expected = getRefusal(createDungeon(false), 7, "ann");
  expect(expected.refused).toBeDefined();
  for (const seat of ["ann", MAGISTER]) expect(getRefusal(createDungeon(), 7, seat)).toEqual(expected);
  expect(getRefusal(unexploredGrid, 0, "ann")).toEqual(expected);
});

it("refuses a door of an unknown material", () => {
  const grid = createTwoRooms({ material: "cheese" });
  expect(JSON.stringify(new MokaTestTable().send(MAGISTER, { type: "openScene", grid }))).toMatch(
    "moka.fault.material",
  );
});

it("has an NPC break a locked door, but only if there is no other way", () => {
  function listTurnEventTypes(grid) {
    const table = createTable(grid, 0, 0).addNpc({ ...GUARD, celeritas: 60 }, { at: { x: 4, y: 2 } });
    table.sendAsMagister({ type: "startFight" });
    const { events } = table.send(MAGISTER, { type: "playTurn", who: "Guard" });
    return events.flatMap(({ type, purpose }) => (type === "moved" ? type : (purpose?.door ?? [])));
  }
  const grid = createTwoRooms({ state: "locked" });
  expect(listTurnEventTypes(grid)).toEqual(["Oak door", "Oak door", "Oak door"]);
  expect(listTurnEventTypes({ ...grid, walls: grid.walls.slice(0, 1) })).not.toContain("Oak door");
});
