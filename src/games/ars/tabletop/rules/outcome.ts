import type { Options, Outcome, Test } from "./state.ts";

type MinSuccesses = Options["fewestSuccesses"];

/** Returns the outcome of rolling `face` against `value`. `value` is never clamped. */
export function computeOutcome(value: number, face: number, sides: number, minSuccesses: MinSuccesses): Outcome {
  const critical = face === 1 ? "positive" : face === sides ? "negative" : null;
  return buildOutcome(value - face, critical, minSuccesses);
}

/** Returns the number of spaces that a search with `successes` examines. */
export function countSearchedSpaces(successes: number, { step }: { step: number }): number {
  return Math.ceil(successes / step);
}

/** Returns the integer quotient, rounded toward zero or, with `roundsUp`, away from it. Never returns −0. */
export function divideIntegers(dividend: number, divisor: number, roundsUp = false): number {
  const quotient = dividend / divisor;
  return (roundsUp ? Math.sign(quotient) * Math.ceil(Math.abs(quotient)) : Math.trunc(quotient)) || 0;
}

/** Returns half of the helper's successes or failures. */
export const computeHelp = (helper: Outcome, roundsUp?: boolean) => divideIntegers(helper.total, 2, roundsUp);

/** Recomputes from the original roll, so that the result is independent of the helpers' order. */
export function applyHelp(
  test: Pick<Test, "rolled" | "help" | "outcome">,
  change: number,
  minSuccesses: MinSuccesses,
): Outcome {
  return buildOutcome(test.rolled + test.help + change, test.outcome.critical, minSuccesses);
}

function buildOutcome(total: number, critical: Outcome["critical"], minSuccesses: MinSuccesses): Outcome {
  const succeeded = critical ? critical === "positive" : total >= 0;
  return { succeeded, total: succeeded ? Math.max(minSuccesses, total) : Math.min(-1, total), critical };
}

/** Returns a positive number if `first` wins the contest, a negative one if `second` does, and 0 if neither does. */
export function compareOutcomes(first: Outcome, second: Outcome): number {
  return first.succeeded || second.succeeded ? first.total - second.total : 0;
}
