import type { SeatId } from "../../../../engine/audience.ts";
import type { ValidationIssue } from "../../../../engine/validation/issues.ts";
import { ATTITUDES, type Attitudes, computeRemainingPoints, validateAttitudes } from "../../attitudes.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Budget, CharacterDesign, ItemDesign } from "./state.ts";

/** Returns the Creation Points of `seat`: its entry in `budgets`, or `defaultPoints`. */
export function getSeatBudget(seat: SeatId | null, defaultPoints: number, budgets: readonly Budget[]): number {
  return budgets.find((budget) => budget.seat === seat)?.points ?? defaultPoints;
}

/** Returns `budget` minus the ruleset's surcharge. */
export function computeAttitudeBudget(ruleset: Ruleset, design: Partial<CharacterDesign>, budget: number): number {
  return budget - (ruleset.getSurcharge?.(design) ?? 0);
}

/** Returns the creation rules that a hero violates, apart from prices. Skips fields missing from `design`. */
export function validateCreation(
  ruleset: Ruleset,
  design: Partial<CharacterDesign>,
  budget: number,
): ValidationIssue[] {
  const issues = validateAttitudes(ruleset.attitudeRange, design, computeAttitudeBudget(ruleset, design, budget));
  const { corpus, celeritas, animus } = design;
  if (corpus === undefined || celeritas === undefined || animus === undefined) return issues;
  return [...issues, ...ruleset.validateHero({ ...design, corpus, celeritas, animus })];
}

/** Distributes `points` as close to `proportions` as the Attitude range allows. */
function distributePoints(ruleset: Ruleset, proportions: Attitudes, points: number): Attitudes {
  const { min, max } = ruleset.attitudeRange;
  const attitudes = { corpus: min, celeritas: min, animus: min };
  const proportionTotal = -computeRemainingPoints(proportions, 0);
  const getShortfall = (attitude: keyof Attitudes) =>
    (proportions[attitude] * points) / proportionTotal - attitudes[attitude];
  while (computeRemainingPoints(attitudes, points) > 0) {
    const [furthestBelow] = ATTITUDES.filter((attitude) => attitudes[attitude] < max).sort(
      (a, b) => getShortfall(b) - getShortfall(a),
    );
    if (!furthestBelow) break;
    attitudes[furthestBelow]++;
  }
  return attitudes;
}

/** Rescales a pregenerated character to `points`, keeping the items that it can still carry. */
export function fitDesignToBudget(
  ruleset: Ruleset,
  { points: _points, ...design }: CharacterDesign,
  points: number,
): CharacterDesign {
  const rescaledDesign = {
    ...design,
    ...distributePoints(ruleset, design, computeAttitudeBudget(ruleset, design, points)),
  };
  const fittedDesign = {
    ...(ruleset.refitDesign?.(rescaledDesign, design) ?? rescaledDesign),
    items: [] as ItemDesign[],
  };
  for (const item of design.items ?? []) {
    const items = [...fittedDesign.items, item];
    if (validateCreation(ruleset, { ...fittedDesign, items }, points).length === 0) fittedDesign.items = items;
  }
  return fittedDesign;
}
