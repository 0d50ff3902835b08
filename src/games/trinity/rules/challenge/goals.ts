import { isSameName } from "../../../../engine/lookup.ts";
import { getDieLevel } from "../dice.ts";
import type { GoalDesign } from "../schemas.ts";
import {
  type Attribute,
  type Challenge,
  type Character,
  type Goal,
  SIDES,
  type Side,
  type TrinityState,
} from "../state.ts";
import { type ChallengeContext, canAct } from "./challenge-context.ts";

type ConsequenceGoal = Extract<Goal, { kind: "consequence" }>;

const satisfiesGoal = (goal: ConsequenceGoal, attribute: Attribute | undefined, level: number) =>
  attribute !== undefined && (goal.attribute ?? attribute) === attribute && level >= goal.level;

/** A character who is out of the scene satisfies any consequence goal. */
export const hasFallenTo = (goal: ConsequenceGoal, character: Character) =>
  !canAct(character) || character.traits.some(({ attribute, level }) => satisfiesGoal(goal, attribute, level));

/** Returns the progress of `goal` among the challenge's `cast`, and the amount required. */
export function computeGoalProgress(
  { situations }: TrinityState,
  cast: readonly Character[],
  goal: Goal,
): [achieved: number, required: number] {
  if (goal.kind === "progress") return [goal.progress, goal.level];
  if (goal.kind === "consequence") {
    let fallenCount = 0;
    let victimCount = 0;
    for (const character of cast) {
      if (character.side === goal.for || character.isPool) continue;
      victimCount++;
      if (hasFallenTo(goal, character)) fallenCount++;
    }
    return [fallenCount, goal.anyOne ? 1 : Math.max(1, victimCount)];
  }
  const levels = situations.filter(({ name }) => isSameName(name, goal.name)).map(({ level }) => level);
  return goal.kind === "resource" ? [Math.max(0, ...levels), goal.level] : [levels.length === 0 ? 1 : 0, 1];
}

export function isGoalMet(state: TrinityState, cast: readonly Character[], goal: Goal): boolean {
  const progress = computeGoalProgress(state, cast, goal);
  return progress[0] >= progress[1];
}

/** Returns the index of the progress goal of `side`, or -1. */
export const findProgressGoalIndex = ({ goals }: Challenge, side: Side) =>
  goals.findIndex((goal) => goal.kind === "progress" && goal.for === side);

/** A side wins when one of its goals is met, or when all its opponents are out. */
export function listWinners({
  state,
  challenge,
  participants,
  activeParticipants,
  isOpposed,
}: ChallengeContext): Side[] {
  const cast = participants.map(({ character }) => character);
  return SIDES.filter((side) => {
    if (challenge.goals.some((goal) => goal.for === side && isGoalMet(state, cast, goal))) return true;
    if (isOpposed) return false;
    const isContested =
      cast.some((character) => character.side === side) && cast.some((character) => character.side !== side);
    return isContested && activeParticipants.every(({ character }) => character.side === side);
  });
}

export function buildGoal(design: GoalDesign): Goal {
  const side = design.for ?? "heroes";
  if (design.kind === "cleared") return { ...design, for: side };
  const { die, ...rest } = design;
  const commonFields = { for: side, level: getDieLevel(die) };
  return rest.kind === "progress"
    ? { ...rest, ...commonFields, progress: rest.progress ?? 0 }
    : { ...rest, ...commonFields };
}

/** Whether a consequence of `level` under `attribute` would make `victim` newly count toward an opposing goal. */
export const advancesOpposingGoal = (goals: readonly Goal[], victim: Character, attribute: Attribute, level: number) =>
  goals.some(
    (goal) =>
      goal.kind === "consequence" &&
      goal.for !== victim.side &&
      satisfiesGoal(goal, attribute, level) &&
      !hasFallenTo(goal, victim),
  );
