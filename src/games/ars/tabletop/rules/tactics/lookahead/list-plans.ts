import type { TableRuleset } from "../../ruleset.ts";
import type { ArsCommand } from "../../schemas.ts";
import type { ArsState, Character } from "../../state.ts";
import { TACTICS, type Tactic } from "../tactics.ts";
import { listOffensiveTactics } from "./offence.ts";
import type { Plan } from "./plan.ts";
import { listDefensivePlans, listSupportCommands } from "./support.ts";

const MAX_PLAN_COUNT = 8;
/** After this round nobody waits, rests or retreats by choice, so that two cautious sides still finish their fight. */
const LAST_DEFENSIVE_ROUND = 15;

/**
 * Lists the options of `actor` whose command satisfies `isLegal`. The first is that of `nearest`. The three kinds then
 * alternate, each in its order of priority, so that pruning keeps the best of every kind.
 */
export function listPlans(
  ruleset: TableRuleset,
  state: ArsState,
  actor: Character,
  isLegal: (command: ArsCommand) => boolean,
): Plan[] {
  const toPlan = (followUp: Tactic): Plan => ({ command: followUp(ruleset, state, actor), followUp });
  const commandKeys = new Set<string>();
  function isNewAndLegal({ command }: Plan): boolean {
    const key = JSON.stringify(command, [...Object.keys(command).sort(), "x", "y"]);
    return !commandKeys.has(key) && commandKeys.add(key) && isLegal(command);
  }
  const [basePlans = [], ...groups] = [
    [toPlan(TACTICS.nearest)],
    listOffensiveTactics(ruleset, state, actor).map(toPlan),
    listSupportCommands(ruleset, state, actor).map((command) => ({ command, followUp: TACTICS.nearest })),
    (state.fight?.round ?? 0) <= LAST_DEFENSIVE_ROUND ? listDefensivePlans(ruleset, state, actor) : [],
  ].map((plans) => plans.filter(isNewAndLegal));
  const rankedPlans = groups
    .flatMap((plans) => plans.map((plan, rank) => ({ plan, rank })))
    .sort((first, second) => first.rank - second.rank);
  return [...basePlans, ...rankedPlans.map(({ plan }) => plan)].slice(0, MAX_PLAN_COUNT);
}
