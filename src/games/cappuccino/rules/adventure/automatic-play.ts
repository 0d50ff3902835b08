import { getById } from "../../../../engine/lookup.ts";
import { listFittingPhrases, validateCard } from "../guards.ts";
import type { CappuccinoCommand } from "../schemas.ts";
import { type CappuccinoState, isDefeated } from "../state.ts";

/**
 * A pending Fate question awaits the referee's factors, and then its asker. A player's turn is never awaited, since
 * choices are open during it. Any other turn is awaited only if a player's hero can follow, which bounds the rotation.
 */
export function listAwaited({ question, turn, characters, ending }: CappuccinoState): (string | null)[] {
  if (question) return [question.factors ? question.who : null];
  const playedHeroes = characters.filter((hero) => !hero.npc && hero.seat !== null && !isDefeated(hero));
  return ending || playedHeroes.length === 0 || playedHeroes.some(({ id }) => id === turn.who) ? [] : [turn.who];
}

/** The referee gives even odds to a question that the adventure did not ask, and vetoes no phrase. */
export function chooseCommand(state: CappuccinoState, actorId: string | null): CappuccinoCommand {
  if (!state.question) return { type: "endTurn" };
  if (actorId === null) return { type: "weighFate" };
  const asker = getById(state.characters, actorId);
  const phrase = listFittingPhrases(state, asker).find((candidate) => !validateCard(asker, candidate));
  return phrase ? { type: "usePhrase", who: actorId, phrase: phrase.id } : { type: "rollFate" };
}
