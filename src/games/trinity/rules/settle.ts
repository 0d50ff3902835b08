import { getMember } from "../../../engine/characters/cast-index.ts";
import type { DecisionContext } from "../../../engine/game.ts";
import { buildRevealEvent } from "./challenge/cancelling.ts";
import {
  type ChallengeContext,
  getChallengeContext,
  hasUnansweredBlow,
  isCurrentResolver,
} from "./challenge/challenge-context.ts";
import { listWinners } from "./challenge/goals.ts";
import { buildOutcomeEvents } from "./challenge/outcomes.ts";
import { countSetbacks, countSuccesses, findBonusApproach, findPendingBonusDie } from "./challenge/rolls.ts";
import { findRoundTask } from "./challenge/tasks.ts";
import { type BlowAnswer, buildAnswerEvents, listBlowAnswers } from "./character/consequences.ts";
import type { TrinityEvent } from "./events.ts";
import type { Side, Step, TrinityState } from "./state.ts";

const buildStepEvent = (step: Step): TrinityEvent => ({ type: "stepStarted", step });

/** Ends the challenge, and removes the story guide's pools. */
export function buildEndEvents({ characters }: TrinityState, winners: Side[]): TrinityEvent[] {
  const pools = characters.filter(({ isPool }) => isPool);
  return [
    { type: "challengeEnded", winners },
    ...pools.map(({ id }) => ({ type: "characterRemoved", who: id }) as const),
  ];
}

/** False only if `event` can neither meet a goal nor release a victory that was waiting for a choice. */
function mayEndChallenge({ type }: TrinityEvent): boolean {
  switch (type) {
    case "stepStarted":
    case "declared":
    case "assigned":
    case "rolled":
    case "kept":
    case "bonusTaken":
    case "approachSpent":
    case "determinationSpent":
    case "ordered":
    case "cancelsSealed":
    case "cancelsRevealed":
    case "outcomesBought":
    case "setbacksLeft":
      return false;
    default:
      return true;
  }
}

/** Returns the next events that need no player decision. */
export function settle(
  state: TrinityState,
  context: DecisionContext,
  appliedEvents?: readonly TrinityEvent[],
): TrinityEvent[] {
  for (const blow of state.blows) {
    if (state.blows.find(({ who }) => who === blow.who) !== blow) continue;
    const character = getMember(state.characters, blow.who);
    const answers = listBlowAnswers(state.options, character, blow);
    if (answers.length === 1) return buildAnswerEvents(character, blow, answers[0] as BlowAnswer);
  }
  const challengeContext = getChallengeContext(state);
  if (!challengeContext || hasUnansweredBlow(challengeContext)) return [];

  // All simultaneous resolvers choose their outcomes before the challenge can end.
  const mayHaveEnded = !appliedEvents || appliedEvents.some(mayEndChallenge);
  if (mayHaveEnded && !challengeContext.participants.some(({ entrant }) => entrant.outcomes)) {
    const winners = listWinners(challengeContext);
    if (winners.length > 0 || challengeContext.activeParticipants.length === 0) return buildEndEvents(state, winners);
  }
  for (const participant of challengeContext.activeParticipants) {
    const sourceDie = participant.entrant.pool === "rolled" && findPendingBonusDie(participant.entrant);
    if (sourceDie && !findBonusApproach(state.options, participant, sourceDie))
      return [
        {
          type: "bonusTaken",
          who: participant.character.id,
          place: participant.entrant.dice.indexOf(sourceDie),
          isDiscarded: true,
        },
      ];
  }
  return challengeContext.activeParticipants.some((participant) => findRoundTask(challengeContext, participant))
    ? []
    : closeStep(challengeContext, context.generateId);
}

function closeStep(challengeContext: ChallengeContext, generateId: DecisionContext["generateId"]): TrinityEvent[] {
  const { state, challenge, participants } = challengeContext;
  switch (challenge.step) {
    case "declare":
      return [buildStepEvent("assign")];
    case "assign": {
      const events: TrinityEvent[] = [];
      for (const { id, fleeting } of state.situations)
        if (fleeting) events.push({ type: "situationChanged", id, left: null, isExpired: true });
      events.push(buildStepEvent("roll"));
      return events;
    }
    case "roll":
      return [buildOrderEvent(challengeContext), buildStepEvent("cancel")];
    case "cancel":
      return participants.some(({ entrant }) => entrant.sealed)
        ? [buildRevealEvent(challengeContext), buildStepEvent("resolve")]
        : [buildStepEvent("resolve")];
    case "resolve": {
      const resolvers = participants.filter(
        (participant) => participant.entrant.outcomes || isCurrentResolver(challengeContext, participant),
      );
      return resolvers.length > 0
        ? buildOutcomeEvents(challengeContext, resolvers, generateId)
        : [buildStepEvent("setbacks")];
    }
    case "setbacks":
      if (challenge.rounds !== null && challenge.round >= challenge.rounds) return buildEndEvents(state, []);
      return [{ type: "roundStarted", round: challenge.round + 1 }];
  }
}

function buildOrderEvent({ state, activeParticipants }: ChallengeContext): TrinityEvent {
  const unwritten = state.setbacks.map((entry) => ({ ...entry }));
  const counts = activeParticipants.map(({ character: { id, name }, entrant }) => {
    const setbacks = countSetbacks(entrant.dice);
    const entry = unwritten.find((candidate) => candidate.id === id);
    if (entry) entry.count += setbacks;
    else if (setbacks > 0) unwritten.push({ id, name, count: setbacks });
    return { who: id, successes: countSuccesses(entrant), setbacks };
  });
  return { type: "ordered", counts, unwritten };
}
