import { getMember } from "../../../../../engine/characters/cast-index.ts";
import { computeRecovery, dealDamage } from "../commands/damage.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import type { Character, Effect, SpellPurpose } from "../state.ts";
import { computePotency, getPotencyUnit } from "./spell.ts";

/** The name of a lasting effect with no description. It is Latin, like the Attitudes, so it needs no translation. */
const DEFAULT_EFFECT_NAME = "Magia";

/**
 * Applies the potency that `successes` adds to that of `previousBest`, the highest success count so far, which is −1
 * if the spell has not yet succeeded.
 */
export function applySpell(context: ArsHandlerContext, spell: SpellPurpose, successes: number, previousBest: number) {
  const isFirstSuccess = previousBest < 0;
  const gain = isFirstSuccess ? computePotency(spell, successes) : successes - previousBest;
  const target = getMember(context.state.characters, spell.target);
  const unit = getPotencyUnit(spell);
  if (gain <= 0 || unit === "metres") return;
  if (unit === "damage") dealDamage(context, target, gain);
  else if (unit === "healing")
    context.emit({ type: "healed", who: target.id, hitPoints: computeRecovery(context, target, "hitPoints", gain) });
  else if (isFirstSuccess) startEffect(context, target, buildEffect(context, spell, gain));
  else increaseEffect(context, target, spell, gain);
}

function startEffect(context: ArsHandlerContext, target: Character, effect: Effect): void {
  context.emit({ type: "effectStarted", who: target.id, effect });
}

function buildEffect({ state }: ArsHandlerContext, spell: SpellPurpose, potency: number): Effect {
  const { effectId: id, description: name = DEFAULT_EFFECT_NAME, attitude = "all" } = spell;
  if (spell.effect === "other") return { id, name, turns: potency };
  // A bonus lasts to the end of its bearer's next turn, and the end of the current turn also decrements `turns`.
  return { id, name, turns: state.fight?.turn === spell.target ? 2 : 1, attitude, bonus: potency };
}

/** Adds `gain` to the bonus or the duration of the spell's effect, unless that has already ended. */
function increaseEffect(context: ArsHandlerContext, target: Character, spell: SpellPurpose, gain: number): void {
  const effect = target.effects.find(({ id }) => id === spell.effectId);
  if (!effect) return;
  const field = spell.effect === "bonus" ? "bonus" : "turns";
  context.emit({ type: "effectEnded", who: target.id, effect: effect.id });
  startEffect(context, target, { ...effect, [field]: (effect[field] ?? 0) + gain });
}
