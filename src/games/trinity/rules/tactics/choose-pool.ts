import type { ChallengeContext, Participant } from "../challenge/challenge-context.ts";
import {
  APPROACH_PRIORITY,
  type AvailableDie,
  listAvailableDice,
  type Placement,
  validatePlacement,
} from "../challenge/pool.ts";
import { getDiceCaps } from "../challenge/rolls.ts";
import { addCount, getCount, sumTally } from "../state.ts";

/** What a pool may use up. "anything" adds the material resources that have limited uses. */
type Consumption = "nothing" | "situations" | "anything";

/**
 * Places the largest dice first, each in the approach with the most free slots. It uses only the situational resources
 * that its own side created.
 */
export function choosePool(
  challengeContext: ChallengeContext,
  participant: Participant,
  mayConsume: Consumption,
): Placement[] {
  const { character } = participant;
  const isEligible = ({ kind, source }: AvailableDie) => {
    if (kind === "situational")
      return (
        mayConsume !== "nothing" &&
        challengeContext.state.situations.some(({ id, side }) => id === source && side === character.side)
      );
    if (kind === "material")
      return mayConsume === "anything" || !character.traits.find(({ id }) => id === source)?.uses;
    return kind !== "determination";
  };
  const availableDice = listAvailableDice(challengeContext, character).filter(isEligible);
  availableDice.sort((left, right) => right.sides - left.sides || Number(!left.only) - Number(!right.only));
  const caps = getDiceCaps(participant);
  const freeSlots = { ...caps };
  const placements: Placement[] = [];
  for (const die of availableDice) {
    if (sumTally(freeSlots) === 0) break;
    const approach =
      die.only ??
      APPROACH_PRIORITY.reduce((best, candidate) =>
        getCount(freeSlots, candidate) > getCount(freeSlots, best) ? candidate : best,
      );
    if (getCount(freeSlots, approach) === 0 || validatePlacement(caps, placements, { die, approach })) continue;
    addCount(freeSlots, approach, -1);
    placements.push({ die, approach });
  }
  return placements;
}

/** Returns the pool that a player starts with. Situational resources end with the scene, so it does not save them. */
export const suggestPool = (challengeContext: ChallengeContext, participant: Participant) =>
  choosePool(challengeContext, participant, "situations");
