import { getById } from "../../../engine/lookup.ts";
import { createRefusal, type Refusal } from "../../../engine/refusal.ts";
import { type CappuccinoState, type Character, getTurnOwner, isDefeated, type Phrase } from "./state.ts";
import { CAPPUCCINO_TERMS } from "./terms.ts";

export function validateInScene(character: Character): Refusal | undefined {
  if (character.hidden) return createRefusal("cast.revealFirst", { who: character.name });
  return isDefeated(character) ? createRefusal("cappuccino.no.defeated", { who: character.name }) : undefined;
}

export function validateStoryActive({ ending }: CappuccinoState): Refusal | undefined {
  return ending ? createRefusal("cappuccino.no.ended") : undefined;
}

/** Returns a refusal if `character` cannot act in any turn. */
export function validateActive(state: CappuccinoState, character: Character): Refusal | undefined {
  return validateStoryActive(state) ?? validateInScene(character);
}

export function createOutOfTurnRefusal({ turn, characters }: CappuccinoState): Refusal {
  if (turn.who === null) return createRefusal("cappuccino.no.magistersTurn");
  return createRefusal("cappuccino.no.turn", { who: getById(characters, turn.who).name });
}

export function validateOwnTurn(state: CappuccinoState, character: Character): Refusal | undefined {
  return (
    validateActive(state, character) ??
    (state.turn.who === getTurnOwner(character) ? undefined : createOutOfTurnRefusal(state))
  );
}

/** Returns a refusal if `character` cannot spend an action. Ignores a pending Fate question. */
export function validateActionAvailable(state: CappuccinoState, character: Character): Refusal | undefined {
  return (
    validateOwnTurn(state, character) ??
    (character.actions > 0 ? undefined : createRefusal("cappuccino.no.actions", { who: character.name }))
  );
}

export function validateCanAct(state: CappuccinoState, character: Character): Refusal | undefined {
  return (
    validateActionAvailable(state, character) ??
    (state.question?.who === character.id ? createRefusal("cappuccino.no.fateFirst") : undefined)
  );
}

export function validateAskFate(state: CappuccinoState, character: Character): Refusal | undefined {
  return validateCanAct(state, character) ?? (state.question ? createRefusal("cappuccino.no.fateFirst") : undefined);
}

/** Lists the phrases of `character` that fit its pending Fate question, whether or not they are ready. */
export function listFittingPhrases({ question }: CappuccinoState, { id, phrases }: Character): Phrase[] {
  return question?.who === id ? phrases.filter(({ picture }) => question.cards?.includes(picture)) : [];
}

/** Lists the objects that a phrase needs and that are not in hand or worn. */
export function listUnequippedNeeds(character: Character, { needs }: Phrase): string[] {
  return needs.filter(
    (name) => !character.objects.some((object) => object.on && CAPPUCCINO_TERMS.isSameTerm(object.name, name)),
  );
}

/** Returns a refusal if the card is resting or lacks an object, regardless of whose turn it is. */
export function validateCard(character: Character, phrase: Phrase): Refusal | undefined {
  if (phrase.rest.left > 0) return createRefusal("cappuccino.no.resting", { turns: phrase.rest.left });
  const unequippedNames = listUnequippedNeeds(character, phrase);
  const missingNames = unequippedNames.filter(
    (name) => !character.objects.some((object) => CAPPUCCINO_TERMS.isSameTerm(object.name, name)),
  );
  if (missingNames.length > 0)
    return createRefusal("cappuccino.no.object", { who: character.name, objects: { list: missingNames } });
  return unequippedNames.length > 0
    ? createRefusal("cappuccino.no.inBag", { objects: { list: unequippedNames } })
    : undefined;
}
