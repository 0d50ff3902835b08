import { getMember } from "../../../../../../engine/characters/cast-index.ts";
import type { ArsCommand } from "../../schemas.ts";
import { createEndTurnCommand } from "../attacks.ts";
import { TACTICS, type Tactic } from "../tactics.ts";
import { buildKnownState, knowsOfEnemy } from "./known-state.ts";
import { listPlans } from "./list-plans.ts";
import type { Plan } from "./plan.ts";
import { createPlayoutRunner, isAccepted } from "./playout.ts";
import { PLAYOUT_BLOCK_SIZE } from "./playout-dice.ts";
import { findPursuitCommand } from "./pursuit.ts";

/** The effort of one decision. A count, unlike a time, gives the same choice on every machine. */
const PLAYOUT_COUNT = 480;
/** After this round the tactic plays as `nearest`, which bounds the cost of a fight that does not end. */
const LAST_SEARCH_ROUND = 40;

/**
 * Returns the best of `plans` by successive halving: each stage shares an equal part of the playouts among the
 * remaining plans, and discards the worse half. Ties go to the first listed.
 */
function selectPlan(plans: readonly Plan[], runPlayout: (plan: Plan, playoutIndex: number) => number) {
  const stageCount = Math.ceil(Math.log2(plans.length));
  let candidates = plans.map((plan) => ({ plan, totalScore: 0 }));
  for (let firstIndex = 0; candidates.length > 1;) {
    const blockCount = Math.round(PLAYOUT_COUNT / stageCount / candidates.length / PLAYOUT_BLOCK_SIZE);
    const endIndex = firstIndex + Math.max(1, blockCount) * PLAYOUT_BLOCK_SIZE;
    for (const candidate of candidates)
      for (let index = firstIndex; index < endIndex; index++) candidate.totalScore += runPlayout(candidate.plan, index);
    candidates = candidates
      .sort((first, second) => second.totalScore - first.totalScore)
      .slice(0, Math.ceil(candidates.length / 2));
    firstIndex = endIndex;
  }
  return candidates[0]?.plan;
}

/** Chooses the command whose playouts end best. It is a pure function of `state`, and rolls none of the fight's dice. */
export const chooseByLookahead: Tactic = (ruleset, state, character) => {
  if ((state.fight?.round ?? 0) > LAST_SEARCH_ROUND) return TACTICS.nearest(ruleset, state, character);
  const knownState = buildKnownState(state, character);
  const actor = getMember(knownState.characters, character.id);
  // The real state refuses a move onto someone whom the plan omits, which the mover would discover by trying.
  const isLegal = (command: ArsCommand) =>
    [knownState, state].every((checkedState) => isAccepted(ruleset, checkedState, command));
  if (!knowsOfEnemy(state, character)) {
    const command = findPursuitCommand(ruleset, knownState, actor);
    return command && isLegal(command) ? command : createEndTurnCommand(character);
  }
  const plans = listPlans(ruleset, knownState, actor, isLegal);
  const plan = selectPlan(plans, createPlayoutRunner(ruleset, knownState, actor));
  return plan?.command ?? TACTICS.nearest(ruleset, state, character);
};
