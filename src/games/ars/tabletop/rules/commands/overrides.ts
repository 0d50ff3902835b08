import { findByReference } from "../../../../../engine/lookup.ts";
import { assertNoRefusal, refuse } from "../../../../../engine/refusal.ts";
import { ATTITUDES } from "../../../attitudes.ts";
import { validateOwnTurn } from "../guards.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { createItem } from "../items.ts";
import { MAX_AMOUNT } from "../limits.ts";
import { getDerivedValue } from "../ruleset.ts";
import type { CommandOf } from "../schemas.ts";
import type { Character, Derived } from "../state.ts";
import { computeRecovery, dealDamage } from "./damage.ts";
import { assertBelowItemLimit } from "./gear.ts";
import { repositionForSpan } from "./placement.ts";
import { resolveItemDesign } from "./shopping.ts";

export function handleDamage(context: ArsHandlerContext, { who, amount, ignoreArmour }: CommandOf<"damage">): void {
  dealDamage(context, context.requireLiving(who), amount, ignoreArmour);
}

/** Also revives a dead character. */
export function handleHeal(context: ArsHandlerContext, command: CommandOf<"heal">): void {
  const character = context.requireCharacter(command.who);
  context.emit({
    type: "healed",
    who: character.id,
    hitPoints: computeRecovery(context, character, "hitPoints", command.amount),
  });
}

export function handleSet(context: ArsHandlerContext, command: CommandOf<"set">): void {
  const character = context.requireCharacter(command.who);
  const characterId = character.id;
  const { side, spent, held } = command;
  if (side !== undefined && side !== character.side) context.emit({ type: "sideChanged", who: characterId, side });
  setNumbers(context, character, command);
  if (command.span !== undefined && command.span !== character.span) {
    context.emit({ type: "valueSet", who: characterId, field: "span", value: command.span });
    repositionForSpan(context, character, command.span);
  }
  if (spent === undefined && held === undefined) return;
  if (!context.state.fight) refuse("ars.refusal.noFight");
  if (held?.length && context.ruleset.holdableActions.length === 0) refuse("ars.refusal.nothingToHold");
  if (spent !== undefined) assertNoRefusal(validateOwnTurn(context.state, character));
  context.emit({
    type: "actionsSet",
    who: characterId,
    spent: spent ?? null,
    held: [...new Set(held ?? character.held)].sort(),
  });
}

function setNumbers(context: ArsHandlerContext, before: Character, command: CommandOf<"set">): void {
  const characterId = before.id;
  const after = { ...before, overrides: { ...before.overrides } };
  const overrides: Partial<Record<keyof Derived, number | null>> = { ...command.derived };
  for (const attitude of ATTITUDES) after[attitude] = command[attitude] ?? before[attitude];
  for (const field of context.ruleset.derivedFields)
    if (overrides[field] !== undefined) after.overrides[field] = overrides[field] ?? undefined;
  after.coins = command.coins ?? before.coins;

  // Setting a pool above its maximum raises the maximum; lowering a maximum clamps the pool.
  for (const pool of ["hitPoints", "mana"] as const) {
    const max = getDerivedValue(context.ruleset, after, pool);
    after[pool] = command[pool] ?? Math.min(before[pool], max);
    if (after[pool] > max) after.overrides[pool] = after[pool];
  }
  for (const field of context.ruleset.derivedFields) {
    const value = after.overrides[field];
    if (value !== before.overrides[field])
      context.emit({ type: "derivedSet", who: characterId, field, value: value ?? null });
  }
  for (const field of [...ATTITUDES, "hitPoints", "mana", "coins"] as const) {
    if (after[field] !== before[field])
      context.emit({ type: "valueSet", who: characterId, field, value: after[field] });
  }
}

/** Emits events even if they change nothing; otherwise another player's undo would leak the sheet's values. */
export function handleAward(
  context: ArsHandlerContext,
  { type: _type, who: references, ...gains }: CommandOf<"award">,
): void {
  if (Object.values(gains).every((gain) => gain === undefined)) refuse("fault.missing", { field: "coins" });
  for (const character of new Set(references.map((reference) => context.requireCharacter(reference)))) {
    if (gains.coins !== undefined) {
      const change = Math.max(0, Math.min(MAX_AMOUNT, character.coins + gains.coins)) - character.coins;
      context.emit({ type: "coinsAwarded", who: character.id, change });
    }
    context.ruleset.applyAward?.(context as never, character, gains);
  }
}

export function grantItem(context: ArsHandlerContext, command: CommandOf<"grantItem">): void {
  const character = context.requireLiving(command.who);
  assertBelowItemLimit(character);
  const design = resolveItemDesign(context, command.item);
  context.assertSupported(design);
  context.emit({
    type: "itemGained",
    who: character.id,
    item: createItem(design, context.decision.generateId()),
    price: null,
  });
}

export function changeItem(context: ArsHandlerContext, command: CommandOf<"changeItem">): void {
  const character = context.requireCharacter(command.who);
  const oldItem = context.requireItem(character, command.item);
  context.assertSupported(command.to);
  const item = createItem({ equipped: oldItem.equipped, ...command.to }, oldItem.id);
  const wear = (oldItem.armour ?? 0) - oldItem.armourLeft;
  item.armourLeft = Math.min(item.armourLeft, command.armourLeft ?? Math.max(0, item.armourLeft - wear));
  context.emit({ type: "itemChanged", who: character.id, item });
}

export function removeItem(context: ArsHandlerContext, command: CommandOf<"removeItem">): void {
  const character = context.requireCharacter(command.who);
  context.emit({
    type: "itemRemoved",
    who: character.id,
    item: context.requireItem(character, command.item).id,
    usedUp: false,
  });
}

export function endEffect(context: ArsHandlerContext, command: CommandOf<"endEffect">): void {
  const character = context.requireCharacter(command.who);
  const effect =
    findByReference(character.effects, command.effect) ??
    refuse("ars.refusal.noSuchItem", { who: character.name, name: command.effect });
  context.emit({ type: "effectEnded", who: character.id, effect: effect.id });
}
