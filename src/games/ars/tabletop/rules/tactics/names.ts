/** The first is the default. A screen lists these without loading the tactics. */
export const TACTIC_NAMES = [
  "melee",
  "nearest",
  "focus-weakest",
  "keep-at-range",
  "heal-when-low",
  "careless",
  "lookahead",
] as const;

export const SEARCH_TACTIC_NAMES = ["lookahead"] as const;
