import type { SimulatableGame } from "../src/simulation/encounter-schemas.ts";
import { loadSimulatableGame, stage } from "../src/simulation/scenario.ts";
import { createTrialRunner } from "../src/simulation/trial.ts";
import { generateMirroredEncounter, RULESETS } from "./line-ups.ts";
import { compareWithBudget, type Figure } from "./measure.ts";

/** Seeds below this one are for developing the tactic, and are never reported. */
const FIRST_SEED = 1001;
const LINE_UPS_PER_RULESET = 30;
const SEATINGS = [
  ["lookahead", "nearest"],
  ["nearest", "lookahead"],
];
const TARGET_PERCENT = 70;
const DECISION_BUDGET_MS = 50;

const computeMean = (samples: readonly number[]) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

/** Returns `game` with choosers that append the CPU time of each decision of `lookahead` to `decisionTimesMs`. */
function instrumentGame(game: SimulatableGame, decisionTimesMs: number[]): SimulatableGame {
  const createChooser: SimulatableGame["fights"]["createChooser"] = (state, tactics) => {
    const chooseCommand = game.fights.createChooser(state, tactics);
    return () => {
      const usageBefore = process.threadCpuUsage();
      const command = chooseCommand() as { type: string; who: string };
      const { user, system } = process.threadCpuUsage(usageBefore);
      if (tactics.get(command.who) === "lookahead" && command.type !== "drop")
        decisionTimesMs.push((user + system) / 1000);
      return command;
    };
  };
  return { ...game, fights: { ...game.fights, createChooser } };
}

/** Returns the share of both seatings of the line-up `seed` that `lookahead` wins. A stalemate counts as a loss. */
async function playLineUp(game: SimulatableGame, ruleset: (typeof RULESETS)["Moka"], seed: number): Promise<number> {
  const results: number[] = [];
  for (const [seatingIndex, tactics] of SEATINGS.entries()) {
    const scenario = await stage(generateMirroredEncounter(ruleset, seed, tactics));
    const { state, isOver } = createTrialRunner(game, scenario)(seed, 1 + seatingIndex);
    const { key } = scenario.sides[tactics.indexOf("lookahead")];
    results.push(Number(isOver && game.fights.listWinners(state).includes(key)));
  }
  return computeMean(results);
}

/** The 95% interval takes a line-up as one sample, since its two fights are correlated. */
function buildWinFigure(name: string, shares: readonly number[]): Figure {
  const mean = computeMean(shares);
  const standardError = Math.sqrt(computeMean(shares.map((share) => (share - mean) ** 2)) / (shares.length - 1));
  return {
    name: `lookahead's wins against nearest, ${name}`,
    ours: 100 * mean,
    peer: TARGET_PERCENT,
    peerName: "target",
    unit: `% ± ${(196 * standardError).toFixed(1)} of ${SEATINGS.length * shares.length} fights`,
    ratio: (100 * mean) / TARGET_PERCENT,
  };
}

export async function benchmarkLookahead(): Promise<Figure[]> {
  const figures: Figure[] = [];
  const allShares: number[] = [];
  for (const [name, ruleset] of Object.entries(RULESETS)) {
    const decisionTimesMs: number[] = [];
    const game = instrumentGame(await loadSimulatableGame(ruleset.game), decisionTimesMs);
    for (let index = 0; index < LINE_UPS_PER_RULESET; index++)
      allShares.push(await playLineUp(game, ruleset, FIRST_SEED + allShares.length));
    figures.push(
      buildWinFigure(name, allShares.slice(-LINE_UPS_PER_RULESET)),
      compareWithBudget(`a decision of lookahead, ${name}`, computeMean(decisionTimesMs), DECISION_BUDGET_MS, "CPU ms"),
    );
  }
  return [...figures, buildWinFigure("all rulesets", allShares)];
}
