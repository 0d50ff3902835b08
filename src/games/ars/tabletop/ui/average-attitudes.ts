import type { Ruleset } from "../rules/ruleset.ts";

/** Divides the normal budget evenly, rounding down. */
export function getAverageAttitudes({ powerLevels }: Ruleset) {
  const score = Math.floor(powerLevels.normal / 3);
  return { corpus: score, celeritas: score, animus: score };
}
