import { canAct } from "../challenge/challenge-context.ts";
import { buildGoal, hasFallenTo, isGoalMet } from "../challenge/goals.ts";
import { getDieLevel } from "../dice.ts";
import type { TrinityEvent } from "../events.ts";
import type { GoalDesign, TrinityCommand } from "../schemas.ts";
import { type Character, SIDES, TRINITY_LIMITS, type TrinityState } from "../state.ts";

/** The levels of a conflict's consequence goal, in order of preference. */
const GOAL_DICE = ["d8", "d12"] as const;

const DEFAULT_HEROES_GOAL = { kind: "consequence", for: "heroes", level: getDieLevel(GOAL_DICE[0]) } as const;

/**
 * A hero stands until it is out of the scene. A foe also falls to the heroes' consequence goal: that of the challenge
 * in progress, or else the default.
 */
export function isStanding({ challenge }: TrinityState, character: Character): boolean {
  if (!character.npc || character.side === "heroes") return canAct(character);
  const goal = challenge?.goals.find((candidate) => candidate.kind === "consequence" && candidate.for === "heroes");
  return !hasFallenTo(goal?.kind === "consequence" ? goal : DEFAULT_HEROES_GOAL, character);
}

/**
 * Starts a conflict among the visible characters who stand. Each side has the lowest goal that is not met already. With
 * none, it wins when all its opponents are out of the scene.
 */
export function buildConflictCommands(state: TrinityState): TrinityCommand[] {
  const cast = state.characters
    .filter((character) => !character.hidden && isStanding(state, character))
    .slice(0, TRINITY_LIMITS.entrants);
  if (state.challenge || !SIDES.every((side) => cast.some((character) => character.side === side))) return [];
  const goals = SIDES.flatMap(
    (side) =>
      GOAL_DICE.map((die): GoalDesign => ({ kind: "consequence", for: side, die })).find(
        (design) => !isGoalMet(state, cast, buildGoal(design)),
      ) ?? [],
  );
  return [{ type: "startChallenge", who: cast.map(({ id }) => id), goals, skipDeclare: true }];
}

/**
 * Returns whether the heroes reached their goal in a challenge that `events` end. Returns undefined if none ends, or if
 * the story guide's command ended it with no winner, in which case that event is the entry's first.
 */
export function readHeroesWon(events: readonly TrinityEvent[]): boolean | undefined {
  const ended = events.find((event) => event.type === "challengeEnded");
  if (!ended || (ended === events[0] && ended.winners.length === 0)) return undefined;
  return ended.winners.includes("heroes");
}
