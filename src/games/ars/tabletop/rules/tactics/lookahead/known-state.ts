import { dequal } from "dequal/lite";
import type { Grid } from "../../../../../../map/grid.ts";
import { canSee } from "../../reach.ts";
import { isArmedTrap } from "../../routes.ts";
import { type ArsState, type Character, PARTY, type Test } from "../../state.ts";
import { isInTurnOrder } from "../../turn-order.ts";
import { getSeparation } from "../targets.ts";

/** Bounds the cost of a playout in a large fight. It applies to allies and to enemies separately. */
const MAX_FIGHTERS_PER_GROUP = 8;

/** The last result of `buildKnownGrid`. Geometry is cached by identity, so an equal grid reuses these segments. */
let recentGrid: Grid | undefined;

const listDoorSegments = ({ doors = [] }: Grid) => doors.map(({ from, to }) => ({ from, to }));

/** Returns the barriers of `grid`, with each secret door replaced by a wall. */
function buildKnownGrid({ width, height, start, walls = [], doors = [] }: Grid): Grid {
  const secretWalls = listDoorSegments({ width, height, doors: doors.filter(({ secret }) => secret) });
  const knownDoors = doors.filter(({ secret }) => !secret);
  const grid = { width, height, start, walls: [...walls, ...secretWalls], doors: knownDoors };
  const recentSegments = recentGrid ? listDoorSegments(recentGrid) : [];
  if (recentGrid?.walls && dequal(recentGrid.walls, grid.walls) && dequal(recentSegments, listDoorSegments(grid))) {
    grid.walls = recentGrid.walls;
    grid.doors = grid.doors.map((door, index) => ({ ...door, ...recentSegments[index] }));
  }
  recentGrid = grid;
  return grid;
}

/** Under fog, a side knows of an enemy only while one of its members has a line of sight to it. */
function listKnownFighters({ characters, scene: { grid } }: ArsState, actor: Character): Character[] {
  const fighters = characters.filter(isInTurnOrder);
  const allies = fighters.filter(({ side }) => side === actor.side);
  const isVisible = (enemy: Character) =>
    actor.side === PARTY ? !enemy.hidden : !grid?.fog || allies.some((ally) => canSee(grid, ally, enemy));
  const enemies = fighters.filter((other) => other.side !== actor.side && isVisible(other));
  const getGap = (other: Character) => (other === actor ? -1 : getSeparation(actor, other));
  const nearestFighters = [allies, enemies].flatMap((group) =>
    group.sort((first, second) => getGap(first) - getGap(second)).slice(0, MAX_FIGHTERS_PER_GROUP),
  );
  return fighters.filter((fighter) => nearestFighters.includes(fighter));
}

export const knowsOfEnemy = (state: ArsState, actor: Character) =>
  listKnownFighters(state, actor).some(({ side }) => side !== actor.side);

/**
 * Returns the state that `actor` plans on: its fight without the characters, things and doors that its side does not
 * know of. It has no fog, and shares the items of `state`.
 */
export function buildKnownState(state: ArsState, actor: Character): ArsState {
  const { scene, things, tests } = state;
  const characters = listKnownFighters(state, actor).map(({ unseen: _, ...fighter }) => ({
    ...fighter,
    hidden: false,
  }));
  const isKnown = (characterId: string) => characters.some(({ id }) => id === characterId);
  const isKnownTest = ({ who, purpose }: Test) => isKnown(who) && "target" in purpose && isKnown(purpose.target);
  return {
    ...state,
    scene: { ...scene, grid: scene.grid && buildKnownGrid(scene.grid), fog: undefined },
    characters,
    things: things.filter((thing) => !thing.hidden && (thing.solid || isArmedTrap(thing))),
    tests: tests.filter(isKnownTest),
    requests: [],
  };
}
