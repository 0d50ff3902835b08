import { getPartKey } from "../../engine/adventure/design.ts";
import type { AdventureEvent, Ending } from "../../engine/adventure/state.ts";
import type { Entry } from "../../engine/log/entry.ts";
import type { MemoryTable } from "../../engine/memory-table.ts";
import type { Batch } from "../batches.ts";
import type { PlaytestPlan } from "./plan.ts";
import { playRun, type RunResult } from "./run.ts";

/** The runs in which something happened. */
export interface Occurrence {
  count: number;
  /** The number of the first such run. */
  example: number;
}

const CATEGORIES = ["endings", "scenes", "parts", "defeats", "setbacks", "stuck"] as const;
type Category = (typeof CATEGORIES)[number];

/**
 * Integer counts, so that the totals do not depend on how runs are partitioned. `endings` is keyed by `getEndingKey`,
 * `parts` by a choice's or trigger's key, `stuck` by `[sceneId, reason]` as JSON, and the others by scene id. A setback
 * is a defeat to which a trigger responded.
 */
export type PlaytestTally = { runs: number; steps: number } & Record<Category, Map<string, Occurrence>>;

export const getEndingKey = ({ outcome, name = "" }: Ending) => `${outcome}/${name}`;

export function createEmptyTally(): PlaytestTally {
  return {
    runs: 0,
    steps: 0,
    ...Object.fromEntries(CATEGORIES.map((category) => [category, new Map()])),
  } as PlaytestTally;
}

export function mergeTallies(left: PlaytestTally, right: PlaytestTally): PlaytestTally {
  const merged = { ...left, runs: left.runs + right.runs, steps: left.steps + right.steps };
  for (const category of CATEGORIES) {
    merged[category] = new Map(left[category]);
    for (const [key, { count, example }] of right[category]) {
      const other = left[category].get(key) ?? { count: 0, example };
      merged[category].set(key, { count: count + other.count, example: Math.min(example, other.example) });
    }
  }
  return merged;
}

/** Returns an observer of one run's entries, and a function that lists the distinct keys that the run counts towards. */
function createKeyCollector(defeatKeys: ReadonlySet<string>) {
  const parts = new Set<string>();
  const setbacks = new Set<string>();
  let sceneId = "";
  function onEntry({ events }: Entry): void {
    for (const event of events as AdventureEvent[])
      switch (event.type) {
        case "adventureSceneEntered":
          sceneId = event.sceneId;
          break;
        case "adventureChosen":
        case "adventureTriggered":
          parts.add(event.key);
          if (defeatKeys.has(event.key)) setbacks.add(sceneId);
      }
  }
  const listKeys = ({ outcome, run }: RunResult): Record<Category, Iterable<string>> => ({
    endings: outcome.ending ? [getEndingKey(outcome.ending)] : [],
    scenes: run.adventure.visitedIds,
    parts,
    setbacks,
    defeats: outcome.ending?.outcome === "defeat" ? [sceneId] : [],
    stuck: outcome.stuckReason ? [JSON.stringify([sceneId, outcome.stuckReason])] : [],
  });
  return { onEntry, listKeys };
}

/** Returns a function that plays a batch of runs from `stagedTable`, which `stagePlaytest` built from `plan`. */
export function createBatchRunner(stagedTable: MemoryTable, { pack, tactic }: PlaytestPlan) {
  const defeatKeys = new Set(
    pack.scenes.flatMap(({ id, adventure }) =>
      (adventure?.triggers ?? []).flatMap(({ on, who }, index) =>
        on === "defeat" && who === undefined ? getPartKey(id, "triggers", index) : [],
      ),
    ),
  );
  return ({ seed, first, count }: Batch): PlaytestTally => {
    const tally = createEmptyTally();
    for (let runNumber = first; runNumber < first + count; runNumber++) {
      const { onEntry, listKeys } = createKeyCollector(defeatKeys);
      const result = playRun(stagedTable, { seed, runNumber, tactic, isUnobserved: true, onEntry });
      const keys = listKeys(result);
      tally.runs++;
      tally.steps += result.stepCount;
      for (const category of CATEGORIES)
        for (const key of keys[category]) {
          const occurrence = tally[category].get(key);
          if (occurrence) occurrence.count++;
          else tally[category].set(key, { count: 1, example: runNumber });
        }
    }
    return tally;
  };
}
