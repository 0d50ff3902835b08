import type { Chances } from "../../../../odds/calculation.ts";
import { oddsOfDice } from "../../../../odds/custom-dice.ts";
import { computeDrawOdds, createDieDraw } from "../../../../odds/draws.ts";
import { memoize } from "../../../../util/memoize.ts";
import { applyHelp, compareOutcomes, computeHelp, computeOutcome } from "./outcome.ts";
import type { Options, Outcome } from "./state.ts";

/** The rules that a test's odds depend on. */
export interface TestRules {
  sides: number;
  fewest: Options["fewestSuccesses"];
  roundsUp?: boolean | undefined;
}

const countSuccesses = ({ total }: Outcome) => Math.max(0, total);

/**
 * Returns the distribution of successes (0 for a failure) and the success probability, given the helpers' test values.
 * `successBonus` is added to the successes of a successful test, as Mana is to the potency of a spell.
 */
export function computeTestOdds(
  { sides, fewest: minSuccesses, roundsUp }: TestRules,
  value: number,
  helperValues: readonly number[] = [],
  successBonus = 0,
): Chances & { success: number } {
  const draws = [
    ...helperValues.map((helperValue) =>
      createDieDraw<number>(
        sides,
        (help, face) => help + computeHelp(computeOutcome(helperValue, face, sides, minSuccesses), roundsUp),
      ),
    ),
    createDieDraw<number>(sides, (help, face) => {
      const outcome = computeOutcome(value, face, sides, minSuccesses);
      return Math.max(-1, applyHelp({ rolled: outcome.total, help: 0, outcome }, help, minSuccesses).total);
    }),
  ];
  const computeScoreOdds = (getScore: (total: number) => number) => computeDrawOdds<number>(0, draws, getScore);
  return {
    ...computeScoreOdds((total) => (total < 0 ? 0 : total + successBonus)),
    success: computeScoreOdds((total) => Number(total >= 0)).mean,
  };
}

/** Returns the distribution of a contest: 1 if `value` wins, −1 if `against` wins, and 0 if neither does. */
export function computeContestOdds(
  { sides, fewest: minSuccesses }: TestRules,
  value: number,
  against: number,
): Chances {
  const draws = [
    createDieDraw<number>(sides, (_, face) => face),
    createDieDraw<number>(sides, (firstFace, face) =>
      Math.sign(
        compareOutcomes(
          computeOutcome(value, firstFace, sides, minSuccesses),
          computeOutcome(against, face, sides, minSuccesses),
        ),
      ),
    ),
  ];
  return computeDrawOdds<number>(0, draws, (margin) => margin);
}

/** Returns the damage distribution of a turn in which every action is an attack. */
export function computeTurnOdds(
  { sides, fewest: minSuccesses }: TestRules,
  value: number,
  penalties: readonly number[],
): Chances {
  return oddsOfDice(
    penalties.map((penalty) => ({
      sides,
      score: (face) => countSuccesses(computeOutcome(value + penalty, face, sides, minSuccesses)),
    })),
  );
}

export interface Prospect {
  value: number;
  /** Probability of success, from 0 to 1. */
  chance: number;
  /** Mean number of successes, counting a failure as 0. */
  mean: number;
}

/** By the die's sides and then by `minSuccesses`: views and tactics repeatedly request the same few values. */
const prospectCaches: ((value: number) => Prospect)[][] = [];

const createProspectCaches = (sides: number) =>
  ([0, 1] as const).map((minSuccesses) =>
    memoize((value: number): Prospect => {
      const { success: chance, mean } = computeTestOdds({ sides, fewest: minSuccesses }, value);
      return { value, chance, mean };
    }),
  );

/** Returns the summary of a test's odds that is displayed at the table. */
export function getProspect(value: number, sides: number, minSuccesses: TestRules["fewest"]): Readonly<Prospect> {
  prospectCaches[sides] ??= createProspectCaches(sides);
  return prospectCaches[sides][minSuccesses]?.(value) as Prospect;
}
