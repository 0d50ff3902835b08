import { z } from "zod";
import type { Encounter, EncounterSide, FightRules } from "../../../../engine/fights.ts";
import { getById } from "../../../../engine/lookup.ts";
import { createIntegerSchema } from "../../../../engine/validation/schemas.ts";
import { mapPacked } from "../../../../util/map-packed.ts";
import { canAct, getChallengeContext } from "../challenge/challenge-context.ts";
import { hasFallenTo } from "../challenge/goals.ts";
import type { TrinityEvent } from "../events.ts";
import {
  type CharacterDesign,
  createGoalSchema,
  type GoalDesign,
  type PoolDesign,
  poolSchema,
  type SituationDesign,
  situationSchema,
  type TrinityCommand,
} from "../schemas.ts";
import {
  type Challenge,
  type Character,
  createInitialState,
  type Entrant,
  SIDES,
  TRINITY_LIMITS,
  type TrinityOptions,
  type TrinityState,
} from "../state.ts";
import type { ChallengeView, EntrantView, SceneView, SheetView } from "../view.ts";
import { chooseCommand, TRINITY_TACTICS, type TrinityTactic } from "./tactics.ts";

interface TrinityEncounter extends Encounter {
  sides: (EncounterSide & { goal?: GoalDesign })[];
  rounds?: number;
  situations?: SituationDesign[];
  pools?: PoolDesign[];
}

/** By default, a side wins when every opponent has a d8 consequence. */
const DEFAULT_GOALS = SIDES.map((side) => ({ kind: "consequence", for: side, die: "d8" }) as const);

function buildStartCommands({ challenge }: TrinityState, encounter?: TrinityEncounter): TrinityCommand[] {
  if (challenge) return [];
  if (!encounter) return [{ type: "startChallenge", goals: DEFAULT_GOALS }];
  const { sides, rounds, pools } = encounter;
  const goals = sides.flatMap(({ goal }, sideIndex) => (goal ? { ...goal, for: SIDES[sideIndex] } : []));
  return [{ type: "startChallenge", goals, rounds, pools }];
}

/** Sealed choices are in no view, so the simulation chooses them again. */
function buildStateFromView(fragments: Record<string, unknown>): TrinityState {
  const order = fragments.order as string[];
  const { situations, handed, blows, exploited } = fragments.scene as SceneView;
  const sheets = Object.keys(fragments).flatMap((key) =>
    key.startsWith("sheet/") ? (fragments[key] as SheetView) : [],
  );
  const characters = [...order.map((id) => getById(sheets, id)), ...sheets.filter(({ hidden }) => hidden)];
  return {
    ...createInitialState(fragments.options as TrinityOptions),
    ...{ situations, handed, blows, exploited },
    characters: characters.map((sheet) => ({ ...sheet, background: "" })),
    challenge: fragments.challenge ? buildChallengeFromView(fragments, order) : null,
  };
}

function buildChallengeFromView(fragments: Record<string, unknown>, characterIds: string[]): Challenge {
  const { name, goals, rounds, round, step, skipDeclare } = fragments.challenge as ChallengeView;
  const entrants = characterIds.flatMap((id): Entrant[] => {
    const entrantView = fragments[`entrant/${id}`] as EntrantView | undefined;
    if (!entrantView) return [];
    const { place: _place, isSealed: _isSealed, ...publicFields } = entrantView;
    return [{ ...publicFields, dice: fragments[`dice/${id}`] as Entrant["dice"], sealed: null }];
  });
  return { name, goals: goals.map(({ goal }) => goal), rounds, round, step, entrants, skipDeclare };
}

/** Returns a copy of `state` that shares the parts that `evolve` replaces, or does not change, during a challenge. */
function copyState(state: TrinityState): TrinityState {
  const { challenge } = state;
  return {
    ...state,
    characters: mapPacked(state.characters, (character) => ({
      ...character,
      scores: { ...character.scores },
      stress: { ...character.stress },
      traits: character.traits.slice(),
    })),
    situations: state.situations.slice(),
    blows: state.blows.slice(),
    exploited: state.exploited.slice(),
    challenge: challenge && {
      ...challenge,
      goals: mapPacked(challenge.goals, (goal) => ({ ...goal })),
      entrants: mapPacked(challenge.entrants, (entrant) => ({
        ...entrant,
        dice: mapPacked(entrant.dice, (die) => ({ ...die })),
      })),
    },
  };
}

export const fights: FightRules<TrinityState, TrinityCommand, TrinityEvent> = {
  tactics: TRINITY_TACTICS,
  foeTactics: { easy: "thrifty", normal: "balanced", hard: "all-in" },
  sides: { min: 1, max: SIDES.length },
  fields: {
    encounter: {
      rounds: createIntegerSchema(1, 99).optional(),
      situations: z.array(situationSchema).max(TRINITY_LIMITS.situations).optional(),
      pools: z.array(poolSchema).max(TRINITY_LIMITS.pools).optional(),
    },
    side: { goal: createGoalSchema({}).optional() },
    member: {},
  },
  buildSetupCommands: ({ situations }: TrinityEncounter) => [{ type: "openScene", situations }],
  buildAddMemberCommand: (_, sideIndex, { count, ...character }) => ({
    type: "addNpcs",
    character: character as CharacterDesign,
    count,
    side: SIDES[sideIndex],
    hidden: false,
  }),
  buildStartCommands,
  getSideId: (_, sideIndex) => SIDES[sideIndex] ?? "",
  buildStateFromView,

  copyState,
  createChooser: (state, tactics) => () => {
    const challengeContext = getChallengeContext(state);
    for (const character of state.characters) {
      const command = chooseCommand(
        state,
        character,
        tactics.get(character.id) as TrinityTactic | undefined,
        challengeContext,
      );
      if (command) return command;
    }
    throw new Error("The challenge is in progress, but no character has a pending task");
  },
  getRound: ({ challenge }) => challenge?.round ?? 0,
  listFighters({ characters }, { characters: cast, challenge }) {
    const consequenceGoals = challenge?.goals.filter((goal) => goal.kind === "consequence") ?? [];
    const isParticipating = (character: Character) =>
      canAct(character) && (challenge?.entrants.some((entrant) => entrant.who === character.id) ?? true);
    return cast.filter(isParticipating).map(({ id, name, side }) => {
      // The story guide's pools are removed when their challenge ends.
      const character = characters.find((candidate) => candidate.id === id);
      const hasFallen =
        character !== undefined &&
        (character.out || consequenceGoals.some((goal) => goal.for !== side && hasFallenTo(goal, character)));
      return { id, name, side, hasFallen };
    });
  },
  listWinners: ({ result }) => result?.winners ?? [],
};
