import { findMember } from "../../../../../engine/characters/cast-index.ts";
import type { Space } from "../../../../../map/grid.ts";
import type { TableRuleset } from "../ruleset.ts";
import { ACTIONS_PER_TURN, type ArsState, type Character, type Fight } from "../state.ts";
import { createEndTurnCommand, findBestAttack } from "./attacks.ts";
import { TACTICS, type Tactic } from "./tactics.ts";
import { getSeparation, isEnemy } from "./targets.ts";

/**
 * Whether a move to `to` ends adjacent to an enemy to no purpose: the next action cannot damage it, and a melee attack
 * would not be the best first action of the next turn either.
 */
function isFutileApproach(ruleset: TableRuleset, state: ArsState, character: Character, to: Space): boolean {
  const mover = { ...character, at: to };
  const enemy = state.characters.find((other) => isEnemy(character, other) && getSeparation(mover, other) <= 1);
  if (!enemy) return false;
  const fight = state.fight as Fight;
  const findAttackAfter = (spent: number) =>
    findBestAttack(ruleset, { ...state, fight: { ...fight, spent } }, mover, enemy);
  const spentAfterMove = fight.spent + 1;
  if (spentAfterMove < ACTIONS_PER_TURN && findAttackAfter(spentAfterMove)?.damage) return false;
  const firstAttack = findAttackAfter(0);
  return !(firstAttack?.damage && firstAttack.command.type === "attack" && firstAttack.command.kind === "melee");
}

/**
 * The tactic of `playTurn`. It is `nearest`, except that it keeps at range instead of making a futile approach, and
 * replaces an attack with a mean damage of 0 by a ranged attack that can damage, or else by the end of the turn.
 */
export const chooseNpcCommand: Tactic = (ruleset, state, character) => {
  const preferred = TACTICS.nearest(ruleset, state, character);
  const isFutile =
    preferred.type === "move" && preferred.to && isFutileApproach(ruleset, state, character, preferred.to);
  const command = isFutile ? TACTICS["keep-at-range"](ruleset, state, character) : preferred;
  const target = command.type === "attack" ? findMember(state.characters, command.target) : undefined;
  if (!target || (!isFutile && findBestAttack(ruleset, state, character, target)?.damage)) return command;
  const rangedAttack = findBestAttack(ruleset, state, character, target, true);
  return rangedAttack?.damage ? rangedAttack.command : createEndTurnCommand(character);
};
