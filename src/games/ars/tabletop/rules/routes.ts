import { type Grid, isOverlapping, isSameSpace, type Placed, type Space, toArea } from "../../../../map/grid.ts";
import { findPath, findReachable, type PathOptions } from "../../../../map/paths.ts";
import { hasSpace, type SpaceSet, subtractSet, toSpaceSet } from "../../../../map/space-set.ts";
import { getTerrain } from "../../../../map/terrain.ts";
import type { Thing } from "./state.ts";

// Screens call these with what they were sent. As offers, every door would change those of every character.

type TrapSite = Pick<Thing, "at" | "span" | "hidden" | "trap">;

/** What a move is planned with. */
export interface RouteKnowledge {
  grid: Grid;
  /** If defined, a route stays on these spaces, so that it tells nothing of the others. */
  explored: SpaceSet | undefined;
  things: readonly TrapSite[];
}

export const isArmedTrap = ({ trap }: TrapSite) => trap !== undefined && !trap.sprung;

export function isFullyExplored(explored: SpaceSet | undefined, at: Space, span = 1): boolean {
  if (!explored || span === 1) return !explored || hasSpace(explored, at);
  return subtractSet(toSpaceSet(toArea(at, span)), explored).length === 0;
}

const createPathOptions = ({ explored }: RouteKnowledge, { span }: Placed, maxSteps?: number): PathOptions => ({
  span,
  maxSteps,
  canEnter: explored && ((space) => isFullyExplored(explored, space, span)),
});

/**
 * Returns a shortest path to `to`, or undefined if there is none. A hero goes round the traps that have been found, if
 * that takes at most `maxSteps`. Otherwise the path may be longer than `maxSteps`.
 */
export function findRoute(
  knowledge: RouteKnowledge,
  mover: Placed & { npc: boolean },
  to: Space,
  maxSteps?: number,
): Space[] | undefined {
  const { at: from, span } = mover;
  if (!from) return undefined;
  const terrain = getTerrain(knowledge.grid);
  const traps = mover.npc ? [] : knowledge.things.filter((thing) => !thing.hidden && isArmedTrap(thing));
  const isSafe = (at: Space) =>
    isFullyExplored(knowledge.explored, at, span) &&
    (isSameSpace(at, to) || !traps.some((trap) => isOverlapping(trap, { at, span })));
  const safePath = traps.length > 0 ? findPath(terrain, from, to, { span, maxSteps, canEnter: isSafe }) : undefined;
  return safePath ?? findPath(terrain, from, to, createPathOptions(knowledge, mover));
}

/** Returns the top left spaces that `mover` has a route to, of at most `maxSteps`. */
export function findDestinations(knowledge: RouteKnowledge, mover: Placed, maxSteps?: number): SpaceSet {
  return mover.at
    ? findReachable(getTerrain(knowledge.grid), mover.at, createPathOptions(knowledge, mover, maxSteps))
    : [];
}
