import { getById } from "../../../engine/lookup.ts";
import { createRefusal, isRefusal, type Refusal, refuse } from "../../../engine/refusal.ts";
import { dealDamage } from "../../ars/tabletop/rules/commands/damage.ts";
import { resolveMeans, rollTest } from "../../ars/tabletop/rules/commands/roll-test.ts";
import { getNextAction, isInRounds } from "../../ars/tabletop/rules/guards.ts";
import type { ArsHandlerContext } from "../../ars/tabletop/rules/handler-context.ts";
import { MAX_CONDITIONS } from "../../ars/tabletop/rules/limits.ts";
import { getPotencyUnit } from "../../ars/tabletop/rules/magic/spell.ts";
import type { Task } from "../../ars/tabletop/rules/ruleset.ts";
import type { ArsState, Character, SpellPurpose } from "../../ars/tabletop/rules/state.ts";
import type { EspressoCommandOf } from "./schemas.ts";

const validateMana = ({ name, mana }: Character, cost: number) =>
  cost > mana ? createRefusal("espresso.refusal.lowMana", { who: name, mana }) : undefined;

/** Returns why `character` cannot cast any spell now. */
export function validateCasting(state: ArsState, character: Character): Refusal | undefined {
  const action = isInRounds(state, character) ? getNextAction(state, character) : undefined;
  return isRefusal(action) ? action : validateMana(character, 1);
}

/** Casts an improvised spell on the target, which defaults to the caster. */
export function handleCast(context: ArsHandlerContext, command: EspressoCommandOf<"cast">): void {
  const { mana, effect, description, attitude, unit, modifiers } = command;
  if (!context.ruleset.hasImprovisedMagic) refuse("espresso.refusal.noMagic");
  const caster = context.requireActor(command.who);
  const action = context.spendAction(caster);
  context.enforceLimit(caster, validateMana(caster, mana));
  if (attitude && effect !== "bonus") refuse("espresso.refusal.spellField", { field: "attitude", effect: "bonus" });
  if (unit && effect !== "other") refuse("espresso.refusal.spellField", { field: "unit", effect: "other" });
  const target = command.target === undefined ? caster : context.requireLiving(command.target);
  if (effect === "damage" && target === caster) refuse("ars.refusal.self", { who: caster.name });
  const isLasting = effect === "bonus" || getPotencyUnit(command) === "turns";
  if (isLasting && target.effects.length >= MAX_CONDITIONS)
    refuse("ars.refusal.tooManyConditions", { limit: MAX_CONDITIONS });
  context.enforceClearLine(caster, target, "sight");
  context.emit({ type: "manaSpent", who: caster.id, mana: Math.min(mana, caster.mana) });

  const distance = context.getDistance(caster, target, command.distance);
  const task: Task = { kind: "spell", attitude: "animus", distance, target };
  const means = resolveMeans(context, caster, task, command);
  const effectId = context.decision.generateId();
  const purpose: SpellPurpose = {
    kind: "spell",
    target: target.id,
    mana,
    effect,
    description,
    attitude,
    unit,
    effectId,
  };
  const secret = Boolean(command.secret) || target.hidden || caster.hidden;
  const { outcome } = rollTest(context, caster, { task, means, purpose, action, modifiers, secret });
  // A simulated trial has no Magister to answer. The spell starts no effect, so its id is free for the request.
  if (outcome.critical === "negative" && !context.decision.isUnobserved)
    context.emit({ type: "requestMade", request: { id: effectId, who: caster.id, kind: "mishap", secret } });
}

/** Answers the oldest mishap request that matches the command's `request` and `who`. */
export function handleMishap(context: ArsHandlerContext, command: EspressoCommandOf<"mishap">): void {
  const casterId = command.who === undefined ? undefined : context.requireCharacter(command.who).id;
  const request = context.state.requests.find(
    ({ id, kind, who }) => kind === "mishap" && id === (command.request ?? id) && who === (casterId ?? who),
  );
  if (!request) refuse("espresso.refusal.noMishap");
  context.emit({ type: "requestClosed", request: request.id });
  context.emit({ type: "mishapDescribed", who: request.who, text: command.text });
  if (command.damage) dealDamage(context, getById(context.state.characters, request.who), command.damage);
}
