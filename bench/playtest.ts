import { execFileSync } from "node:child_process";
import { isAdventure } from "../src/engine/packs/pack.ts";
import { listShippedPacks } from "../src/server/packs/shipped.ts";
import type { PlaytestReport } from "../src/simulation/playtest/report.ts";
import { CLI_PATH, getCleanEnv } from "../test/support/server-process.ts";
import { compareWithBudget, computeMedian, type Figure } from "./measure.ts";

const TIMED_RUNS = 1000;
const BUDGET_SECONDS = 5;
const SAMPLE_COUNT = 3;
const CHECKED_RUNS = 10_000;
const GOOD_PERCENT = { min: 60, max: 90 };

function runPlaytest(path: string, runs: number): { report: PlaytestReport; seconds: number } {
  const startTime = performance.now();
  const args = [CLI_PATH, "playtest", path, "--runs", `${runs}`, "--json"];
  const output = execFileSync(process.execPath, args, { env: getCleanEnv(), encoding: "utf8" });
  return { report: JSON.parse(output), seconds: (performance.now() - startTime) / 1000 };
}

/** Times the whole process for each shipped adventure, and reports its share of good endings. Throws if a run is stuck. */
export async function benchmarkPlaytest(): Promise<Figure[]> {
  const adventures = (await listShippedPacks()).filter(({ pack }) => isAdventure(pack));
  return adventures.flatMap(({ id, path }) => {
    const seconds = computeMedian(Array.from({ length: SAMPLE_COUNT }, () => runPlaytest(path, TIMED_RUNS).seconds));
    const { stuck, good } = runPlaytest(path, CHECKED_RUNS).report;
    if (stuck > 0) throw new Error(`${id} has ${stuck} stuck runs in ${CHECKED_RUNS}; expected 0`);
    const goodPercent = 100 * good.chance;
    const { min, max } = GOOD_PERCENT;
    const nearerBound = goodPercent / min < max / goodPercent ? min : max;
    return [
      compareWithBudget(`playtest ${id}, ${TIMED_RUNS} runs`, seconds, BUDGET_SECONDS, "s"),
      {
        name: `playtest ${id}, good endings in ${CHECKED_RUNS} runs, none stuck`,
        ours: goodPercent,
        peer: nearerBound,
        peerName: `the nearer bound of ${min}% to ${max}%`,
        unit: "%",
        ratio: Math.min(goodPercent / min, max / goodPercent),
      },
    ];
  });
}
