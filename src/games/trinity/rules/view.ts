import { EVERYONE } from "../../../engine/audience.ts";
import {
  buildMemberFragments,
  getOwnerAudience,
  type MemberView,
  omitPrivateFields,
  type PrivateMemberField,
} from "../../../engine/characters/member.ts";
import { getPromptSeats } from "../../../engine/characters/players.ts";
import type { Prompt } from "../../../engine/game.ts";
import { buildSettingFragments } from "../../../engine/scenes/setting.ts";
import { createListSection, createSection, type ViewRules } from "../../../engine/views/sections.ts";
import type { ViewFragment } from "../../../engine/views/view-fragment.ts";
import type { TabletopViewSchema } from "../../../engine/views/view-schema.ts";
import { createMessage } from "../../../i18n/message.ts";
import { findParticipant, getChallengeContext } from "./challenge/challenge-context.ts";
import { computeGoalProgress } from "./challenge/goals.ts";
import { countSuccesses } from "./challenge/rolls.ts";
import { findPendingTask, type Task } from "./challenge/tasks.ts";
import { listConsequences } from "./character/consequences.ts";
import type { TrinityEvent } from "./events.ts";
import type { TrinityOffers } from "./offers.ts";
import { buildOffers } from "./offers.ts";
import type {
  Cancel,
  Challenge,
  Character,
  Entrant,
  Goal,
  PlacedDie,
  Trait,
  TrinityState,
  UnwrittenSetbacks,
} from "./state.ts";
import { invalidateView, type TrinitySections } from "./view-invalidation.ts";

export interface TrinityViewSchema extends TabletopViewSchema<TokenView> {
  scene: SceneView;
  /** Ids of the visible characters. */
  order: string[];
  challenge?: ChallengeView;
  /** Entrant ids, in resolution order once it is determined. */
  entrants?: string[];
  [key: `sheet/${string}`]: SheetView;
  [key: `offers/${string}`]: TrinityOffers;
  [key: `entrant/${string}`]: EntrantView;
  [key: `dice/${string}`]: PlacedDie[];
  [key: `sealed/${string}`]: Cancel[];
  [key: `setbacks/${string}`]: UnwrittenSetbacks;
}

type Fragment = ViewFragment<TrinityViewSchema>;

/** The view fragment "scene". */
export type SceneView = Pick<TrinityState, "session" | "situations" | "handed" | "blows" | "exploited" | "result">;

/** The view fragment "challenge". */
export interface ChallengeView extends Omit<Challenge, "entrants" | "goals"> {
  goals: { goal: Goal; done: number; of: number }[];
  isOpposed: boolean;
}

/** The view fragment "entrant/<id>". The dice are in "dice/<id>", and the sealed choice in "sealed/<id>". */
export interface EntrantView extends Omit<Entrant, "dice" | "sealed"> {
  /** The 1-based position in the resolution order. Ties share a position. */
  place: number;
  isSealed: boolean;
}

/** The view fragment "token/<id>": the public data of a visible character. */
export interface TokenView extends MemberView, Pick<Character, "side" | "isPool" | "out" | "stress"> {
  consequences: Trait[];
  task: Task | null;
}

/** The view fragment "sheet/<id>", visible to the character's player and the story guide. */
export type SheetView = Omit<Character, PrivateMemberField>;

const sections: TrinitySections = {
  setting: createSection(({ setting }) => buildSettingFragments(setting)),
  scene: createSection(({ session, situations, handed, blows, exploited, result }): Fragment[] => [
    { key: "scene", audience: EVERYONE, value: { session, situations, handed, blows, exploited, result } },
  ]),
  order: createSection(({ characters }): Fragment[] => [
    { key: "order", audience: EVERYONE, value: characters.filter(({ hidden }) => !hidden).map(({ id }) => id) },
  ]),
  setbacks: createListSection(
    ({ setbacks }) => setbacks,
    (value): Fragment[] => [{ key: `setbacks/${value.id}`, audience: EVERYONE, value }],
  ),
  challenge: createSection(buildChallengeFragments),
  entrant: {
    listIds: ({ challenge }) => challenge?.entrants.map(({ who }) => who) ?? [],
    build: buildEntrantFragments,
  },
  character: createListSection(({ characters }) => characters, buildCharacterFragments),
};

export const viewRules: ViewRules<TrinityState, TrinityEvent> = {
  sections: Object.values(sections),
  invalidate: (state, event, stale) => invalidateView(sections, state, event, stale),
};

const findEntrant = ({ challenge }: TrinityState, id: string) => challenge?.entrants.find(({ who }) => who === id);

function buildCharacterFragments(character: Character, state: TrinityState): Fragment[] {
  const sheet = omitPrivateFields(character);
  const { id, side, isPool, out, stress } = character;
  const challengeContext = findEntrant(state, id) && getChallengeContext(state);
  const task = findPendingTask(state, challengeContext, character);
  const consequences = listConsequences(character);
  return [
    ...buildMemberFragments(character, character.retired, { side, isPool, out, stress, consequences, task }),
    { key: `sheet/${id}`, audience: getOwnerAudience(character), value: sheet },
    {
      key: `offers/${id}`,
      audience: getOwnerAudience(character),
      value: buildOffers(state, character, task, challengeContext, findParticipant(challengeContext, id)),
    },
  ];
}

function buildChallengeFragments(state: TrinityState): Fragment[] {
  const challengeContext = getChallengeContext(state);
  if (!challengeContext) return [];
  const { challenge, participants, isOpposed } = challengeContext;
  const { name, rounds, round, step, skipDeclare } = challenge;
  const cast = participants.map(({ character }) => character);
  const goals = challenge.goals.map((goal) => {
    const [done, of] = computeGoalProgress(state, cast, goal);
    return { goal, done, of };
  });
  const entrantIds = challenge.entrants.toSorted((left, right) => right.rank - left.rank).map(({ who }) => who);
  return [
    {
      key: "challenge",
      audience: EVERYONE,
      value: { name, rounds, round, step, goals, isOpposed, ...(skipDeclare && { skipDeclare }) },
    },
    { key: "entrants", audience: EVERYONE, value: entrantIds },
  ];
}

function buildEntrantFragments(state: TrinityState, id: string): Fragment[] | undefined {
  const entrant = findEntrant(state, id);
  if (!state.challenge || !entrant) return undefined;
  const { step, entrants } = state.challenge;
  const { dice, sealed, ...publicFields } = entrant;
  const higherRanks = new Set(entrants.map(({ rank }) => rank).filter((rank) => rank > entrant.rank));
  const value: EntrantView = {
    ...publicFields,
    successes: step === "assign" || step === "roll" ? countSuccesses(entrant) : entrant.successes,
    place: higherRanks.size + 1,
    isSealed: sealed !== null,
  };
  const fragments: Fragment[] = [
    { key: `entrant/${id}`, audience: EVERYONE, value },
    { key: `dice/${id}`, audience: EVERYONE, value: dice },
  ];
  if (sealed) fragments.push({ key: `sealed/${id}`, audience: sealed.knownTo, value: sealed.cancels });
  return fragments;
}

export function listPrompts(state: TrinityState): Prompt[] {
  const challengeContext = getChallengeContext(state);
  const pendingPrompts: Prompt[] = [];
  for (const character of state.characters) {
    const [seats, task] = [getPromptSeats(character), findPendingTask(state, challengeContext, character)];
    if (task) {
      const text = createMessage("trinity.prompt.task", {
        who: character.name,
        task: createMessage(`trinity.task.${task}`),
      });
      pendingPrompts.push({ id: character.id, ...seats, audience: EVERYONE, text });
    }
    for (const { id, name } of character.traits) {
      if (state.suggested.includes(id))
        pendingPrompts.push({
          id,
          ...seats,
          audience: getOwnerAudience(character),
          text: createMessage("trinity.prompt.suggested", { who: character.name, name }),
        });
    }
  }
  return pendingPrompts;
}
