import type { Space } from "../../../../map/grid.ts";
import { isBlocking } from "../../../../map/grid.ts";
import { isExplorer } from "./fog/state.ts";
import { isArmedTrap } from "./routes.ts";
import type { ArsState, Character, Target } from "./state.ts";
import { isInTurnOrder } from "./turn-order.ts";

/**
 * Returns the character or thing that blocks a move to `to`. Hidden ones do not block, which would leak their
 * position, except that those who fight out of sight block the Magister's characters.
 */
export function findObstacle({ characters, things }: ArsState, mover: Character, to: Space): Target | undefined {
  for (const other of characters)
    if (isBlocking(other, mover, to) && isInTurnOrder(other) && !(other.hidden && isExplorer(mover))) return other;
  for (const thing of things) if (thing.solid && !thing.hidden && isBlocking(thing, mover, to)) return thing;
  return undefined;
}

/** Whether a tactic may end the move of `mover` at `to`: it is free and, for a hero, has no trap that has been found. */
export function isSafeDestination(state: ArsState, mover: Character, to: Space): boolean {
  if (findObstacle(state, mover, to)) return false;
  return (
    mover.npc || !state.things.some((thing) => !thing.hidden && isArmedTrap(thing) && isBlocking(thing, mover, to))
  );
}
