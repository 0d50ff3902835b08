import type { Attitude } from "../../../attitudes.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { getDerivedValue } from "../ruleset.ts";
import { type Character, type Item, isCharacter, type Target } from "../state.ts";

/** Subtracts `amount` from each equipped armour in list order, then from hit points. Returns the hit points lost. */
export function dealDamage(
  context: ArsHandlerContext,
  character: Character,
  amount: number,
  ignoreArmour = false,
): number {
  if (character.dead) return 0;
  const armour: { item: string; points: number }[] = [];
  let remainingDamage = amount;
  for (const item of ignoreArmour ? [] : character.items) {
    const points = item.equipped ? Math.min(remainingDamage, item.armourLeft) : 0;
    if (points > 0) armour.push({ item: item.id, points });
    remainingDamage -= points;
  }
  const hitPoints = Math.min(remainingDamage, character.hitPoints);
  context.emit({ type: "damageDealt", who: character.id, amount, armour, hitPoints });
  return hitPoints;
}

export function damageTarget(context: ArsHandlerContext, target: Target, amount: number): void {
  if (isCharacter(target)) dealDamage(context, target, amount);
  else context.ruleset.objects?.applyDamage(context, target, amount);
}

/** Returns `amount`, clamped so that `pool` does not exceed its maximum. */
export function computeRecovery(
  context: ArsHandlerContext,
  character: Character,
  pool: "hitPoints" | "mana",
  amount: number,
): number {
  return Math.max(0, Math.min(amount, getDerivedValue(context.ruleset, character, pool) - character[pool]));
}

/** Applies the damage, healing and timed effect of `item` to `target`. */
export function applyItem(context: ArsHandlerContext, item: Item, target: Target): void {
  if (!isCharacter(target)) {
    damageTarget(context, target, item.damage ?? 0);
    return;
  }
  const hitPoints = target.hitPoints - (item.damage ? dealDamage(context, target, item.damage) : 0);
  if (hitPoints === 0) return;
  if (item.healing) {
    const healedPoints = computeRecovery(context, { ...target, hitPoints }, "hitPoints", item.healing);
    context.emit({ type: "healed", who: target.id, hitPoints: healedPoints });
  }
  if (item.turns) {
    const { name, turns, bonus, effect: description } = item;
    // The schemas reject two Attitudes on an item with `turns`.
    const attitude = item.attitude as Attitude | undefined;
    const effect = { id: context.decision.generateId(), name, turns, attitude, bonus, description };
    context.emit({ type: "effectStarted", who: target.id, effect });
  }
}
