import type { OutcomeDesign } from "../../rules/schemas.ts";

/** Returns the successes that `outcome` costs. */
export type CostLookup = (outcome: OutcomeDesign) => number;

export const sumCosts = (outcomes: OutcomeDesign[], getCost: CostLookup) =>
  outcomes.reduce((sum, outcome) => sum + getCost(outcome), 0);

/**
 * Appends `outcome` at its own cost. If the total would exceed `budget`, the earlier outcomes give up successes, the
 * latest first and down to 1 each.
 */
export function addOutcome(
  outcomes: OutcomeDesign[],
  outcome: OutcomeDesign,
  budget: number,
  getCost: CostLookup,
): OutcomeDesign[] {
  let excess = Math.max(0, sumCosts(outcomes, getCost) + getCost(outcome) - budget);
  const reducedOutcomes = outcomes.toReversed().map((earlierOutcome) => {
    if (earlierOutcome.kind === "remove") return earlierOutcome;
    const reduction = Math.min(excess, earlierOutcome.successes - 1);
    excess -= reduction;
    return { ...earlierOutcome, successes: earlierOutcome.successes - reduction };
  });
  return [...reducedOutcomes.reverse(), outcome];
}
