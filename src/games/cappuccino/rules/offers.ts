import type { Message } from "../../../i18n/message.ts";
import type { GameObject } from "./state.ts";

// A character's offers are sent in three fragments, so that a new turn changes nothing for those who are still waiting.

/** The next action toward having a card's required object in hand. */
export interface Remedy {
  type: "putOn" | "take";
  object: GameObject;
}

/** The fragments "refusals/<id>": the refusals that do not depend on whose turn it is. */
export interface RefusalsView {
  inactive: Message | undefined;
  /** By phrase id. */
  cards: Record<string, Message | undefined>;
}

/** The fragments "turn/<id>", which exist only for the characters whose turn it is. */
export interface TurnView {
  /** The number of actions left. */
  actions: number;
  act: Message | undefined;
  askFate: Message | undefined;
  /** The ids of the phrases that fit the pending Fate question, to which `act` does not apply. */
  fittingIds: string[];
  /** By phrase id. */
  remedies: Record<string, Remedy | undefined>;
}

/** The refusal of an available action is undefined. */
export interface Offers extends TurnView, Pick<RefusalsView, "cards"> {
  endTurn: Message | undefined;
}

/** `outOfTurn` is the field of the fragment "scene". */
export function combineOffers(refusals: RefusalsView, turn: TurnView | undefined, outOfTurn: Message): Offers {
  const endTurn = refusals.inactive ?? (turn ? undefined : outOfTurn);
  const { cards } = refusals;
  return { actions: 0, act: endTurn, askFate: endTurn, endTurn, fittingIds: [], remedies: {}, cards, ...turn };
}

export const getCardRefusal = ({ cards, act, fittingIds }: Offers, phraseId: string) =>
  cards[phraseId] ?? (fittingIds.includes(phraseId) ? undefined : act);
