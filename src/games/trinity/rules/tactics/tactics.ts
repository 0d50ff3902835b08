import { isSameName } from "../../../../engine/lookup.ts";
import { listAvailableCancels } from "../challenge/cancelling.ts";
import {
  type ChallengeContext,
  findParticipant,
  getChallengeContext,
  listOpponents,
  type Participant,
} from "../challenge/challenge-context.ts";
import { findProgressGoalIndex, hasFallenTo } from "../challenge/goals.ts";
import { groupKeysByApproach } from "../challenge/pool.ts";
import {
  countSuccesses,
  findBonusApproach,
  findPendingBonusDie,
  isSpendable,
  listFailedDieNumbers,
} from "../challenge/rolls.ts";
import { findPendingBlow, findRoundTask } from "../challenge/tasks.ts";
import type { OutcomeDesign, TrinityCommand } from "../schemas.ts";
import {
  APPROACHES,
  addCount,
  type Cancel,
  type Character,
  getCount,
  sumTally,
  TRINITY_LIMITS,
  type TrinityState,
} from "../state.ts";
import { type RankedBlowAnswer, rankBlowAnswers } from "./blow-answers.ts";
import { choosePool } from "./choose-pool.ts";

/**
 * "thrifty" spends no Determination, no approach and no consumable resource. "all-in" spends whatever yields a success,
 * cancels nothing, and targets the same opponent as its allies.
 */
export const TRINITY_TACTICS = ["balanced", "all-in", "thrifty"] as const;
export type TrinityTactic = (typeof TRINITY_TACTICS)[number];

/**
 * Returns a command for the pending task of `character` under `tactic`, or undefined if it has none. It reads no sealed
 * choice.
 */
export function chooseCommand(
  state: TrinityState,
  character: Character,
  tactic: TrinityTactic = "balanced",
  challengeContext = getChallengeContext(state),
): TrinityCommand | undefined {
  const blow = findPendingBlow(state, character);
  if (blow) {
    const { as, under } = rankBlowAnswers(state, character, blow, tactic === "thrifty")[0] as RankedBlowAnswer;
    return { type: "suffer", who: character.id, as, under };
  }
  const participant = findParticipant(challengeContext, character.id);
  if (!challengeContext || !participant) return undefined;
  switch (findRoundTask(challengeContext, participant)) {
    case "declare":
      return { type: "declare", who: character.id };
    case "assign": {
      const { force, grace, speed } = groupKeysByApproach(
        choosePool(challengeContext, participant, tactic === "thrifty" ? "nothing" : "anything"),
      );
      return { type: "assign", who: character.id, force, grace, speed };
    }
    case "roll":
      return { type: "roll", who: character.id };
    case "improve":
      return chooseImprovement(challengeContext, participant, tactic);
    case "cancel":
      return {
        type: "cancel",
        who: character.id,
        cancels: tactic === "all-in" ? [] : chooseCancels(challengeContext, participant),
      };
    case "resolve":
      return {
        type: "resolve",
        who: character.id,
        outcomes: chooseOutcomes(challengeContext, participant, tactic === "all-in"),
      };
    case "setback":
      return { type: "leaveSetbacks", who: character.id };
    default:
      return undefined;
  }
}

function chooseImprovement(
  { state: { options } }: ChallengeContext,
  participant: Participant,
  tactic: TrinityTactic,
): TrinityCommand {
  const { entrant } = participant;
  const { id: characterId, determination } = participant.character;
  const sourceDie = findPendingBonusDie(entrant);
  if (sourceDie) {
    const approach = findBonusApproach(options, participant, sourceDie);
    return approach ? { type: "placeBonus", who: characterId, approach } : { type: "discardBonus", who: characterId };
  }
  if (tactic === "thrifty") return { type: "keep", who: characterId };
  const failedNumbers = determination > 0 ? listFailedDieNumbers(entrant) : [];
  const isAllIn = tactic === "all-in";
  // "balanced" keeps the last point of Determination to avoid a consequence.
  if (isAllIn ? failedNumbers.length > 0 : determination > 1 && failedNumbers.length >= 3)
    return { type: "reroll", who: characterId, which: failedNumbers };
  const maySpend = isAllIn || sumTally(countSuccesses(entrant)) === 0;
  const approach = maySpend && APPROACHES.find((candidate) => isSpendable(options, participant, candidate));
  return approach ? { type: "spendApproach", who: characterId, approach } : { type: "keep", who: characterId };
}

/** Cancelling costs both sides equally, so it is used only against an opponent with more successes. */
function chooseCancels(challengeContext: ChallengeContext, participant: Participant): Cancel[] {
  const remainingSuccesses = { ...participant.entrant.successes };
  const ownTotal = sumTally(remainingSuccesses);
  let budget = Math.ceil(ownTotal / 2);
  const cancels: Cancel[] = [];
  for (const availableCancel of listAvailableCancels(challengeContext, participant)) {
    const count = Math.min(availableCancel.count, getCount(remainingSuccesses, availableCancel.with), budget);
    if (
      count === 0 ||
      sumTally((findParticipant(challengeContext, availableCancel.target) as Participant).entrant.successes) <= ownTotal
    )
      continue;
    addCount(remainingSuccesses, availableCancel.with, -count);
    budget -= count;
    cancels.push({ ...availableCancel, count });
  }
  return cancels;
}

/** Spends all successes on the side's goal, or else on a consequence for an opponent, or else on a new resource. */
export function chooseOutcomes(
  challengeContext: ChallengeContext,
  { character, entrant }: Participant,
  shouldFocusTarget = false,
): OutcomeDesign[] {
  const { state, challenge } = challengeContext;
  const successes = Math.min(99, sumTally(entrant.successes));
  const canAddSituation = state.situations.length < TRINITY_LIMITS.situations;
  if (findProgressGoalIndex(challenge, character.side) >= 0) return [{ kind: "progress", successes }];
  const goals = challenge.goals.filter((goal) => goal.for === character.side);
  for (const goal of goals) {
    if (goal.kind === "resource" && canAddSituation && successes >= goal.level)
      return [{ kind: "resource", name: goal.name, successes }];
    const targetSituation = goal.kind === "cleared" && state.situations.find(({ name }) => isSameName(name, goal.name));
    if (targetSituation)
      return [{ kind: "lower", resource: targetSituation.id, successes: Math.min(successes, targetSituation.level) }];
  }
  const consequenceGoal = goals.find((goal) => goal.kind === "consequence");
  const victims = listOpponents(challengeContext, character).filter((opponent) => !opponent.character.isPool);
  const activeVictims = victims.filter((victim) => !consequenceGoal || !hasFallenTo(consequenceGoal, victim.character));
  // Allies target different opponents, so that they do not all attack the same one.
  const allyIndex = challengeContext.activeParticipants
    .filter((candidate) => candidate.character.side === character.side)
    .findIndex((ally) => ally.character === character);
  const target = (activeVictims[shouldFocusTarget ? 0 : allyIndex % activeVictims.length] ?? victims[0])?.character.id;
  const attribute = consequenceGoal?.attribute ?? entrant.attribute ?? "physicality";
  if (target) return [{ kind: "consequence", target, attribute, successes }];
  return canAddSituation ? [{ kind: "resource", successes }] : [];
}
