import type { AdventureRules } from "../../../../engine/adventure/rules.ts";
import { getById } from "../../../../engine/lookup.ts";
import { getChallengeContext } from "../challenge/challenge-context.ts";
import { findPendingTask, type Task } from "../challenge/tasks.ts";
import type { TrinityEvent } from "../events.ts";
import type { TrinityCommand } from "../schemas.ts";
import type { TrinityState } from "../state.ts";
import { chooseCommand, type TrinityTactic } from "../tactics/tactics.ts";
import { buildConflictCommands, isStanding, readHeroesWon } from "./conflicts.ts";
import { buildHarmCommands } from "./harm.ts";
import { buildTestCommands, describeTest, rateTest, type Test, testSchema } from "./tests.ts";

/** The tasks whose automatic commands give the players nothing to follow. */
const ROUTINE_TASKS = new Set<Task | null>(["declare", "assign", "improve", "cancel", "setback"]);

export const adventure: AdventureRules<TrinityState, Test, TrinityEvent> = {
  testSchema,
  describeTest,
  rateTest,
  buildTestCommands,
  readTestResult({ challenge }, events) {
    if (challenge) return undefined;
    const hasWon = readHeroesWon(events);
    if (hasWon === undefined) return "cancelled";
    return hasWon ? "success" : "failure";
  },

  isStanding: (state, { id }) => isStanding(state, getById(state.characters, id)),
  listItemNames: (state, { id }) =>
    getById(state.characters, id).traits.flatMap(({ kind, name }) => (kind === "material" ? name : [])),
  buildHarmCommands: (state, { id }, amount) => buildHarmCommands(getById(state.characters, id), amount),

  fights: {
    buildStartCommands: buildConflictCommands,
    isInProgress: ({ challenge }) => challenge !== null,
    readResult(_state, events) {
      const hasWon = readHeroesWon(events);
      if (hasWon === undefined) return undefined;
      return hasWon ? "victory" : "defeat";
    },
  },

  isBlocked: ({ blows }) => blows.length > 0,
  isRoutine: (state, actorId) =>
    ROUTINE_TASKS.has(findPendingTask(state, getChallengeContext(state), getById(state.characters, actorId as string))),
  listAwaited(state) {
    const challengeContext = getChallengeContext(state);
    return state.characters
      .filter((character) => findPendingTask(state, challengeContext, character))
      .map(({ id }) => id);
  },
  chooseCommand: (state, actorId, tactic) =>
    chooseCommand(
      state,
      getById(state.characters, actorId as string),
      tactic as TrinityTactic | undefined,
    ) as TrinityCommand,
};
