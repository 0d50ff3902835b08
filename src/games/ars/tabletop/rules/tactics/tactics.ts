import { canUse, getDurability } from "../items.ts";
import { getItemLine, isLineClear } from "../reach.ts";
import { countExcessItems, getDerivedValue, type Ruleset, type TableRuleset } from "../ruleset.ts";
import type { ArsCommand } from "../schemas.ts";
import type { ArsState, Character, Item } from "../state.ts";
import { isInTurnOrder } from "../turn-order.ts";
import { createAttackCommand, createEndTurnCommand, findBestAttack, findMeleeAttack } from "./attacks.ts";
import { findHealingSpell } from "./casting.ts";
import { findCutOffCommand } from "./cut-off.ts";
import { findApproachMove, findStandoffMove } from "./movement.ts";
import type { TACTIC_NAMES } from "./names.ts";
import { findRouteMap, hasRoute, isInContact } from "./route-map.ts";
import {
  findEnemyByMin,
  findNearestEnemy,
  findNearestVisibleEnemy,
  getSeparation,
  isEnemy,
  NO_SCORE,
} from "./targets.ts";
import { findVantageCommand } from "./walled-movement.ts";

/**
 * Chooses the next command on a character's turn. Deterministic and stateless. `attacked` is the living target of the
 * previous command, if that was this tactic's attack. Nobody has moved or died since, so it saves a search of the cast.
 */
export type Tactic = (ruleset: TableRuleset, state: ArsState, character: Character, attacked?: Character) => ArsCommand;

type AttackFinder = typeof findMeleeAttack;

const findDamagingAttack: AttackFinder = (ruleset, state, character, target) => {
  const strike = findBestAttack(ruleset, state, character, target);
  return strike?.damage ? strike.command : undefined;
};

/**
 * Chooses for a character that can neither attack nor approach its target. Among walls it attacks the nearest enemy that
 * it can, waits if the way is only crowded, and otherwise looks for another way.
 */
function chooseFallback(ruleset: TableRuleset, state: ArsState, character: Character, findAttack: AttackFinder) {
  if (!findRouteMap(state, character)) return createEndTurnCommand(character);
  const target = findEnemyByMin(state, character, (_, enemy, minScore) => {
    const gap = getSeparation(character, enemy);
    return gap < minScore && findAttack(ruleset, state, character, enemy) ? gap : NO_SCORE;
  });
  if (target) return findAttack(ruleset, state, character, target) as ArsCommand;
  const command = findNearestEnemy(state, character) ? undefined : findCutOffCommand(ruleset, state, character);
  return command ?? createEndTurnCommand(character);
}

/** Returns the most damaging attack on `target`, else a move toward it, or undefined if neither is possible. */
function engageTarget(ruleset: TableRuleset, state: ArsState, character: Character, target: Character | undefined) {
  if (!target) return undefined;
  const strike = findBestAttack(ruleset, state, character, target);
  return strike?.damage ? strike.command : (findApproachMove(ruleset, state, character, target) ?? strike?.command);
}

const attackNearest: Tactic = (ruleset, state, character, attacked) => {
  // Among walls, a target that is not in contact may have been the fallback's, and not the nearest.
  const isNearest = attacked && (!findRouteMap(state, character) || isInContact(state.scene.grid, character, attacked));
  return (
    engageTarget(ruleset, state, character, isNearest ? attacked : findNearestEnemy(state, character)) ??
    chooseFallback(ruleset, state, character, findDamagingAttack)
  );
};

const getEnemyDurability = (_character: Character, enemy: Character) => getDurability(enemy);

/** Among walls, only an enemy with a route to it counts. */
function findWeakestEnemy(state: ArsState, character: Character): Character | undefined {
  const routeMap = findRouteMap(state, character);
  if (!routeMap) return findEnemyByMin(state, character, getEnemyDurability);
  return findEnemyByMin(state, character, (_, enemy, minScore) => {
    const durability = getDurability(enemy);
    return durability < minScore && hasRoute(routeMap, character, enemy) ? durability : NO_SCORE;
  });
}

const focusWeakest: Tactic = (ruleset, state, character) =>
  engageTarget(ruleset, state, character, findWeakestEnemy(state, character)) ??
  attackNearest(ruleset, state, character);

/** Targets the first listed enemy with a route to it. Falls back to the nearest enemy only if the path is blocked. */
const attackInMelee: Tactic = (ruleset, state, character, attacked) => {
  if (attacked) return createAttackCommand(character, attacked, "melee");
  const routeMap = findRouteMap(state, character);
  for (const target of state.characters) {
    if (!isEnemy(character, target) || (routeMap && !hasRoute(routeMap, character, target))) continue;
    const command =
      findMeleeAttack(ruleset, state, character, target) ??
      findApproachMove(ruleset, state, character, target) ??
      findMeleeAttack(ruleset, state, character, findNearestEnemy(state, character) ?? target);
    if (command) return command;
    break;
  }
  return chooseFallback(ruleset, state, character, findMeleeAttack);
};

/** Shoots with the first two actions, and moves with the third or with any that would deal no damage. */
const keepAtRange: Tactic = (ruleset, state, character, attacked) => {
  const target = attacked ?? findNearestVisibleEnemy(state, character);
  const strike = target && findBestAttack(ruleset, state, character, target, true);
  if (!strike) {
    const enemy = findNearestEnemy(state, character);
    return (
      (enemy && findVantageCommand(ruleset, state, character, enemy)) ??
      chooseFallback(ruleset, state, character, findDamagingAttack)
    );
  }
  return strike.damage > 0 && state.fight?.spent !== 2
    ? strike.command
    : (findStandoffMove(ruleset, state, character) ?? strike.command);
};

/** Returns the strongest usable healing for the most wounded ally with at most half its hit points. */
function findHealCommand(ruleset: Ruleset, state: ArsState, character: Character): ArsCommand | undefined {
  let best: { command: ArsCommand; share: number; healing: number } | undefined;
  for (const item of character.items) {
    const { healing = 0, damage } = item;
    if (healing === 0 || damage) continue;
    for (const ally of state.characters) {
      if (
        ally.side !== character.side ||
        !isInTurnOrder(ally) ||
        !canUse(character, item, getSeparation(character, ally)) ||
        !isLineClear(state.scene.grid, character, ally, getItemLine(item))
      )
        continue;
      const share = ally.hitPoints / getDerivedValue(ruleset, ally, "hitPoints");
      if (share > (best?.share ?? 0.5) || (share === best?.share && healing <= best.healing)) continue;
      best = { command: { type: "use", who: character.id, item: item.id, target: ally.id }, share, healing };
    }
  }
  return best?.command;
}

/** Returns an improvised spell for the most wounded ally with at most half its hit points. */
function findImprovisedHealing(ruleset: TableRuleset, state: ArsState, character: Character): ArsCommand | undefined {
  if (!ruleset.hasImprovisedMagic) return undefined;
  let best: { command: ArsCommand; share: number } | undefined;
  for (const ally of state.characters) {
    if (ally.side !== character.side || !isInTurnOrder(ally)) continue;
    const share = ally.hitPoints / getDerivedValue(ruleset, ally, "hitPoints");
    if (best ? share >= best.share : share > 0.5) continue;
    const command = findHealingSpell(ruleset, state, character, ally);
    if (command) best = { command, share };
  }
  return best?.command;
}

const healWhenLow: Tactic = (ruleset, state, character, attacked) =>
  findHealCommand(ruleset, state, character) ??
  findImprovisedHealing(ruleset, state, character) ??
  attackNearest(ruleset, state, character, attacked);

/** Plays as `nearest`, but after the first action of a turn it only moves or opens doors. */
const attackCarelessly: Tactic = (ruleset, state, character) => {
  const command = attackNearest(ruleset, state, character);
  const isTravel = command.type === "move" || command.type === "openDoor";
  return isTravel || state.fight?.spent === 0 ? command : createEndTurnCommand(character);
};

/** The tactics that need no search. `lookahead` is built on them. */
export const TACTICS = {
  melee: attackInMelee,
  nearest: attackNearest,
  "focus-weakest": focusWeakest,
  "keep-at-range": keepAtRange,
  "heal-when-low": healWhenLow,
  careless: attackCarelessly,
} satisfies Record<Exclude<(typeof TACTIC_NAMES)[number], "lookahead">, Tactic>;

/** Returns a command that drops the last item if `character` is overloaded. It precedes any other command. */
export function findDropCommand(ruleset: Ruleset, character: Character): ArsCommand | undefined {
  if (countExcessItems(ruleset, character) === 0) return undefined;
  return { type: "drop", who: character.id, item: (character.items.at(-1) as Item).id };
}
