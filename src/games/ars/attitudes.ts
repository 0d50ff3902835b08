import type { ValidationIssue } from "../../engine/validation/issues.ts";
import { createMessage } from "../../i18n/message.ts";

export const ATTITUDES = ["corpus", "celeritas", "animus"] as const;
export type Attitude = (typeof ATTITUDES)[number];
export type Attitudes = Record<Attitude, number>;

/** Equals `attitudes[attitude]`, but a computed key is several times slower once its call site has seen two keys. */
export const getAttitude = (attitudes: Attitudes, attitude: Attitude) =>
  attitude === "corpus" ? attitudes.corpus : attitude === "celeritas" ? attitudes.celeritas : attitudes.animus;

/** Whether no Attitude is higher than Animus. Tactics improvise spells only for such a character. */
export const isMage = ({ corpus, celeritas, animus }: Attitudes) => animus >= corpus && animus >= celeritas;

export function computeRemainingPoints(attitudes: Attitudes, points: number): number {
  return points - attitudes.corpus - attitudes.celeritas - attitudes.animus;
}

/**
 * Checks that each Attitude is within the range and that their sum equals `points`. Skips fields missing from `design`.
 */
export function validateAttitudes(
  { min, max }: { min: number; max: number },
  design: Partial<Attitudes & { points: number }>,
  points: number,
): ValidationIssue[] {
  const issues: ValidationIssue[] = [];
  for (const attitude of ATTITUDES) {
    const value = design[attitude];
    if (value === undefined || (value >= min && value <= max)) continue;
    issues.push({
      path: [attitude],
      message: createMessage("ars.fault.attitude", {
        attitude: createMessage(`ars.${attitude}`),
        value,
        least: min,
        most: max,
      }),
    });
  }
  const { corpus, celeritas, animus } = design;
  if (corpus === undefined || celeritas === undefined || animus === undefined) return issues;
  const remainingPoints = computeRemainingPoints({ corpus, celeritas, animus }, points);
  if (remainingPoints === 0) return issues;
  const message = createMessage(remainingPoints > 0 ? "ars.fault.pointsLeft" : "ars.fault.overspent", {
    spent: points - remainingPoints,
    points,
    count: Math.abs(remainingPoints),
  });
  return [...issues, { path: [design.points === undefined ? "corpus" : "points"], message }];
}
