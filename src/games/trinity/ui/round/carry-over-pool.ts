import { type Placement, validatePlacement } from "../../rules/challenge/pool.ts";
import type { Tally } from "../../rules/state.ts";
import { addToPool } from "./add-to-pool.ts";

interface PreviousRound {
  /** The placements of the player's own pool whose dice are still available. */
  placed: Placement[];
  /** The keys of the dice that were suggested in that round. */
  suggestedKeys: readonly string[];
}

/**
 * Returns the pool that a round starts with after the player made their own: that pool without its Determination die,
 * plus each die of `suggested` that is newly suggested and fits. Such an attribute or experience replaces the old one.
 */
export function carryOverPool(caps: Tally, previous: PreviousRound, suggested: readonly Placement[]): Placement[] {
  let placements: Placement[] = [];
  for (const placement of previous.placed)
    if (placement.die.kind !== "determination" && !validatePlacement(caps, placements, placement))
      placements.push(placement);
  for (const { die } of suggested) {
    if (previous.suggestedKeys.includes(die.key) || placements.some((placement) => placement.die.key === die.key))
      continue;
    const result = addToPool(caps, placements, die);
    if (Array.isArray(result)) placements = result;
  }
  return placements;
}
