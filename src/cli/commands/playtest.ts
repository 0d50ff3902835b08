import { setFlagsFromString } from "node:v8";
import { DIFFICULTIES, type Difficulty } from "../../engine/adventure/rules.ts";
import {
  BadPlaytest,
  getDefaultRunCount,
  hasSearch,
  type PlaytestPlan,
  stagePlaytest,
} from "../../simulation/playtest/plan.ts";
import { describeOutcome, replayPlaytest } from "../../simulation/playtest/replay.ts";
import { playtest } from "../../simulation/threads.ts";
import { InputError } from "../io/input-error.ts";
import { language } from "../io/language.ts";
import { formatLogLines, translateLogLine } from "../io/log-format.ts";
import { type OutputOptions, printJson, printLines } from "../io/output.ts";
import { readPackArgument } from "../io/pack-input.ts";
import { runWithProgress } from "../io/progress.ts";
import { createTableReader, type TableReader } from "../io/table-reader.ts";
import { t } from "../io/translator.ts";
import { formatPlaytestReport } from "./playtest-report.ts";

/**
 * A playtest spreads its time over hundreds of functions, and V8's top-tier compiler takes a core from the workers. Up to
 * this many runs, compiling costs more than it saves.
 */
const MAX_SHORT_RUN_COUNT = 3000;

interface PlaytestFlags extends OutputOptions {
  runs?: number;
  seed?: number;
  workers?: number;
  difficulty?: string;
  tactic?: string;
  replay?: number;
}

function parseDifficulty(found = "normal"): Difficulty {
  const difficulty = DIFFICULTIES.find((name) => name === found);
  if (difficulty) return difficulty;
  throw new InputError(t("fault.choice", { field: "--difficulty", found, choices: DIFFICULTIES.join(", ") }));
}

export async function runPlaytest(file: string, flags: PlaytestFlags): Promise<void> {
  const { seed, workers, tactic } = flags;
  const difficulty = parseDifficulty(flags.difficulty);
  const plan = { pack: (await readPackArgument(file)).pack, difficulty, tactic };
  const table = await stagePlaytest(plan).catch((error) => {
    throw error instanceof BadPlaytest ? new InputError(`${file}: ${t.tell(error.reason)}`) : error;
  });
  if (flags.replay !== undefined) return printReplay(await createTableReader(table), plan, flags.replay, flags);
  const { runs = getDefaultRunCount(table.game, plan) } = flags;
  if (runs <= MAX_SHORT_RUN_COUNT && !hasSearch(table.game, plan)) setFlagsFromString("--no-turbofan");
  const report = await runWithProgress("playtest", runs, (controls) =>
    playtest(plan, { runs, seed, workers, ...controls }),
  );
  if (flags.json) return printJson(report);
  const { content, translator } = await createTableReader(table);
  printLines(formatPlaytestReport(content.translateValue(report, language), translator));
}

async function printReplay(
  { content, translator }: TableReader,
  plan: PlaytestPlan,
  runNumber: number,
  { seed, json }: PlaytestFlags,
): Promise<void> {
  const { lines, ...result } = await replayPlaytest(plan, runNumber, seed);
  const log = content.translateValue(lines, language).map((logLine) => translateLogLine(logLine, translator));
  if (json) return printJson({ ...result, log });
  printLines([
    t("playtest.replay", { run: result.run, seed: result.seed }),
    ...formatLogLines(log),
    "",
    translator.tell(content.translateValue(describeOutcome(result), language)),
  ]);
}
