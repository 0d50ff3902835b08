import { type Attitudes, isMage } from "../games/ars/attitudes.ts";
import { validateCreation } from "../games/ars/tabletop/rules/creation.ts";
import { espressoRuleset } from "../games/espresso/rules/ruleset.ts";
import { loadSimulatableGame, stageEncounter } from "./scenario.ts";
import { solve } from "./solve.ts";

export interface BuildRules {
  /** Espresso's house rules and edition. */
  options?: object;
  /** If true, a build whose Celeritas exceeds its Corpus attacks at range. */
  mayShoot?: boolean;
}

/** The outcome probabilities of a duel between two builds. */
export interface Duel {
  win: number;
  lose: number;
  stalemate: number;
}

/** Lists every legal allocation of Espresso's default Creation Points, ordered by Corpus and then by Celeritas. */
export function listEspressoBuilds(): Attitudes[] {
  const points = espressoRuleset.powerLevels.normal;
  const values = Array.from({ length: points + 1 }, (_, value) => value);
  return values
    .flatMap((corpus) => values.map((celeritas) => ({ corpus, celeritas, animus: points - corpus - celeritas })))
    .filter((build) => validateCreation(espressoRuleset, { name: "", ...build }, points).length === 0);
}

/** With no gear, `nearest` differs from `melee` only in that a mage casts, if the edition has improvised magic. */
const getCloseTactic = (build: Attitudes) => (isMage(build) ? "nearest" : "melee");

/** Solves every pair of builds. Row n holds the duels of build n against builds 0 to n. */
export async function* solveBuildDuels({ options, mayShoot }: BuildRules = {}): AsyncGenerator<Duel[]> {
  const game = await loadSimulatableGame("espresso");
  async function solveDuel(...builds: [Attitudes, Attitudes]): Promise<Duel> {
    const sides = builds.map((build, index) => {
      const name = `${index}`;
      return {
        name,
        tactic: mayShoot && build.celeritas > build.corpus ? "keep-at-range" : getCloseTactic(build),
        members: [{ name, ...build }],
      };
    });
    const {
      sides: [first, second],
      stalemate,
    } = await solve(stageEncounter(game, { game: game.id, options, sides }));
    return { win: first?.probability ?? 0, lose: second?.probability ?? 0, stalemate };
  }
  const builds = listEspressoBuilds();
  for (const [index, build] of builds.entries()) {
    const row: Duel[] = [];
    for (const opponent of builds.slice(0, index + 1)) {
      const firstOrderResult = await solveDuel(build, opponent);
      // A Celeritas tie is broken by join order, so the two orders are averaged.
      const secondOrderResult =
        build.celeritas === opponent.celeritas ? reverseDuel(await solveDuel(opponent, build)) : firstOrderResult;
      const computeMean = (outcome: keyof Duel) => (firstOrderResult[outcome] + secondOrderResult[outcome]) / 2;
      row.push({ win: computeMean("win"), lose: computeMean("lose"), stalemate: computeMean("stalemate") });
    }
    yield row;
  }
}

export const reverseDuel = ({ win, lose, stalemate }: Duel): Duel => ({ win: lose, lose: win, stalemate });
