import type { Refusal } from "../../../../engine/refusal.ts";
import {
  APPROACH_PRIORITY,
  type AvailableDie,
  isExclusiveWith,
  type Placement,
  validatePlacement,
} from "../../rules/challenge/pool.ts";
import type { Approach, Tally } from "../../rules/state.ts";

/**
 * Returns `placements` with `die` added, or a refusal if no approach can hold it. An attribute or an experience
 * replaces the one in the pool, and prefers its approach. Any other die goes to the approach with the most free slots.
 * With `waive`, it replaces nothing and is never refused.
 */
export function addToPool(
  caps: Tally,
  placements: Placement[],
  die: AvailableDie,
  waive = false,
): Placement[] | Refusal {
  const replaced = waive ? [] : placements.filter((placement) => isExclusiveWith(die, placement.die));
  const kept = placements.filter((placement) => !replaced.includes(placement));
  const countFreeSlots = (approach: Approach) =>
    caps[approach] - kept.filter((placement) => placement.approach === approach).length;
  const candidates = [
    ...(die.only ? [die.only] : replaced.map(({ approach }) => approach)),
    ...APPROACH_PRIORITY.toSorted((left, right) => countFreeSlots(right) - countFreeSlots(left)),
  ].map((approach) => ({ die, approach }));
  const placement = candidates.find((candidate) => !validatePlacement(caps, kept, candidate));
  if (placement) return [...kept, placement];
  const preferred = candidates[0] as Placement;
  return waive ? [...kept, preferred] : (validatePlacement(caps, kept, preferred) as Refusal);
}
