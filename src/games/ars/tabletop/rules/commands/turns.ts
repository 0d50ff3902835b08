import { assertNoRefusal, createRefusal, refuse } from "../../../../../engine/refusal.ts";
import type { ArmourChange } from "../events.ts";
import { isInRounds, validateOwnTurn, validateRest, validateStoryActive } from "../guards.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { MAX_AMOUNT } from "../limits.ts";
import { divideIntegers } from "../outcome.ts";
import type { CommandOf } from "../schemas.ts";
import { buildTurnEndEvents } from "../settle.ts";
import type { Character } from "../state.ts";
import { findInitiativeTies, isInTurnOrder } from "../turn-order.ts";
import { computeRecovery } from "./damage.ts";

export function startFight(context: ArsHandlerContext): void {
  const { fight, characters } = context.state;
  if (fight) refuse("ars.refusal.fightOn");
  assertNoRefusal(validateStoryActive(context.state));
  if (!characters.some(isInTurnOrder)) refuse("ars.refusal.nobodyToFight");
  context.emit({ type: "fightStarted" });
}

export function endFight(context: ArsHandlerContext): void {
  if (!context.state.fight) refuse("ars.refusal.noFight");
  context.emit({ type: "fightEnded" });
}

/** Rests for one turn or, with `fully` and outside rounds, until nothing more is recovered. */
export function handleRest(context: ArsHandlerContext, { fully = false, ...command }: CommandOf<"rest">): void {
  const { ruleset, state } = context;
  const character = context.requireActor(command.who);
  context.enforceLimit(character, validateRest(state, character));
  if (fully && isInRounds(state, character))
    context.enforceLimit(character, createRefusal("ars.refusal.longRestInFight"));
  const turnCount = fully ? MAX_AMOUNT : 1;
  const manaPerTurn =
    ruleset.getRestMana?.(character, state.options) ?? divideIntegers(character.animus, 3, ruleset.roundsUp);
  const healing = turnCount * divideIntegers(character.corpus, 3, ruleset.roundsUp);
  const hitPoints = computeRecovery(context, character, "hitPoints", healing);
  const mana = computeRecovery(context, character, "mana", turnCount * manaPerTurn);
  const armour = ruleset.mendsArmour && listArmourRepairs(character, healing);
  context.emit({ type: "rested", who: character.id, hitPoints, mana, fully, ...(armour && { armour }) });
  if (fully)
    for (const { id } of character.effects) context.emit({ type: "effectEnded", who: character.id, effect: id });
  if (state.fight?.turn === character.id) finishTurn(context, fully ? { ...character, effects: [] } : character);
}

/** Distributes up to `amount` points among the equipped armour, in list order. */
function listArmourRepairs({ items }: Character, amount: number): ArmourChange[] {
  let remainingPoints = amount;
  return items.flatMap(({ id, equipped, armour = 0, armourLeft }) => {
    const points = equipped ? Math.min(remainingPoints, armour - armourLeft) : 0;
    remainingPoints -= points;
    return points > 0 ? { item: id, points } : [];
  });
}

export function endTurn(context: ArsHandlerContext, command: CommandOf<"endTurn">): void {
  // The Magister can always end a turn, even that of an overloaded character.
  const character = context.isMagister ? context.requireOwnCharacter(command.who) : context.requireActor(command.who);
  assertNoRefusal(validateOwnTurn(context.state, character));
  finishTurn(context, character);
}

function finishTurn(context: ArsHandlerContext, character: Character): void {
  context.events.push(...buildTurnEndEvents(character, []));
}

export function giveTurn(context: ArsHandlerContext, command: CommandOf<"giveTurn">): void {
  const { fight, characters } = context.state;
  if (!fight) refuse("ars.refusal.noFight");
  const character = context.requireLiving(command.who);
  if (!isInTurnOrder(character)) refuse("cast.revealFirst", { who: character.name });
  const current = characters.find(({ id }) => id === fight.turn);
  if (current && current !== character) finishTurn(context, current);
  context.emit({ type: "turnStarted", who: character.id });
}

export function handleMoveUp(context: ArsHandlerContext, command: CommandOf<"moveUp">): void {
  const character = context.requireLiving(command.who);
  const predecessor =
    findInitiativeTies(context.state.characters).get(character) ?? refuse("ars.refusal.noTie", { who: character.name });
  context.emit({ type: "orderChanged", who: character.id, before: predecessor.id });
}
