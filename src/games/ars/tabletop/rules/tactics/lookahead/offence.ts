import { findMember } from "../../../../../../engine/characters/cast-index.ts";
import { getDurability } from "../../items.ts";
import type { TableRuleset } from "../../ruleset.ts";
import type { ArsState, Character } from "../../state.ts";
import { findBestAttack, findMeleeAttack } from "../attacks.ts";
import { findApproachMove } from "../movement.ts";
import { TACTICS, type Tactic } from "../tactics.ts";
import { findNearestEnemy, getSeparation, isEnemy } from "../targets.ts";

const MAX_TARGET_COUNT = 3;

type Engagement = (
  ruleset: TableRuleset,
  state: ArsState,
  character: Character,
  target: Character,
) => ReturnType<Tactic> | undefined;

/** Unlike `nearest`, it also considers a ranged attack with no weapon. */
function findStrongestAttack(ruleset: TableRuleset, state: ArsState, character: Character, target: Character) {
  const [attack, rangedAttack] = [false, true].map((keepsAtRange) =>
    findBestAttack(ruleset, state, character, target, keepsAtRange),
  );
  return (rangedAttack?.damage ?? 0) > (attack?.damage ?? 0) ? rangedAttack : attack;
}

const attackOrApproach: Engagement = (ruleset, state, character, target) => {
  const attack = findStrongestAttack(ruleset, state, character, target);
  return attack?.damage ? attack.command : findApproachMove(ruleset, state, character, target);
};

const closeToMelee: Engagement = (ruleset, state, character, target) =>
  findMeleeAttack(ruleset, state, character, target)
    ? attackOrApproach(ruleset, state, character, target)
    : findApproachMove(ruleset, state, character, target);

/** Returns a tactic that engages the enemy `targetId` while it can, and otherwise plays as `nearest`. */
const createTargetedTactic =
  (engage: Engagement, targetId: string): Tactic =>
  (ruleset, state, character) => {
    const target = findMember(state.characters, targetId);
    const command = target && !target.dead ? engage(ruleset, state, character, target) : undefined;
    return command ?? TACTICS.nearest(ruleset, state, character);
  };

/** Lists ways to attack, first at the enemies of which `actor` can remove the largest share for the least movement. */
export function listOffensiveTactics(ruleset: TableRuleset, state: ArsState, actor: Character): Tactic[] {
  const targets = state.characters
    .filter((other) => isEnemy(actor, other))
    .map((enemy) => ({
      id: enemy.id,
      share: (findStrongestAttack(ruleset, state, actor, enemy)?.damage ?? 0) / getDurability(enemy),
      cost: getSeparation(actor, enemy) * getDurability(enemy),
    }))
    .sort((first, second) => second.share - first.share || first.cost - second.cost)
    .slice(0, MAX_TARGET_COUNT);
  const [bestAttack, ...otherAttacks] = targets.map(({ id }) => createTargetedTactic(attackOrApproach, id));
  const [firstCharge, secondCharge] = [
    findNearestEnemy(state, actor),
    targets.toSorted((first, second) => first.cost - second.cost)[0],
  ].map((target) => target && createTargetedTactic(closeToMelee, target.id));
  return [bestAttack, firstCharge, ...otherAttacks, secondCharge].filter((tactic) => tactic !== undefined);
}
