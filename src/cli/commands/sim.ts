import { dirname, resolve } from "node:path";
import { readEncounter } from "../../formats/encounter/encounter-file.ts";
import type { MessageKey } from "../../i18n/keys.ts";
import { getDefaultRuns } from "../../simulation/limits.ts";
import { replay } from "../../simulation/replay.ts";
import type { Estimate, Report } from "../../simulation/report.ts";
import { BadEncounter, isSearchScenario, type Scenario } from "../../simulation/scenario.ts";
import { solve } from "../../simulation/solve.ts";
import { simulate } from "../../simulation/threads.ts";
import { formatPercent } from "../io/chart.ts";
import { withFile } from "../io/input.ts";
import { InputError } from "../io/input-error.ts";
import { formatLogLines, translateLogLine } from "../io/log-format.ts";
import { alignColumns, type OutputOptions, printJson, printLines } from "../io/output.ts";
import { runWithProgress } from "../io/progress.ts";
import { t } from "../io/translator.ts";

interface SimOptions extends OutputOptions {
  runs?: number;
  seed?: number;
  workers?: number;
  exact?: boolean;
  replay?: number;
}

export async function runSim(file: string, options: SimOptions): Promise<void> {
  const loadMemberFile = (path: string) => withFile(resolve(dirname(file), path), (text) => text);
  const { scenario } = await withFile(file, (text) => readEncounter(text, loadMemberFile));
  const [result, lines] = await evaluateScenario(scenario, options).catch((error) => {
    if (!(error instanceof BadEncounter)) throw error;
    throw new InputError(error.faults.map(({ message }) => `${file}: ${t.tell(message)}`).join("\n"));
  });
  if (options.json) printJson(result);
  else printLines(lines);
}

async function evaluateScenario(scenario: Scenario, options: SimOptions): Promise<[object, string[]]> {
  if (options.exact) {
    const solution = await solve(scenario);
    const rows = solution.sides.map(({ name, probability }) => [name, formatPercent(probability), `${probability}`]);
    const stalemate = [t("sim.stalemate"), formatPercent(solution.stalemate), `${solution.stalemate}`];
    return [solution, [t("sim.exact"), "", ...alignColumns([...rows, stalemate])]];
  }
  if (options.replay !== undefined) {
    const { lines, ...outcome } = await replay(scenario, options.replay, options.seed);
    const log = lines.map((logLine) => translateLogLine(logLine, t));
    const { trial, seed, winners } = outcome;
    const resultLine = t("sim.replay.end", { count: winners.length, winners: { list: winners } });
    return [{ ...outcome, log }, [t("sim.replay", { trial, seed }), "", ...formatLogLines(log), "", resultLine]];
  }
  const { runs = getDefaultRuns(await isSearchScenario(scenario)), seed, workers } = options;
  const report = await runWithProgress("sim", runs, (controls) =>
    simulate(scenario, { runs, seed, workers, ...controls }),
  );
  return [report, formatReport(report)];
}

function formatReport({ runs, seed, sides, stalemate, rounds }: Report): string[] {
  const formatEstimate = ({ chance, low, high }: Estimate) => [
    formatPercent(chance).padStart(7),
    t("sim.range", { low: formatPercent(low), high: formatPercent(high) }),
  ];
  const outcomes = [...sides, { ...stalemate, name: t("sim.stalemate") }];
  const members = sides.flatMap((side) =>
    side.members.map((member) => [
      member.name,
      side.name,
      t(`sim.tactic.${member.tactic}` as MessageKey),
      ...formatEstimate(member),
    ]),
  );
  return [
    t("sim.summary", { runs, seed }),
    "",
    ...alignColumns([
      [t("sim.side"), t("sim.wins"), t("sim.interval"), t("sim.example")],
      ...outcomes.map((outcome) => [outcome.name, ...formatEstimate(outcome), `${outcome.example ?? ""}`]),
    ]),
    ...(stalemate.draws > 0 ? [t("sim.draws", { draws: stalemate.draws })] : []),
    "",
    ...alignColumns([
      [t("sim.character"), t("sim.side"), t("sim.tactic"), t("sim.falls"), t("sim.interval")],
      ...members,
    ]),
    ...(rounds ? ["", t("sim.rounds", { mean: rounds.mean, median: rounds.median, longest: rounds.longest })] : []),
  ];
}
