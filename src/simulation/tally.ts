import type { Batch } from "./batches.ts";
import type { SimulatableGame } from "./encounter-schemas.ts";
import type { Scenario } from "./scenario.ts";
import { createTrialRunner } from "./trial.ts";

/** Integer counts, so that the totals do not depend on how trials are partitioned. */
export interface Tally {
  runs: number;
  actions: number;
  /** A count per outcome: one per side, then fights with no winner, then fights with several. */
  endings: number[];
  /** The lowest trial number of each outcome. */
  examples: number[];
  falls: number[];
  /** The number of fights by their length in rounds. */
  lengths: number[];
}

export const createEmptyTally = (): Tally => ({
  runs: 0,
  actions: 0,
  endings: [],
  examples: [],
  falls: [],
  lengths: [],
});

function mergeArrays(
  left: number[],
  right: number[],
  defaultValue: number,
  merge: (left: number, right: number) => number,
) {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, index) =>
    merge(left[index] ?? defaultValue, right[index] ?? defaultValue),
  );
}

const sumArrays = (left: number[], right: number[]) => mergeArrays(left, right, 0, (first, second) => first + second);

export const mergeTallies = (left: Tally, right: Tally): Tally => ({
  runs: left.runs + right.runs,
  actions: left.actions + right.actions,
  endings: sumArrays(left.endings, right.endings),
  examples: mergeArrays(left.examples, right.examples, Number.POSITIVE_INFINITY, Math.min),
  falls: sumArrays(left.falls, right.falls),
  lengths: sumArrays(left.lengths, right.lengths),
});

function incrementCount(counts: number[], index: number): void {
  counts[index] = (counts[index] ?? 0) + 1;
}

function getOutcomeIndex({ sides }: Scenario, winners: readonly string[]): number {
  if (winners.length === 1) return sides.findIndex(({ key }) => key === winners[0]);
  return sides.length + Math.sign(winners.length);
}

export function createBatchRunner(game: SimulatableGame, scenario: Scenario): (batch: Batch) => Tally {
  const { fights } = game;
  const runTrial = createTrialRunner(game, scenario);
  const roundOffset = fights.getRound(scenario.state) - 1;
  return (batch) => {
    const tally = createEmptyTally();
    for (let trial = batch.first; trial < batch.first + batch.count; trial++) {
      const { state, round, actions, isOver } = runTrial(batch.seed, trial);
      const winners = isOver ? fights.listWinners(state) : [];
      const outcomeIndex = getOutcomeIndex(scenario, winners);
      tally.runs++;
      tally.actions += actions;
      incrementCount(tally.endings, outcomeIndex);
      tally.examples[outcomeIndex] ??= trial;
      if (winners.length > 0) incrementCount(tally.lengths, round - roundOffset);
      const fighters = fights.listFighters(state, scenario.state);
      for (let index = 0; index < fighters.length; index++)
        if (fighters[index]?.hasFallen) incrementCount(tally.falls, index);
    }
    return tally;
  };
}
