import { getCurrentLevel } from "../character/consequences.ts";
import { ATTRIBUTES, type Character, sumTally, type TrinityState } from "../state.ts";
import { canCancel } from "./cancelling.ts";
import {
  type ChallengeContext,
  canAct,
  findParticipant,
  hasUnansweredBlow,
  isCurrentResolver,
  type Participant,
} from "./challenge-context.ts";
import { findProgressGoalIndex } from "./goals.ts";
import { listAvailableDice } from "./pool.ts";
import { canImproveRoll } from "./rolls.ts";

/** A decision that a character can have pending. */
export type Task = "declare" | "assign" | "roll" | "improve" | "cancel" | "resolve" | "setback" | "suffer";

/** Called very often, so it checks the attributes first, which nearly always suffices. */
const hasDice = (challengeContext: ChallengeContext, { character }: Participant) =>
  ATTRIBUTES.some((attribute) => getCurrentLevel(character, attribute) > 0) ||
  listAvailableDice(challengeContext, character).length > 0;

/** With no opponent and no declared aim, all successes go to the progress goal automatically. */
export const isAutoProgress = (challengeContext: ChallengeContext, { character, entrant }: Participant) =>
  !challengeContext.isOpposed && !entrant.aim && findProgressGoalIndex(challengeContext.challenge, character.side) >= 0;

/** Whether each round waits for everyone to declare. It depends on nobody's choice, so it reveals none. */
const hasDeclareStep = ({ isOpposed, challenge }: ChallengeContext) => isOpposed && !challenge.skipDeclare;

/** Returns the participant's task in the current step, or null if the step leaves it no choice. */
export function findRoundTask(challengeContext: ChallengeContext, participant: Participant): Task | null {
  const { character, entrant } = participant;
  const { step } = challengeContext.challenge;
  if (!canAct(character)) return null;
  switch (step) {
    case "declare":
      return hasDeclareStep(challengeContext) && entrant.aim === null ? "declare" : null;
    case "assign":
      if (entrant.pool !== "open")
        return challengeContext.isOpposed ? null : findRollTask(challengeContext, participant);
      if (hasDice(challengeContext, participant)) return "assign";
      // If no participant had a task, empty rounds would loop forever.
      return hasDeclareStep(challengeContext) ||
        challengeContext.activeParticipants.some(
          (otherParticipant) => otherParticipant.entrant.pool !== "open" || hasDice(challengeContext, otherParticipant),
        )
        ? null
        : "assign";
    case "roll":
      return findRollTask(challengeContext, participant);
    case "cancel":
      return !entrant.sealed && canCancel(challengeContext, participant) ? "cancel" : null;
    case "resolve": {
      if (entrant.outcomes || sumTally(entrant.successes) === 0 || isAutoProgress(challengeContext, participant))
        return null;
      return !hasUnansweredBlow(challengeContext) && isCurrentResolver(challengeContext, participant)
        ? "resolve"
        : null;
    }
    case "setbacks":
      return entrant.setbacks > 0 ? "setback" : null;
  }
}

function findRollTask({ state }: ChallengeContext, participant: Participant): Task | null {
  const { pool } = participant.entrant;
  if (pool === "placed") return "roll";
  return pool === "rolled" && canImproveRoll(state.options, participant) ? "improve" : null;
}

export const findPendingBlow = ({ blows }: TrinityState, { id }: Character) => blows.find(({ who }) => who === id);

/** Returns the pending task of `character`. An unanswered consequence takes priority. */
export function findPendingTask(
  state: TrinityState,
  challengeContext: ChallengeContext | undefined,
  character: Character,
): Task | null {
  const participant = findParticipant(challengeContext, character.id);
  if (challengeContext && participant) return findParticipantTask(challengeContext, participant);
  return findPendingBlow(state, character) ? "suffer" : null;
}

/** `findPendingTask` for a character that is known to be in the challenge. */
export const findParticipantTask = (challengeContext: ChallengeContext, participant: Participant): Task | null =>
  findPendingBlow(challengeContext.state, participant.character)
    ? "suffer"
    : findRoundTask(challengeContext, participant);

/** Nobody may see a roll before placing their own dice against it. */
export const canRollImmediately = (challengeContext: ChallengeContext, participant: Participant) =>
  !challengeContext.isOpposed ||
  challengeContext.activeParticipants.every(
    (otherParticipant) =>
      otherParticipant === participant || findRoundTask(challengeContext, otherParticipant) !== "assign",
  );
