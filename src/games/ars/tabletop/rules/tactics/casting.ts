import { isMage } from "../../../attitudes.ts";
import { findNextAction } from "../guards.ts";
import { getDurability } from "../items.ts";
import { computeMeanPotency, type Spell } from "../magic/spell.ts";
import type { Prospect } from "../odds.ts";
import { computeProspect } from "../offers.ts";
import { canSee } from "../reach.ts";
import { getDerivedValue, type TableRuleset, type Task } from "../ruleset.ts";
import type { ArsCommand } from "../schemas.ts";
import type { ArsState, Character } from "../state.ts";
import { getSeparation, isEnemy } from "./targets.ts";

// A failed spell loses its Mana, so a mage spends much of it only on a test that is likely to succeed or has no
// penalty. On a worse test it spends 1, which still gains the successes.

const MIN_CHANCE_FOR_FULL_MANA = 0.5;
const MIN_CHANCE_TO_CAST = 0.3;
/** A mage with no Mana rests unless its best attack has at least this mean damage. */
const REST_DAMAGE_EQUIVALENT = 1;

/** Returns the odds of a spell at `target`, or undefined if a tactic would not cast it. */
function findSpellProspect(ruleset: TableRuleset, state: ArsState, mage: Character, target: Character) {
  if (mage.mana === 0 || !canSee(state.scene.grid, mage, target)) return undefined;
  const distance = mage === target ? 0 : getSeparation(mage, target);
  const task: Task = { kind: "spell", attitude: "animus", distance, target };
  const means = ruleset.chooseMeans(mage, task, undefined, {});
  const prospect = computeProspect(ruleset, state, mage, { task, means, action: findNextAction(state, mage) ?? null });
  const isInRange = distance <= Math.max(1, getDerivedValue(ruleset, mage, "range"));
  return prospect.chance >= (isInRange ? MIN_CHANCE_TO_CAST : MIN_CHANCE_FOR_FULL_MANA) ? prospect : undefined;
}

const allowsFullMana = (mage: Character, { chance, value }: Prospect) =>
  chance >= MIN_CHANCE_FOR_FULL_MANA || value >= mage.animus;

/** Returns the mean successes of the test, given that it succeeds, rounded down. */
const estimateSuccesses = ({ mean, chance }: Prospect) => Math.floor(mean / chance + 1e-9);

const clampMana = (mage: Character, mana: number) => Math.max(1, Math.min(mage.mana, mana));

export const createCastCommand = (mage: Character, target: Character, spell: Spell) =>
  ({ type: "cast", who: mage.id, target: target.id, ...spell }) as unknown as ArsCommand;

/**
 * Returns a mage's damage spell at `target` with its mean damage or, if it has no Mana, a rest. The Mana is enough to
 * kill on any success, or on an average one if the mage has less than its enemies' total durability.
 */
export function findSpellAttack(ruleset: TableRuleset, state: ArsState, character: Character, target: Character) {
  if (!isMage(character)) return undefined;
  if (character.mana === 0 && state.fight?.spent === 0 && getDerivedValue(ruleset, character, "mana") > 0)
    return { command: { type: "rest", who: character.id } satisfies ArsCommand, damage: REST_DAMAGE_EQUIVALENT };
  const prospect = findSpellProspect(ruleset, state, character, target);
  if (!prospect) return undefined;
  let totalDurability = 0;
  for (const other of state.characters) if (isEnemy(character, other)) totalDurability += getDurability(other);
  const neededMana = getDurability(target) - (character.mana < totalDurability ? estimateSuccesses(prospect) : 0);
  const mana = allowsFullMana(character, prospect) ? clampMana(character, neededMana) : 1;
  const command = createCastCommand(character, target, { mana, effect: "damage" });
  return { command, damage: computeMeanPotency(mana, prospect) };
}

/** Returns a mage's spell that heals `ally` fully on an average success, or as far as its Mana allows. */
export function findHealingSpell(ruleset: TableRuleset, state: ArsState, character: Character, ally: Character) {
  const prospect = isMage(character) ? findSpellProspect(ruleset, state, character, ally) : undefined;
  if (!prospect || !allowsFullMana(character, prospect)) return undefined;
  const missingHitPoints = getDerivedValue(ruleset, ally, "hitPoints") - ally.hitPoints;
  const mana = clampMana(character, missingHitPoints - estimateSuccesses(prospect));
  return createCastCommand(character, ally, { mana, effect: "healing" });
}
