import { expose } from "comlink";
import { DiceError } from "../../../dice/dice-error.ts";
import type { Encounter } from "../../../engine/fights.ts";
import { getPackCast, type WorldCast } from "../../../engine/packs/cast.ts";
import { unwrapRefusal } from "../../../engine/refusal.ts";
import type { BadFile as BadFileError } from "../../../formats/yaml/document.ts";
import type { Language } from "../../../i18n/languages.ts";
import { createMessage, type Message } from "../../../i18n/message.ts";
import { type WorkerStarter, yieldToEventLoop } from "../../../simulation/batches.ts";
import type { BuildRules, Duel } from "../../../simulation/builds.ts";
import type { PlaytestReport } from "../../../simulation/playtest/report.ts";
import type { PlaytestTally } from "../../../simulation/playtest/tally.ts";
import type { Question } from "../../../simulation/questions/questions.ts";
import { replay } from "../../../simulation/replay.ts";
import type { Report } from "../../../simulation/report.ts";
import { BadEncounter, isSearchScenario, type ScenePlan, stage, stageScene } from "../../../simulation/scenario.ts";
import { simulate } from "../../../simulation/simulate.ts";
import { solve } from "../../../simulation/solve.ts";
import type { Tally } from "../../../simulation/tally.ts";
import type { PlaytestJob } from "../playtest/worker-tasks.ts";
import { poolWorkerApi, withWorkerPool } from "./worker-pool.ts";

export type Fight = { encounter: Encounter } | { scene: ScenePlan };

export interface RunOptions {
  runs: number;
  seed: number;
  /** The time limit, after which the remaining runs are skipped. */
  seconds?: number | undefined;
}

/** The input errors, returned as data, since a thrown error would lose its fields when posted to the page. */
export interface LabFailure {
  issues: Message[];
}

async function catchInputErrors<Result>(operation: () => Promise<Result>): Promise<Result | LabFailure> {
  try {
    return await operation();
  } catch (error) {
    if (error instanceof DiceError) return { issues: [error.reason] };
    if (error instanceof BadEncounter) return { issues: error.faults.map(({ message }) => message) };
    throw error;
  }
}

const toFailure = ({ problems }: BadFileError): LabFailure => ({
  issues: problems.map((problem) => createMessage("lab.file.fault", { ...problem })),
});

const importPlaytestTasks = () => import("../playtest/worker-tasks.ts");

const stageFight = (fight: Fight) => ("scene" in fight ? stageScene(fight.scene) : stage(fight.encounter));

/** Fewer runs are not worth reporting, so a slow device continues past its time limit. A search reports every run. */
const MIN_REPORTED_RUNS = 100;

let currentJob = new AbortController();

/** Aborts the current job, and returns the controller of the next one. */
function startJob(): AbortController {
  currentJob.abort();
  currentJob = new AbortController();
  return currentJob;
}

const workerApi = {
  ...poolWorkerApi,
  stop: () => currentJob.abort(),

  buildChart: async (questions: Question[]) => (await import("./odds/chart-data.ts")).buildChart(questions),
  buildCsv: async (questions: Question[], headings: string[], titles: string[]) =>
    (await import("./odds/chart-data.ts")).buildCsv(questions, headings, titles),

  async solveDuels(rules: BuildRules, onRow: (row: Duel[]) => void): Promise<void> {
    const { signal } = startJob();
    for await (const row of (await import("../../../simulation/builds.ts")).solveBuildDuels(rules)) {
      if (signal.aborted) return;
      onRow(row);
      await yieldToEventLoop();
    }
  },

  simulate(
    fight: Fight,
    { seconds = Number.POSITIVE_INFINITY, ...runOptions }: RunOptions,
    onReport: (partialReport: Report) => void,
  ) {
    const controller = startJob();
    return catchInputErrors(async () => {
      const scenario = await stageFight(fight);
      const minReportedRuns = (await isSearchScenario(scenario)) ? 1 : MIN_REPORTED_RUNS;
      function onProgress(partialReport: Report): void {
        if (partialReport.seconds > seconds && partialReport.runs >= MIN_REPORTED_RUNS) controller.abort();
        if (partialReport.runs >= minReportedRuns) onReport(partialReport);
      }
      const options = { ...runOptions, onProgress, signal: controller.signal };
      return withWorkerPool({ scenario }, (startWorkers: WorkerStarter<Tally>) =>
        simulate(scenario, options, startWorkers),
      );
    });
  },
  solve: (fight: Fight) => catchInputErrors(async () => solve(await stageFight(fight))),
  replay: (fight: Fight, trial: number, seed: number) =>
    catchInputErrors(async () => replay(await stageFight(fight), trial, seed)),

  async playtest(job: PlaytestJob, onReport: (partialReport: PlaytestReport) => void) {
    const { signal } = startJob();
    const { runPlaytest } = await importPlaytestTasks();
    return withWorkerPool({ plan: job.plan }, (startWorkers: WorkerStarter<PlaytestTally>) =>
      runPlaytest(job, onReport, signal, startWorkers),
    );
  },
  narrateRun: async (job: PlaytestJob, runNumber: number) => (await importPlaytestTasks()).narrateRun(job, runNumber),

  async parseEncounter(text: string): Promise<Encounter | LabFailure> {
    const [{ readEncounter }, { BadFile }] = await Promise.all([
      import("../../../formats/encounter/encounter-file.ts"),
      import("../../../formats/yaml/document.ts"),
    ]);
    try {
      return (await readEncounter(text)).encounter;
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      return toFailure(error);
    }
  },

  async readPackCast(file: Blob, language: Language): Promise<WorldCast | LabFailure> {
    const [{ openPackFile }, { readPack }, { findEmptyFile }, { BadFile }] = await Promise.all([
      import("../../../formats/pack/archive.ts"),
      import("../../../formats/pack/read.ts"),
      import("../../../formats/pack/read-text.ts"),
      import("../../../formats/yaml/document.ts"),
    ]);
    // The lab shows no pictures, so a bare `pack.yaml` may name some.
    try {
      const packFile = await readPack(await openPackFile(file, findEmptyFile));
      const { fights, title } = packFile.game;
      return fights ? getPackCast(packFile, language) : { issues: [createMessage("lab.world.noFights", { title })] };
    } catch (error) {
      return error instanceof BadFile ? toFailure(error) : { issues: [unwrapRefusal(error).refused] };
    }
  },
};

export type LabWorkerApi = typeof workerApi;

expose(workerApi);
