import { createContentTranslator } from "../../../engine/translation/content-translator.ts";
import { loadGameTexts } from "../../../games/texts.ts";
import type { Language } from "../../../i18n/languages.ts";
import type { Message } from "../../../i18n/message.ts";
import type { WorkerStarter } from "../../../simulation/batches.ts";
import { BadPlaytest, type PlaytestPlan, stagePlaytest } from "../../../simulation/playtest/plan.ts";
import { playtest } from "../../../simulation/playtest/playtest.ts";
import { describeOutcome, replayPlaytest } from "../../../simulation/playtest/replay.ts";
import type { PlaytestReport } from "../../../simulation/playtest/report.ts";
import { createBatchRunner, type PlaytestTally } from "../../../simulation/playtest/tally.ts";

// The playtest's part of the lab's worker. The pack is played as it is stored, and each result is then translated.

export interface PlaytestJob {
  plan: PlaytestPlan;
  runs: number;
  language: Language;
}

async function createTranslate({ plan, language }: PlaytestJob) {
  const { game, personal } = await stagePlaytest(plan);
  const content = createContentTranslator(await loadGameTexts(game), personal);
  return <Value>(value: Value) => content.translateValue(value, language);
}

export async function runPlaytest(
  job: PlaytestJob,
  onReport: (partialReport: PlaytestReport) => void,
  signal: AbortSignal,
  startWorkers: WorkerStarter<PlaytestTally>,
): Promise<PlaytestReport | { issues: Message[] }> {
  try {
    const translate = await createTranslate(job);
    const onProgress = (partialReport: PlaytestReport) => onReport(translate(partialReport));
    return translate(await playtest(job.plan, { runs: job.runs, onProgress, signal }, startWorkers));
  } catch (error) {
    if (error instanceof BadPlaytest) return { issues: [error.reason] };
    throw error;
  }
}

export const loadBatchRunner = async (plan: PlaytestPlan) => createBatchRunner(await stagePlaytest(plan), plan);

export async function narrateRun(job: PlaytestJob, runNumber: number) {
  const [translate, replay] = await Promise.all([createTranslate(job), replayPlaytest(job.plan, runNumber)]);
  return translate({ runNumber, lines: replay.lines, outcome: describeOutcome(replay) });
}

export type NarratedRun = Awaited<ReturnType<typeof narrateRun>>;
