import { refuse } from "../../../../engine/refusal.ts";
import { canAct, findParticipant, hasUnspentCount } from "../challenge/challenge-context.ts";
import { buildGoal, isGoalMet } from "../challenge/goals.ts";
import type { TrinityHandlerContext } from "../handler-context.ts";
import { describeGoal } from "../narration/descriptions.ts";
import type { CommandOf, GoalDesign } from "../schemas.ts";
import { buildEndEvents } from "../settle.ts";
import { APPROACHES, buildRecord, type Goal, TRINITY_LIMITS } from "../state.ts";
import { addPoolCharacter } from "./cast.ts";

function buildGoals(designs: GoalDesign[]): Goal[] {
  const goals = designs.map(buildGoal);
  const progressSides = goals.filter(({ kind }) => kind === "progress").map((goal) => goal.for);
  return new Set(progressSides).size < progressSides.length ? refuse("trinity.refusal.twoTracks") : goals;
}

function assertEntrantLimit(entrantCount: number): void {
  if (entrantCount > TRINITY_LIMITS.entrants)
    refuse("trinity.refusal.tooManyEntrants", { limit: TRINITY_LIMITS.entrants });
}

export function startChallenge(context: TrinityHandlerContext, command: CommandOf<"startChallenge">): void {
  const { state } = context;
  const { name = "", pools = [], rounds = null } = command;
  if (state.challenge) refuse("trinity.refusal.underWay");
  const namedCharacters = command.who?.map((reference) => context.requireActive(context.requireCharacter(reference)));
  const cast = [
    ...new Set(namedCharacters ?? state.characters.filter((character) => canAct(character) && !character.hidden)),
  ];
  if (cast.length === 0) refuse("trinity.refusal.nobody");
  assertEntrantLimit(cast.length + pools.length);
  const goals = buildGoals(command.goals ?? []);
  for (const goal of goals) {
    if (isGoalMet(state, cast, goal)) refuse("trinity.refusal.metAlready", { goal: describeGoal(goal) });
    if (goal.kind === "consequence" && cast.every(({ side }) => side === goal.for))
      refuse("trinity.refusal.noVictims", { goal: describeGoal(goal) });
  }
  const characterIds = [...cast.map(({ id }) => id), ...pools.map((pool) => addPoolCharacter(context, pool))];
  context.emit({
    type: "challengeStarted",
    name,
    goals,
    rounds,
    who: characterIds,
    ...(command.skipDeclare && { skipDeclare: true }),
  });
}

export function setGoals(context: TrinityHandlerContext, command: CommandOf<"setGoals">): void {
  const { rounds = context.challengeContext.challenge.rounds } = command;
  if (!context.state.challenge) refuse("trinity.refusal.noChallenge");
  context.emit({ type: "goalsSet", goals: buildGoals(command.goals), rounds });
}

/** An entrant who joins after any die is rolled waits for the next round. */
function admitEntrant(context: TrinityHandlerContext, getEntrantId: () => string): void {
  const { challenge } = context.challengeContext;
  assertEntrantLimit(challenge.entrants.length + 1);
  const isEarly = challenge.step === "declare" || challenge.step === "assign";
  const isLate = !isEarly || challenge.entrants.some(({ dice }) => dice[0]?.face);
  context.emit({ type: "entered", who: getEntrantId(), isLate });
}

export function addPool(context: TrinityHandlerContext, command: CommandOf<"addPool">): void {
  admitEntrant(context, () => addPoolCharacter(context, command));
}

export function handleEnter(context: TrinityHandlerContext, command: CommandOf<"enter">): void {
  const character = context.requireActive(context.requireCharacter(command.who));
  if (findParticipant(context.challengeContext, character.id))
    refuse("trinity.refusal.inAlready", { who: character.name });
  admitEntrant(context, () => character.id);
}

export function handleWithdraw(context: TrinityHandlerContext, command: CommandOf<"withdraw">): void {
  context.emit({
    type: "withdrew",
    who: context.requireParticipant(context.requireCharacter(command.who)).character.id,
  });
}

export function endChallenge(context: TrinityHandlerContext, { winner }: CommandOf<"endChallenge">): void {
  context.events.push(...buildEndEvents(context.challengeContext.state, winner ? [winner] : []));
}

export function setSuccesses(context: TrinityHandlerContext, command: CommandOf<"setSuccesses">): void {
  const participant = context.requireParticipant(context.requireCharacter(command.who));
  const { character, entrant } = participant;
  if (!hasUnspentCount(context.challengeContext, participant)) refuse("trinity.refusal.uncounted");
  const successes = buildRecord(APPROACHES, (approach) => command[approach] ?? entrant.successes[approach]);
  context.emit({ type: "successesSet", who: character.id, successes });
}
