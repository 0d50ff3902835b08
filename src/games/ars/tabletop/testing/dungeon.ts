import type { Random } from "../../../../engine/testing/random.ts";
import { DOOR_STATES } from "../../../../map/grid.ts";
import type { RulesetFixture } from "./ruleset-fixture.ts";

export const createSegment = (x0: number, y0: number, x1: number, y1: number) => ({
  from: { x: x0, y: y0 },
  to: { x: x1, y: y1 },
});

/** Two rooms of 4 × 6 spaces, joined by "Oak door" between (3, 2) and (4, 2). */
export const createTwoRooms = (door = {}, fields = {}) => ({
  width: 8,
  height: 6,
  walls: [createSegment(4, 0, 4, 2), createSegment(4, 3, 4, 6)],
  doors: [{ name: "Oak door", ...createSegment(4, 2, 4, 3), state: "closed", ...door }],
  ...fields,
});

/** The first column of the third room of `createDungeon`. */
export const VAULT_X = 8;

/** `createTwoRooms` under fog, with a third room behind a plain wall or one with a secret door. */
export function createDungeon(hasSecretDoor = true) {
  const grid = createTwoRooms({}, { width: VAULT_X + 3, fog: true, start: { x: 3, y: 2 } });
  if (!hasSecretDoor) return { ...grid, walls: [...grid.walls, createSegment(VAULT_X, 6, VAULT_X, 0)] };
  return {
    ...grid,
    walls: [createSegment(VAULT_X, 0, VAULT_X, 4), ...grid.walls, createSegment(VAULT_X, 5, VAULT_X, 6)],
    doors: [...grid.doors, { name: "Panel", ...createSegment(VAULT_X, 4, VAULT_X, 5), state: "closed", secret: true }],
  };
}

/** Returns the fields of `openScene` for `createDungeon`, with a foe in each room and a trap. */
export function createDungeonScene({ npcs }: RulesetFixture, random: Random) {
  const grid = createDungeon();
  grid.doors[0].state = random.pick(DOOR_STATES);
  return {
    grid: { ...grid, fog: !random.isOneIn(4) },
    npcs: [0, 5, VAULT_X].map((x) => ({ character: random.pick(Object.values(npcs)), hidden: false, at: { x, y: 2 } })),
    things: [{ name: "Darts", at: { x: 2, y: 3 }, trap: { damage: 1 } }],
  };
}
