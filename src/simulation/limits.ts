export const SIM_LIMITS = { runs: 1_000_000_000, seed: 2 ** 32 - 1, workers: 256 } as const;
export const SIM_DEFAULTS = { runs: 10_000, seed: 1 } as const;
/** Replaces `SIM_DEFAULTS.runs` if a tactic searches, since a fight then takes seconds. */
export const DEFAULT_SEARCH_RUNS = 50;

export const getDefaultRuns = (isSearching: boolean) => (isSearching ? DEFAULT_SEARCH_RUNS : SIM_DEFAULTS.runs);

export function assertIntegerInRange(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max)
    throw new RangeError(`${name} must be a whole number from ${min} to ${max}`);
}

export const PLAYTEST_DEFAULTS = { runs: 1000, seed: 1 } as const;
/** A run of a playtest is stuck once it has taken this many steps. A step is one entry of the log. */
export const PLAYTEST_STEP_LIMIT = 10_000;
