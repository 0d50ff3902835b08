import { hasSearchTactic } from "../engine/fights.ts";
import { catchRefusal, createRefusal, isRefusal } from "../engine/refusal.ts";
import { createMessage } from "../i18n/message.ts";
import { createEncounterError, loadSimulatableGame, type Scenario } from "./scenario.ts";

/** The exact outcome probabilities of a duel. */
export interface Solution {
  /** The probability that each side wins, in the encounter's order. */
  sides: { name: string; probability: number }[];
  /** The probability that neither side wins. */
  stalemate: number;
}

/** The tolerance for rounding error in the sum of the probabilities. */
const EPSILON = 1e-12;

/**
 * Computes the exact outcome probabilities of a one-on-one fight. Rejects with a `BadEncounter` if it is not a duel or
 * cannot be solved.
 */
export async function solve({ game, state, sides, tactics }: Scenario): Promise<Solution> {
  const { fights } = await loadSimulatableGame(game);
  if (hasSearchTactic(fights, tactics.values()))
    throw createEncounterError(["sides"], createMessage("sim.fault.searchTactic"));
  const fighters = fights.listFighters(state, state);
  const wins = catchRefusal(
    () => (fighters.length === 2 && fights.solve?.(state, tactics)) || createRefusal("sim.fault.notADuel"),
  );
  if (isRefusal(wins)) throw createEncounterError(["sides"], wins.refused);
  const solvedSides = sides.map(({ key, name }) => ({
    name,
    probability: Math.min(1, wins.get(fighters.find(({ side }) => side === key)?.id ?? "") ?? 0),
  }));
  const stalemate = solvedSides.reduce((remainder, { probability }) => remainder - probability, 1);
  return { sides: solvedSides, stalemate: stalemate < EPSILON ? 0 : stalemate };
}
