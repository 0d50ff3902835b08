import { findNextAction } from "../guards.ts";
import { canUse } from "../items.ts";
import { computeProspect } from "../offers.ts";
import { canTouch, getItemLine, isLineClear } from "../reach.ts";
import type { TableRuleset, Task } from "../ruleset.ts";
import type { ArsCommand } from "../schemas.ts";
import { type ArsState, ATTACK_ATTITUDES, type Character } from "../state.ts";
import { findSpellAttack } from "./casting.ts";
import { getSeparation } from "./targets.ts";

export const createEndTurnCommand = (character: Character): ArsCommand => ({ type: "endTurn", who: character.id });

export const createAttackCommand = (character: Character, target: Character, kind: "melee" | "ranged"): ArsCommand => ({
  type: "attack",
  who: character.id,
  target: target.id,
  kind,
});

/** Leaves every choice of means to the ruleset's defaults. */
const NO_CHOICES = {};

export function findMeleeAttack(
  ruleset: TableRuleset,
  state: ArsState,
  character: Character,
  target: Character,
): ArsCommand | undefined {
  const { grid } = state.scene;
  const distance = getSeparation(character, target);
  if (distance <= 1 && canTouch(grid, character, target)) return createAttackCommand(character, target, "melee");
  const { reach } = ruleset.chooseMeans(
    character,
    { kind: "melee", attitude: "corpus", distance, target },
    undefined,
    NO_CHOICES,
  );
  return distance <= reach && isLineClear(grid, character, target, reach)
    ? createAttackCommand(character, target, "melee")
    : undefined;
}

export interface AttackOption {
  command: ArsCommand;
  /** Mean damage. */
  damage: number;
}

const isBetterAttack = (best: AttackOption | undefined, damage: number) => !best || damage > best.damage;

/**
 * Returns the attack with the highest mean damage on `target`. `keepsAtRange` excludes melee and allows ranged attacks
 * without a weapon.
 */
export function findBestAttack(
  ruleset: TableRuleset,
  state: ArsState,
  character: Character,
  target: Character,
  keepsAtRange = false,
): AttackOption | undefined {
  const { grid } = state.scene;
  const distance = getSeparation(character, target);
  const action = findNextAction(state, character) ?? null;
  let best: AttackOption | undefined;

  if (!keepsAtRange) {
    const task: Task = { kind: "melee", attitude: ATTACK_ATTITUDES.melee, distance, target };
    const means = ruleset.chooseMeans(character, task, undefined, NO_CHOICES);
    if (distance <= means.reach && isLineClear(grid, character, target, means.reach)) {
      const damage = computeProspect(ruleset, state, character, { task, means, action }).mean;
      best = { command: createAttackCommand(character, target, "melee"), damage };
    }
  }
  if (ruleset.hasImprovisedMagic) {
    const spellAttack = findSpellAttack(ruleset, state, character, target);
    if (spellAttack && isBetterAttack(best, spellAttack.damage)) best = spellAttack;
  }
  if (!keepsAtRange && character.items.length === 0) return best;
  const task: Task = { kind: "ranged", attitude: ATTACK_ATTITUDES.ranged, distance, target };
  const means = ruleset.chooseMeans(character, task, undefined, NO_CHOICES);
  if ((keepsAtRange || means.items.length > 0) && isLineClear(grid, character, target, "sight")) {
    const damage = computeProspect(ruleset, state, character, { task, means, action }).mean;
    if (isBetterAttack(best, damage)) best = { command: createAttackCommand(character, target, "ranged"), damage };
  }
  for (const spell of character.items) {
    if (!spell.damage || !canUse(character, spell, distance)) continue;
    if (!isLineClear(grid, character, target, getItemLine(spell))) continue;
    const spellTask: Task = { kind: "use", attitude: "animus", distance, target, spell };
    const spellMeans = spell.test && ruleset.chooseMeans(character, spellTask, undefined, NO_CHOICES);
    const damage =
      spell.damage *
      (spellMeans
        ? computeProspect(ruleset, state, character, { task: spellTask, means: spellMeans, action }).chance
        : 1);
    if (isBetterAttack(best, damage))
      best = { command: { type: "use", who: character.id, target: target.id, item: spell.id }, damage };
  }
  return best;
}
