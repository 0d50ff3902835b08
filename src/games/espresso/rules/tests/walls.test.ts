import { expect, test } from "vitest";
import { MAGISTER } from "../../../../engine/audience.ts";
import { createSegment, createTwoRooms } from "../../../ars/tabletop/testing/dungeon.ts";
import { BRUTE, EspressoTestTable, MIRA, POTION, ROGAR } from "../../testing/test-table.ts";

const createSpace = (x, y) => ({ x, y });

function createTable(grid, heroSpace, hero = {}) {
  const table = new EspressoTestTable();
  table.sendAsMagister({ type: "openScene", grid });
  return table.addHero({ ...ROGAR, ...hero }, "ann", heroSpace);
}

const countSteps = (table, to) =>
  table.sendAction("Rogar", "move", { to }).events.find(({ type }) => type === "moved").spaces;
const getDoorState = (table) => table.view("ann").doors[0].state;
const DOOR = { door: "Oak door" };

test("a closed door blocks a move, a blow, a shot, a potion and a gift", () => {
  const table = createTable(createTwoRooms(), createSpace(3, 2), { items: [POTION] });
  expect(table.getActionRefusal("Rogar", "move", { to: createSpace(4, 2) })).toMatch(/no way there/);
  table.addNpc(BRUTE, { at: createSpace(4, 2) });
  expect(table.getActionRefusal("Rogar", "attack", { target: "Brute" })).toMatch(/wall or a door/);
  expect(table.getActionRefusal("Rogar", "attack", { target: "Brute", kind: "ranged" })).toMatch(/cannot see/);
  expect(table.getActionRefusal("Rogar", "use", { target: "Brute", item: "Potion" })).toMatch(/wall or a door/);
  expect(table.getActionRefusal("Rogar", "give", { to: "Brute", item: "Potion" })).toMatch(/wall or a door/);
  table.sendAction("Rogar", "openDoor", DOOR);
  expect(table.rollTest("Rogar", "attack", { target: "Brute" }, 2).succeeded).toBe(true);
});

test.each([
  [createSpace(3, 2), createSpace(4, 2), 1],
  [createSpace(3, 1), createSpace(4, 2), 2],
  [createSpace(3, 0), createSpace(4, 0), 5],
])("through an open door, %j to %j is %i steps", (from, to, stepCount) => {
  expect(countSteps(createTable(createTwoRooms({ state: "open" }), from), to)).toBe(stepCount);
});

test("in a fight, the path and not the distance must be within Movement", () => {
  const table = createTable(createTwoRooms({ state: "open" }), createSpace(3, 0)).startFight();
  expect(table.getActionRefusal("Rogar", "move", { to: createSpace(4, 0) })).toMatch(/That is 5 spaces/);
});

test("a shot passes through an open door only in a straight line", () => {
  const table = createTable(createTwoRooms({ state: "open" }), createSpace(0, 2))
    .addNpc(BRUTE, { at: createSpace(7, 2) })
    .addNpc({ ...BRUTE, name: "Lurker" }, { at: createSpace(5, 5) });
  expect(table.getForecast("Rogar", "attack", { target: "Brute", kind: "ranged" }).working).toMatch(/Celeritas/);
  expect(table.getActionRefusal("Rogar", "attack", { target: "Lurker", kind: "ranged" })).toMatch(/cannot see/);
});

test("a window stops a step and a sword, but not a shot or a pike", () => {
  const grid = { width: 8, height: 6, walls: [{ ...createSegment(4, 0, 4, 6), window: true }] };
  const pike = { name: "Pike", attitude: "corpus", bonus: 1, reach: 1 };
  const table = createTable(grid, createSpace(3, 2), { items: [...ROGAR.items, pike] }).addNpc(BRUTE, {
    at: createSpace(4, 2),
  });
  expect(table.getActionRefusal("Rogar", "move", { to: createSpace(4, 3) })).toMatch(/no way there/);
  expect(table.getActionRefusal("Rogar", "attack", { target: "Brute", items: ["Sword"] })).toMatch(/wall or a door/);
  expect(table.getForecast("Rogar", "attack", { target: "Brute", items: ["Pike"] }).working).toMatch(/Pike/);
  expect(table.getForecast("Rogar", "attack", { target: "Brute", kind: "ranged" }).working).toMatch(/Celeritas/);
});

test("working a door takes an action, from beside it", () => {
  const table = createTable(createTwoRooms(), createSpace(2, 2)).startFight();
  expect(table.getActionRefusal("Rogar", "openDoor", DOOR)).toBe("Rogar must be beside Oak door.");
  table.sendAction("Rogar", "move", { to: createSpace(3, 2) });
  table.sendAction("Rogar", "openDoor", DOOR);
  expect([getDoorState(table), table.state.fight.spent]).toEqual(["open", 2]);
  expect(table.getActionRefusal("Rogar", "openDoor", DOOR)).toBe("That door is open.");
  table.sendAction("Rogar", "closeDoor", DOOR);
  expect(getDoorState(table)).toBe("closed");
});

test("a locked door yields to its key, a Celeritas test or the Magister", () => {
  const createLocked = (hero) =>
    createTable(createTwoRooms({ state: "locked", key: "Iron key" }), createSpace(3, 2), hero);
  const withKey = createLocked({ items: [{ name: "iron KEY" }] });
  withKey.sendAction("Rogar", "openDoor", DOOR);
  expect(getDoorState(withKey)).toBe("open");

  const table = createLocked({});
  expect(table.serializeVisibleData("ann")).not.toContain("Iron key");
  expect(table.getActionRefusal("Rogar", "openDoor", DOOR)).toMatch(/locked/);
  table.sendAction("Rogar", "pickLock", DOOR, 4);
  expect(getDoorState(table)).toBe("locked");
  table.sendAction("Rogar", "pickLock", DOOR, 3);
  expect(getDoorState(table)).toBe("open");
  table.sendAsMagister({ type: "setDoor", ...DOOR, state: "locked" });
  table.sendAsMagister({ type: "openDoor", who: "Rogar", ...DOOR, waive: true });
  expect(getDoorState(table)).toBe("open");
});

test("a secret door is a plain wall to the players, until a search finds it", () => {
  const table = createTable(createTwoRooms({ secret: true }), createSpace(2, 2));
  const plain = createTable({ width: 8, height: 6, walls: [createSegment(4, 6, 4, 0)] }, createSpace(2, 2));
  expect(table.serializeVisibleData("ann")).toBe(plain.serializeVisibleData("ann"));
  expect(table.getActionRefusal("Rogar", "openDoor", DOOR)).toBe(plain.getActionRefusal("Rogar", "openDoor", DOOR));

  table.setValues("Rogar", { animus: 5 }).sendAction("Rogar", "search", {}, 2);
  expect(table.getActionRefusal("Rogar", "examine", { spaces: [createSpace(3, 2), createSpace(4, 2)] })).toMatch(
    /cannot see E3/,
  );
  table.sendAction("Rogar", "examine", { spaces: [createSpace(3, 2)] });
  expect(getDoorState(table)).toBe("closed");
  expect(table.getLogText("ann")).toContain("There is a secret door at D3!");
});

test("a trap ends the move of the first hero who enters, and a found one is avoided", () => {
  const trap = { damage: 3, condition: { name: "Limping", modifier: -1, turns: 2 } };
  const table = createTable({ width: 8, height: 6 }, createSpace(0, 2)).addHero(MIRA, "bob", createSpace(0, 4));
  table.sendAsMagister({ type: "addThing", name: "Pit", at: createSpace(2, 2), trap });
  table.sendAsMagister({ type: "addThing", name: "Snare", at: createSpace(2, 4), trap, hidden: false });
  expect(countSteps(table, createSpace(5, 2))).toBe(2);
  expect(table.getCharacter("Rogar")).toMatchObject({ at: createSpace(2, 2), hitPoints: 7 });
  expect(table.getForecast("Rogar", "test", { attitude: "animus" }).working).toBe("Animus 2 − Limping 1 = 1");
  expect(table.expectRefusal("ann", { type: "undo" })).toBeTruthy();
  table.sendAction("Rogar", "move", { to: createSpace(3, 2) });
  expect(countSteps(table, createSpace(0, 2))).toBe(3);
  table.sendAction("Mira", "move", { to: createSpace(4, 4) });
  expect(table.getCharacter("Mira")).toMatchObject({ at: createSpace(4, 4), hitPoints: 8 });
});

test("a hero's automatic turn does not end a move on a trap that has been found", () => {
  const table = createTable({ width: 8, height: 6 }, createSpace(0, 2)).addNpc(BRUTE, { at: createSpace(3, 2) });
  table.sendAsMagister({ type: "addThing", name: "Pit", at: createSpace(2, 2), trap: { damage: 3 }, hidden: false });
  table.startFight().sendAsMagister({ type: "playTurn", who: "Rogar" });
  expect(table.getCharacter("Rogar")).toMatchObject({ at: createSpace(2, 1), hitPoints: 10 });
});

test("a condition modifies one Attitude, and lasts for its turns or until it is ended", () => {
  const table = createTable(null, undefined).startFight();
  table.sendAsMagister({
    type: "addCondition",
    who: "Rogar",
    name: "Dazed",
    modifier: -2,
    attitude: "animus",
    turns: 1,
  });
  for (const name of ["Prone", "prone"]) table.sendAsMagister({ type: "addCondition", who: "Rogar", name });
  expect(table.getForecast("Rogar", "test", { attitude: "animus" }).working).toMatch(/Dazed/);
  expect(table.getForecast("Rogar", "test", { attitude: "celeritas" }).working).toBe("Celeritas 3");
  expect(table.passTurns(3).getCharacter("Rogar").effects).toMatchObject([{ name: "prone" }]);
});

test("the party arrives in the room of the start, and the Magister is warned of a hero in a wall or sealed in", () => {
  const table = createTable(null, undefined).addHero(MIRA, "bob");
  const cell = [createSegment(0, 1, 1, 1), createSegment(1, 0, 1, 1), createSegment(5.5, 0, 5.5, 1)];
  const grid = createTwoRooms({}, { start: createSpace(3, 5) });
  table.sendAsMagister({ type: "openScene", grid: { ...grid, walls: [...grid.walls, ...cell] } });
  expect(table.state.characters.map((hero) => hero.at.x < 4)).toEqual([true, true]);
  expect(String(table.getLogText())).not.toMatch(/sealed|inside a wall/);
  table.sendAsMagister({ type: "place", what: "Rogar", at: createSpace(0, 0) });
  table.sendAsMagister({ type: "place", what: "Mira", at: createSpace(5, 0) });
  expect(String(table.getLogText(MAGISTER))).toMatch(/Rogar is sealed in.*Mira is inside a wall/s);
  expect(String(table.getLogText("ann"))).not.toMatch(/sealed|inside a wall/);
});

test("describeScene leaves the doors of keepDoors as they are in play, and adds NPCs and things", () => {
  const table = createTable(createTwoRooms(), createSpace(3, 2));
  table.sendAction("Rogar", "openDoor", DOOR);
  const grid = createTwoRooms({ name: "Gate" }, { width: 10 });
  const [npcs, things] = [
    [{ character: BRUTE, at: createSpace(9, 0) }],
    [{ name: "Pit", trap: { damage: 1 }, at: createSpace(9, 1) }],
  ];
  table.sendAsMagister({ type: "describeScene", grid, keepDoors: ["4,2:4,3"], npcs, things });
  expect(table.view("ann").doors).toMatchObject([{ name: "Gate", state: "open" }]);
  expect([table.state.characters.at(-1).at, table.state.things[0].at]).toEqual([createSpace(9, 0), createSpace(9, 1)]);
  table.sendAsMagister({ type: "describeScene", grid });
  expect(getDoorState(table)).toBe("closed");
});
