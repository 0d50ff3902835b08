import { isSameName } from "../../../../../engine/lookup.ts";
import { refuse } from "../../../../../engine/refusal.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { MAX_CONDITIONS } from "../limits.ts";
import type { CommandOf } from "../schemas.ts";
import type { Character, Condition, Effect } from "../state.ts";

/** Starts a condition as an effect. It replaces any effect of the same name, so a repeated command does not stack. */
export function startCondition(context: ArsHandlerContext, character: Character, condition: Condition): void {
  const { name, modifier, attitude = "all", turns } = condition;
  for (const { id, name: otherName } of character.effects)
    if (isSameName(otherName, name)) context.emit({ type: "effectEnded", who: character.id, effect: id });
  const effect: Effect = {
    id: context.decision.generateId(),
    name,
    turns,
    condition: true,
    ...(modifier && { attitude, bonus: modifier }),
  };
  context.emit({ type: "effectStarted", who: character.id, effect });
}

export function addCondition(context: ArsHandlerContext, command: CommandOf<"addCondition">): void {
  const character = context.requireLiving(command.who);
  if (character.effects.length >= MAX_CONDITIONS) refuse("ars.refusal.tooManyConditions", { limit: MAX_CONDITIONS });
  startCondition(context, character, command);
}
