import { MAGISTER } from "../../engine/audience.ts";
import { toLogItem, type VisibleLogLine } from "../../engine/log/entry.ts";
import { createMessage, type Message } from "../../i18n/message.ts";
import { assertIntegerInRange, PLAYTEST_DEFAULTS, SIM_LIMITS } from "../limits.ts";
import { type PlaytestPlan, stagePlaytest } from "./plan.ts";
import { playRun, type RunOutcome } from "./run.ts";

/** The narration and outcome of one run of a playtest. */
export type PlaytestReplay = RunOutcome & {
  /** The 1-based run number. */
  run: number;
  /** The seed of the playtest. */
  seed: number;
  /** The log lines that are visible to the Magister. */
  lines: VisibleLogLine[];
};

/**
 * Replays the 1-based `runNumber` exactly as a playtest of `plan` with `seed` ran it. `seed` defaults to 1. Rejects
 * with a `RangeError` if either is out of range.
 */
export async function replayPlaytest(
  plan: PlaytestPlan,
  runNumber: number,
  seed: number = PLAYTEST_DEFAULTS.seed,
): Promise<PlaytestReplay> {
  assertIntegerInRange("runNumber", runNumber, 1, SIM_LIMITS.runs);
  assertIntegerInRange("seed", seed, 0, SIM_LIMITS.seed);
  const lines: VisibleLogLine[] = [];
  const { outcome } = playRun(await stagePlaytest(plan), {
    seed,
    runNumber,
    tactic: plan.tactic,
    isUnobserved: false,
    onEntry: (entry) => lines.push(...(toLogItem(entry, MAGISTER)?.lines ?? [])),
  });
  return { run: runNumber, seed, ...outcome, lines };
}

export function describeOutcome({ ending, stuckReason }: RunOutcome): Message {
  if (!ending) return createMessage("playtest.replay.stuck", { reason: stuckReason });
  return createMessage("playtest.replay.outcome", { outcome: ending.outcome });
}
