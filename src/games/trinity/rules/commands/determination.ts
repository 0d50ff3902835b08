import { isPlayedBy, listSeats } from "../../../../engine/characters/players.ts";
import { assertNoRefusal, refuse } from "../../../../engine/refusal.ts";
import { isHindrance } from "../character/consequences.ts";
import { validateInvoke } from "../character/determination.ts";
import type { TrinityHandlerContext } from "../handler-context.ts";
import type { CommandOf } from "../schemas.ts";
import { type Character, TRINITY_LIMITS } from "../state.ts";

const getIncrementedDetermination = (character: Character) =>
  Math.min(TRINITY_LIMITS.determination, character.determination + 1);

export function handleInvoke(context: TrinityHandlerContext, command: CommandOf<"invoke">): void {
  const character = context.requireActive(context.requireOwnCharacter(command.who));
  const trait = context.requireTrait(character, command.hindrance, isHindrance);
  const recipient = command.to === undefined ? null : context.requireActive(context.requireCharacter(command.to));
  if (recipient === character || (recipient && listSeats(character).some((seat) => isPlayedBy(recipient, seat))))
    refuse("trinity.refusal.ownHand");
  if (!recipient && character.npc && character.seat === null) refuse("trinity.refusal.ownHand");
  context.enforceLimit(character, validateInvoke(context.state, trait));
  const handedDie = {
    id: context.decision.generateId(),
    name: trait.name,
    level: trait.level,
    to: recipient?.id ?? null,
  };
  context.emit({
    type: "hindranceInvoked",
    who: character.id,
    trait: trait.id,
    handed: handedDie,
    total: getIncrementedDetermination(character),
  });
}

export function handleSuggest(context: TrinityHandlerContext, command: CommandOf<"suggest">): void {
  const character = context.requireActive(context.requireCharacter(command.who));
  const trait = context.requireTrait(character, command.hindrance, isHindrance);
  assertNoRefusal(validateInvoke(context.state, trait));
  if (!context.state.suggested.includes(trait.id))
    context.emit({ type: "hindranceSuggested", who: character.id, trait: trait.id });
}

export function handleDecline(context: TrinityHandlerContext, command: CommandOf<"decline">): void {
  const character = context.requireOwnCharacter(command.who);
  const { id, name } = context.requireTrait(character, command.hindrance, isHindrance);
  if (!context.state.suggested.includes(id)) refuse("trinity.refusal.notSuggested", { name });
  context.emit({ type: "suggestionDeclined", who: character.id, trait: id });
}

/** Spends one Determination on a feat or on narrative power. */
export function handleFeatOrNarrate(
  context: TrinityHandlerContext,
  { type, who, text }: CommandOf<"feat" | "narrate">,
): void {
  context.spendDetermination(context.requireActive(context.requireOwnCharacter(who)), type, text);
}

export function handleAward(context: TrinityHandlerContext, { reason, ...command }: CommandOf<"award">): void {
  const character = context.requireCharacter(command.who);
  context.emit({
    type: "determinationAwarded",
    who: character.id,
    total: getIncrementedDetermination(character),
    reason,
  });
}
