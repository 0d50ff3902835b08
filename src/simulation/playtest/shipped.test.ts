import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { getFeaturedSceneId } from "../../engine/documents/documents.ts";
import { replayEntries } from "../../engine/log/replay.ts";
import { isAdventure } from "../../engine/packs/pack.ts";
import { createEmptyTable } from "../../engine/table-state.ts";
import { listShippedPacks } from "../../server/packs/shipped.ts";
import { cloneAsJson } from "../../util/json-clone.ts";
import { stagePlaytest } from "./plan.ts";
import { playtest } from "./playtest.ts";
import { playRun } from "./run.ts";

const adventures = (await listShippedPacks()).filter(({ pack }) => isAdventure(pack));

/** Returns all that a run's future depends on. The rest serves undo, preconditions and pacing. */
function getPlayState({ outcome, stepCount, run: { table, personal } }) {
  const { play, scenes, counterValues, rollResults } = table;
  const { lastEntryKind: _kind, ...adventure } = table.adventure;
  const state = cloneAsJson({ outcome, play, scenes, counterValues, rollResults, adventure });
  // These documents hold revisions, which are preconditions.
  const documents = [...personal].filter(([key]) => !key.startsWith(`featured/${getFeaturedSceneId("")}`));
  return { ...state, documents, stepCount };
}

describe.each(adventures)("$id", ({ pack }) => {
  test("has no stuck run, and a good ending in 60% to 90% of runs", async () => {
    const { stuckRuns, good } = await playtest({ pack }, { runs: 300 });
    expect(stuckRuns).toEqual([]);
    expect(good.chance).toBeGreaterThanOrEqual(0.6);
    expect(good.chance).toBeLessThanOrEqual(0.9);
  }, 60_000);

  test("ends an unobserved run in the state of a narrated one, whose log replays to it", async () => {
    const stagedTable = await stagePlaytest({ pack });
    const { game } = stagedTable;
    const serializeStagedData = () => JSON.stringify([pack, stagedTable.table, [...stagedTable.personal]]);
    const stagedJson = serializeStagedData();
    await fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 1e9 }), (seed, runNumber) => {
        const log = cloneAsJson(stagedTable.entries);
        const options = { seed, runNumber, tactic: undefined };
        const unobserved = playRun(stagedTable, { ...options, isUnobserved: true, onEntry() {} });
        const narrated = playRun(stagedTable, { ...options, onEntry: (entry) => log.push(cloneAsJson(entry)) });
        expect(getPlayState(unobserved)).toEqual(getPlayState(narrated));
        expect(replayEntries(game, createEmptyTable(game), log).play).toEqual(narrated.run.table.play);
      }),
      { numRuns: 15 },
    );
    expect(serializeStagedData()).toBe(stagedJson);
  }, 60_000);
});
