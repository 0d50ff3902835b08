import { getDoorId, isDoorOpen } from "../../../../../../map/grid.ts";
import { ATTITUDES, isMage } from "../../../../attitudes.ts";
import { isBesideDoor } from "../../doors.ts";
import { findNextAction, listHoldableActions } from "../../guards.ts";
import { validateHelp } from "../../help.ts";
import { canUse, getDurability, isHarmful } from "../../items.ts";
import { computeProspect } from "../../offers.ts";
import { getDerivedValue, type TableRuleset, type Task } from "../../ruleset.ts";
import type { ArsCommand } from "../../schemas.ts";
import type { ArsState, Character } from "../../state.ts";
import { createEndTurnCommand } from "../attacks.ts";
import { createCastCommand, findHealingSpell } from "../casting.ts";
import { findStandoffMove } from "../movement.ts";
import { TACTICS, type Tactic } from "../tactics.ts";
import { findEnemyByMin, findNearestVisibleEnemy, getSeparation } from "../targets.ts";
import type { Plan } from "./plan.ts";

const getMissing = (ruleset: TableRuleset, character: Character, pool: "hitPoints" | "mana") =>
  getDerivedValue(ruleset, character, pool) - character[pool];

/** Returns the help, with the helper's best Attitude, that has the highest mean successes on an ally's successful attack. */
function findHelpCommand(ruleset: TableRuleset, state: ArsState, actor: Character, allies: readonly Character[]) {
  const action = findNextAction(state, actor) ?? null;
  let best: { command: ArsCommand; score: number } | undefined;
  for (const test of state.tests) {
    const ally = allies.find(({ id }) => id === test.who);
    if (!ally || test.purpose.kind === "use" || test.outcome.critical === "negative") continue;
    if (validateHelp(actor, ally, test, state.fight)) continue;
    for (const attitude of ATTITUDES) {
      const task: Task = {
        kind: "help",
        attitude,
        distance: getSeparation(actor, ally),
        preferredApproach: test.approach,
      };
      const means = ruleset.chooseMeans(actor, task, undefined, {});
      const deficit = Math.max(0, test.best) - test.rolled - test.help;
      const score = computeProspect(ruleset, state, actor, { task, means, action }).mean - deficit;
      if (score > (best?.score ?? 0))
        best = { command: { type: "help", who: actor.id, test: test.id, attitude }, score };
    }
  }
  return best?.command;
}

/** Lists the uses of items that heal the weakest wounded ally in reach, or start an effect that their target lacks. */
function listItemCommands(state: ArsState, actor: Character, woundedAllies: readonly Character[]): ArsCommand[] {
  return actor.items.flatMap((item): ArsCommand[] => {
    const isInReach = (target: Character) => canUse(actor, item, getSeparation(actor, target));
    let target: Character | undefined;
    if (item.healing && !item.damage) target = woundedAllies.find(isInReach);
    else if (item.turns && item.bonus) target = isHarmful(item) ? findNearestVisibleEnemy(state, actor) : actor;
    if (!target || (!item.healing && target.effects.some(({ name }) => name === item.name))) return [];
    return [{ type: "use", who: actor.id, item: item.id, target: target.id }];
  });
}

/** Lists improvised spells: healing, and damage with enough Mana to kill the weakest enemy, or with the least. */
function listSpellCommands(ruleset: TableRuleset, state: ArsState, mage: Character, wounded: Character | undefined) {
  if (!ruleset.hasImprovisedMagic || mage.mana === 0) return [];
  const enemy = findEnemyByMin(state, mage, (_, other) => getDurability(other)) as Character;
  const manaAmounts = [Math.min(mage.mana, getDurability(enemy)), ...(isMage(mage) ? [1] : [])];
  return [
    wounded && findHealingSpell(ruleset, state, mage, wounded),
    ...manaAmounts.map((mana) => createCastCommand(mage, enemy, { mana, effect: "damage" })),
  ];
}

/** Lists the commands that heal, help or cast. Some may be illegal. */
export function listSupportCommands(ruleset: TableRuleset, state: ArsState, actor: Character): ArsCommand[] {
  const allies = state.characters.filter(({ side }) => side === actor.side);
  const woundedAllies = allies
    .filter((ally) => getMissing(ruleset, ally, "hitPoints") > 0)
    .sort((first, second) => getDurability(first) - getDurability(second));
  return [
    ...listItemCommands(state, actor, woundedAllies),
    findHelpCommand(ruleset, state, actor, allies),
    ...listSpellCommands(ruleset, state, actor, woundedAllies[0]),
  ].filter((command) => command !== undefined);
}

/** Ends the turn, and holds its remaining actions if the ruleset allows that. */
const waitForEnemy: Tactic = (ruleset, state, character) =>
  listHoldableActions(ruleset, state).length > 0
    ? ({ type: "hold", who: character.id } as unknown as ArsCommand)
    : createEndTurnCommand(character);

/** Lists the plans that delay the fight: waiting, backing away to Range, closing a door and resting. Some may be illegal. */
export function listDefensivePlans(ruleset: TableRuleset, state: ArsState, actor: Character): Plan[] {
  const { grid } = state.scene;
  const who = actor.id;
  const openDoor = grid?.doors?.find((door) => isDoorOpen(door) && isBesideDoor(grid, door, actor));
  const standoffMove = findStandoffMove(ruleset, state, actor);
  const needsRest = getMissing(ruleset, actor, "hitPoints") > 0 || getMissing(ruleset, actor, "mana") > 0;
  const plans: (Plan | false | undefined)[] = [
    standoffMove && { command: standoffMove, followUp: TACTICS["keep-at-range"] },
    { command: waitForEnemy(ruleset, state, actor), followUp: waitForEnemy },
    openDoor && { command: { type: "closeDoor", who, door: getDoorId(openDoor) }, followUp: waitForEnemy },
    needsRest && { command: { type: "rest", who }, followUp: waitForEnemy },
  ];
  return plans.filter((plan) => typeof plan === "object");
}
