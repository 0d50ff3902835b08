import type { Refusal } from "../../../../../engine/refusal.ts";
import { createRefusal, refuse } from "../../../../../engine/refusal.ts";
import { validateLoad } from "../guards.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import { isUsable } from "../items.ts";
import { MAX_ITEMS } from "../limits.ts";
import { getItemLine, validateClearLine } from "../reach.ts";
import { countExcessItems } from "../ruleset.ts";
import type { CommandOf } from "../schemas.ts";
import { type Character, isCharacter, type Target } from "../state.ts";
import { applyItem } from "./damage.ts";
import { resolveMeans, rollTest } from "./roll-test.ts";

/** Uses a potion, spell or bomb on the target, which defaults to the user. */
export function handleUse(context: ArsHandlerContext, command: CommandOf<"use">): void {
  const character = context.requireActor(command.who);
  const item = context.requireItem(character, command.item);
  if (!isUsable(item)) refuse("ars.refusal.notUsable", { item: item.name });
  const action = context.spendAction(character, command.held);
  const target = command.target === undefined ? character : context.requireTarget(command.target);
  if (!isCharacter(target) && !item.damage) refuse("ars.refusal.onlyDamage", { item: item.name, target: target.name });

  const distance = context.getDistance(character, target, command.distance);
  const reach = 1 + (item.reach ?? 0);
  if (distance > reach) {
    const violation = createRefusal("ars.refusal.outOfReach", {
      item: item.name,
      target: target.name,
      distance,
      reach,
    });
    context.enforceTargetLimit(character, target, violation);
  } else context.enforceClearLine(character, target, getItemLine(item));
  const cost = item.mana ?? 0;
  if (cost > character.mana)
    context.enforceLimit(
      character,
      createRefusal("ars.refusal.noMana", { item: item.name, cost, mana: character.mana }),
    );
  context.emit({
    type: "itemUsed",
    who: character.id,
    item: item.id,
    target: target.id,
    mana: Math.min(cost, character.mana),
  });

  const task = { kind: "use", attitude: "animus", distance, target, spell: item } as const;
  const means = item.test ? resolveMeans(context, character, task, command) : undefined;
  if (means) {
    const purpose = { kind: "use", target: target.id, item } as const;
    const secret = command.secret || target.hidden;
    rollTest(context, character, { task, means, purpose, action, modifiers: command.modifiers, secret });
  } else {
    applyItem(context, item, target);
  }
  if (item.singleUse && !means?.items.includes(item))
    context.emit({ type: "itemRemoved", who: character.id, item: item.id, usedUp: true });
}

export function handleEquip(context: ArsHandlerContext, command: CommandOf<"equip" | "unequip">): void {
  const character = context.requireActor(command.who);
  const item = context.requireItem(character, command.item);
  const equipped = command.type === "equip";
  if (item.equipped === equipped) refuse("ars.refusal.alreadySo", { item: item.name, equipped });
  context.spendAction(character, command.held);
  context.emit({ type: "itemEquipped", who: character.id, item: item.id, equipped });
}

export function handleGive(context: ArsHandlerContext, command: CommandOf<"give">): void {
  const character = context.requireActor(command.who);
  const item = context.requireItem(character, command.item);
  const receiver = context.requireLiving(command.to);
  if (receiver === character) refuse("ars.refusal.self", { who: character.name });
  context.spendAction(character, command.held);
  const waiverSubject = receiver.hidden ? receiver : character;
  context.enforceLimit(waiverSubject, validateAdjacency(context, character, receiver));
  // An NPC's load equals its hit points, which a refusal would leak to a player. It drops the excess instead.
  if (!receiver.npc || context.isMagister)
    context.enforceLimit(receiver.npc ? receiver : character, validateLoad(context.ruleset, receiver));
  assertBelowItemLimit(receiver);
  context.emit({ type: "itemGiven", who: character.id, item: item.id, to: receiver.id });
}

export function handlePickUp(context: ArsHandlerContext, command: CommandOf<"pickUp">): void {
  const character = context.requireActor(command.who);
  const thing = context.requireThing(command.thing);
  if (!thing.item) refuse("ars.refusal.notAnItem", { name: thing.name });
  context.spendAction(character, command.held);
  if (thing.hidden && !character.hidden) context.emit({ type: "thingRevealed", thing: thing.id });
  context.enforceLimit(character, validateAdjacency(context, character, thing));
  context.enforceLimit(character, validateLoad(context.ruleset, character));
  assertBelowItemLimit(character);
  context.emit({ type: "itemPickedUp", who: character.id, thing: thing.id });
}

/** Costs no action while the character is overloaded, and one action otherwise. */
export function handleDrop(context: ArsHandlerContext, command: CommandOf<"drop">): void {
  const character = context.requireOwnCharacter(command.who);
  const item = context.requireItem(character, command.item);
  if (countExcessItems(context.ruleset, character) === 0)
    context.spendAction(context.requireActor(character.id), command.held);
  context.emit({ type: "itemDropped", who: character.id, item: item.id, at: character.at, hidden: character.hidden });
}

/** Enforces `MAX_ITEMS`, the only item limit that the Magister cannot waive. */
export function assertBelowItemLimit(character: Character): void {
  if (character.items.length >= MAX_ITEMS) refuse("ars.refusal.tooMany", { what: "items", limit: MAX_ITEMS });
}

function validateAdjacency(context: ArsHandlerContext, character: Character, other: Target): Refusal | undefined {
  const distance = context.getDistance(character, other);
  if (distance > 1) return createRefusal("ars.refusal.notAtHand", { target: other.name, distance });
  return validateClearLine(context.state.scene.grid, character, other, 1);
}
