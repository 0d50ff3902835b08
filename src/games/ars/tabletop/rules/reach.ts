import { createRefusal, type Refusal } from "../../../../engine/refusal.ts";
import {
  type Grid,
  hasBarriers,
  isOnGrid,
  isSameSpace,
  listSpaces,
  type Placed,
  type Space,
  toArea,
} from "../../../../map/grid.ts";
import { getTerrain, type Terrain } from "../../../../map/terrain.ts";
import type { ItemDesign } from "./state.ts";

type SpacePredicate = (terrain: Terrain, from: Space, to: Space) => boolean;

/** Whether `isClear` holds from any space that `first` covers to any that `second` does. True if there are no walls. */
function isAnyPairClear(grid: Grid | null, first: Placed, second: Placed, isClear: SpacePredicate): boolean {
  if (!grid || !first.at || !second.at || !hasBarriers(grid)) return true;
  const terrain = getTerrain(grid);
  if ((first.span ?? 1) === 1 && (second.span ?? 1) === 1) return isClear(terrain, first.at, second.at);
  const targets = listCoveredSpaces(grid, second);
  return listCoveredSpaces(grid, first).some((from) => targets.some((to) => isClear(terrain, from, to)));
}

export function listCoveredSpaces(grid: Grid, { at, span = 1 }: Placed): Space[] {
  return at ? listSpaces(toArea(at, span)).filter((space) => isOnGrid(grid, space)) : [];
}

const isWithinStep: SpacePredicate = (terrain, from, to) => isSameSpace(from, to) || terrain.isFreeStep(from, to);
const isInSight: SpacePredicate = (terrain, from, to) => terrain.hasSight(from, to);

/** Whether no barrier separates two adjacent characters or things. The caller checks the distance. */
export const canTouch = (grid: Grid | null, first: Placed, second: Placed) =>
  isAnyPairClear(grid, first, second, isWithinStep);

export const canSee = (grid: Grid | null, first: Placed, second: Placed) =>
  isAnyPairClear(grid, first, second, isInSight);

/** Whether the barriers allow contact at a `reach` in spaces: a free step or, beyond one space, sight. */
const canReach = (grid: Grid | null, first: Placed, second: Placed, reach: number) =>
  canTouch(grid, first, second) || (reach > 1 && canSee(grid, first, second));

/** Whether the barriers allow an action at `reach`, or by sight alone. */
export const isLineClear = (grid: Grid | null, actor: Placed, target: Placed, reach: number | "sight") =>
  reach === "sight" ? canSee(grid, actor, target) : canReach(grid, actor, target, reach);

/** Returns the `reach` at which the barriers must allow the use of an item. A spell needs sight. */
export const getItemLine = ({ mana, reach = 0 }: ItemDesign) => (mana === undefined ? 1 + reach : "sight");

/** Returns the refusal of an action for which `isLineClear` is false. */
export function validateClearLine(
  grid: Grid | null,
  actor: Placed & { name: string },
  target: Placed & { name: string },
  reach: number | "sight",
): Refusal | undefined {
  if (isLineClear(grid, actor, target, reach)) return undefined;
  const params = { who: actor.name, target: target.name };
  return createRefusal(reach === "sight" ? "ars.refusal.noSight" : "ars.refusal.barrier", params);
}
