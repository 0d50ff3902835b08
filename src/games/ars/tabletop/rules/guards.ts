import { createRefusal, type Refusal } from "../../../../engine/refusal.ts";
import type { MessageKey } from "../../../../i18n/keys.ts";
import { countExcessItems, getDerivedValue, type Ruleset } from "./ruleset.ts";
import { ACTIONS_PER_TURN, type ActionNumber, type ArsState, type Character } from "./state.ts";
import { takesTurns } from "./turn-order.ts";

// Each guard returns a refusal or undefined. Command handlers throw the refusal, and offers display it.

export interface Action {
  action: ActionNumber;
  held: boolean;
}

/** Whether `character` currently spends actions. One that is hidden outside the turn order acts at any time, for free. */
export function isInRounds(state: ArsState, character: Character): boolean {
  return state.fight !== null && takesTurns(character);
}

export function validateStoryActive({ ending }: ArsState): Refusal | undefined {
  return ending ? createRefusal(ending === "defeat" ? "ars.refusal.allFallen" : "ars.refusal.storyOver") : undefined;
}

export function validateCanAct(ruleset: Ruleset, state: ArsState, character: Character): Refusal | undefined {
  if (character.dead) return createRefusal("ars.refusal.dead", { who: character.name });
  if (state.ending) return validateStoryActive(state);
  const count = countExcessItems(ruleset, character);
  return count > 0 ? createRefusal("ars.refusal.overloaded", { who: character.name, count }) : undefined;
}

export function validateOwnTurn(state: ArsState, character: Character): Refusal | undefined {
  const { fight } = state;
  if (!fight) return createRefusal("ars.refusal.noFight");
  // Naming the active character would change every character's offers on every turn.
  return fight.turn === character.id ? undefined : createRefusal("ars.refusal.notYourTurn", { who: character.name });
}

/**
 * Returns the next action to spend in a fight: the `requested` held action, else the turn's next, else the best held
 * one. Returns undefined if there is none.
 */
export function findNextAction(state: ArsState, character: Character, requested?: ActionNumber): Action | undefined {
  if (requested !== undefined)
    return character.held.includes(requested) ? { action: requested, held: true } : undefined;
  const spent = state.fight?.turn === character.id ? state.fight.spent : ACTIONS_PER_TURN;
  if (spent < ACTIONS_PER_TURN) return { action: (spent + 1) as ActionNumber, held: false };
  const held = character.held[0];
  return held && { action: held, held: true };
}

/** Returns the reason why `findNextAction` finds no action. */
export function createNoActionRefusal(state: ArsState, character: Character, requested?: ActionNumber): Refusal {
  if (requested !== undefined) return createRefusal("ars.refusal.notHeld", { who: character.name, action: requested });
  return validateOwnTurn(state, character) ?? createRefusal("ars.refusal.noActions", { who: character.name });
}

export const getNextAction = (state: ArsState, character: Character): Action | Refusal =>
  findNextAction(state, character) ?? createNoActionRefusal(state, character);

/** Guards a command that takes a whole turn. `turnBegunKey` is the refusal used once an action is spent. */
export function validateWholeTurn(
  state: ArsState,
  character: Character,
  turnBegunKey: MessageKey,
): Refusal | undefined {
  if (!isInRounds(state, character)) return undefined;
  return validateOwnTurn(state, character) ?? (state.fight?.spent ? createRefusal(turnBegunKey) : undefined);
}

export const validateRest = (state: ArsState, character: Character): Refusal | undefined =>
  validateWholeTurn(state, character, "ars.refusal.restNeedsWholeTurn");

/** Lists the actions that could be held by ending the turn now: never the first, nor any spent one. */
export function listHoldableActions(ruleset: Ruleset, state: ArsState): ActionNumber[] {
  return ruleset.holdableActions.filter((action) => action > (state.fight?.spent ?? ACTIONS_PER_TURN));
}

export function validateHold(ruleset: Ruleset, state: ArsState, character: Character): Refusal | undefined {
  return (
    validateOwnTurn(state, character) ??
    (listHoldableActions(ruleset, state).length === 0 ? createRefusal("ars.refusal.nothingToHold") : undefined)
  );
}

export function validateLoad(ruleset: Ruleset, character: Character): Refusal | undefined {
  if (character.items.length < getDerivedValue(ruleset, character, "load")) return undefined;
  return createRefusal("ars.refusal.noRoom", { who: character.name });
}

export function validateShopping(state: ArsState, character: Character): Refusal | undefined {
  return isInRounds(state, character) ? createRefusal("ars.refusal.shopInFight") : undefined;
}
