import { advancesOpposingGoal } from "../challenge/goals.ts";
import { type BlowAnswer, listBlowAnswers } from "../character/consequences.ts";
import type { Blow, Character, TrinityState } from "../state.ts";

export interface RankedBlowAnswer extends BlowAnswer {
  /** Whether it adds to the progress of a goal of the other side. */
  advancesGoal: boolean;
  /** Whether it neither takes the victim out nor advances such a goal. */
  isSafe: boolean;
}

/**
 * Lists the victim's possible answers: the safe ones first, and otherwise in the order of `listBlowAnswers`. With
 * `isThrifty`, spending Determination is not safe.
 */
export function rankBlowAnswers(
  { options, challenge }: TrinityState,
  character: Character,
  blow: Blow,
  isThrifty = false,
): RankedBlowAnswer[] {
  const goals = challenge?.entrants.some(({ who }) => who === character.id) ? challenge.goals : [];
  return listBlowAnswers(options, character, blow)
    .map(({ as, under, level, takesOut }) => {
      const advancesGoal = as === "consequence" && advancesOpposingGoal(goals, character, under, level);
      const isSafe = !takesOut && !advancesGoal && !(isThrifty && as === "avoid");
      return { as, under, level, takesOut, advancesGoal, isSafe };
    })
    .sort((left, right) => Number(right.isSafe) - Number(left.isSafe));
}
