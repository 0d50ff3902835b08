import { EVERYONE, MAGISTER, MAGISTER_ONLY } from "../../../engine/audience.ts";
import { buildMemberFragments, getOwnerAudience, type MemberView } from "../../../engine/characters/member.ts";
import type { Prompt } from "../../../engine/game.ts";
import { getById } from "../../../engine/lookup.ts";
import { buildSettingFragments } from "../../../engine/scenes/setting.ts";
import { createListSection, createSection, type ViewRules } from "../../../engine/views/sections.ts";
import type { ViewFragment } from "../../../engine/views/view-fragment.ts";
import type { TabletopViewSchema } from "../../../engine/views/view-schema.ts";
import { createMessage, type Message } from "../../../i18n/message.ts";
import type { CappuccinoEvent } from "./events.ts";
import {
  createOutOfTurnRefusal,
  listFittingPhrases,
  listUnequippedNeeds,
  validateActive,
  validateAskFate,
  validateCanAct,
  validateCard,
} from "./guards.ts";
import type { RefusalsView, Remedy, TurnView } from "./offers.ts";
import { getCardAudience } from "./secrecy.ts";
import {
  type CappuccinoState,
  type Character,
  type GameObject,
  getTurnOwner,
  isDefeated,
  type Phrase,
  type Rest,
  type TurnOwner,
} from "./state.ts";
import { CAPPUCCINO_TERMS } from "./terms.ts";
import { findNextTurnOwner } from "./turns.ts";
import { type CappuccinoSections, invalidateView } from "./view-invalidation.ts";

export interface CappuccinoViewSchema extends TabletopViewSchema<TokenView> {
  scene: SceneView;
  order: OrderView;
  /** The objects in the scene that nobody carries. */
  objects: GameObject[];
  /** The latest phrase that can be vetoed. */
  lastPhrase?: PhraseUseView;
  [key: `sheet/${string}`]: SheetView;
  [key: `refusals/${string}`]: RefusalsView;
  [key: `turn/${string}`]: TurnView;
  /** A character's phrases that can be vetoed, oldest first. */
  [key: `vetoable/${string}`]: PhraseUseView[];
}

type Fragment = ViewFragment<CappuccinoViewSchema>;

/** The fragments "token/<id>". */
export type TokenView = MemberView & Pick<Character, "health" | "objects">;

export interface CardView extends Omit<Phrase, "rest"> {
  /** Turns until it is ready. */
  rests: number;
  /** Cumulative clockwise rotation in degrees. The card is upright at each multiple of 360. */
  angle: number;
}

/** The fragments "sheet/<id>". */
export interface SheetView {
  cards: CardView[];
}

/** The fragment "scene". */
interface SceneView extends Pick<CappuccinoState, "question" | "ending"> {
  round: number;
  up: TurnOwner;
  next: TurnOwner;
  /** The refusal of an action by anyone whose turn it is not. */
  outOfTurn: Message;
}

/** The fragment "order". */
interface OrderView extends Pick<CappuccinoState, "seating"> {
  /** Ids of the visible extras, in order of arrival. */
  extras: string[];
}

export type PhraseUseView = { who: string; phrase: string; words: string };

/** Rotates one step when the card is used and one per turn start: quarter turns, under the standard rules. */
const computeCardAngle = ({ left, of, laps }: Rest) => 360 * laps - (360 * left) / (of + 1);

const sections: CappuccinoSections = {
  setting: createSection(({ setting }) => buildSettingFragments(setting)),
  scene: createSection((state): Fragment[] => [{ key: "scene", audience: EVERYONE, value: buildSceneView(state) }]),
  order: createSection(({ seating, characters }): Fragment[] => {
    const extras = characters.filter(({ npc, hidden }) => npc && !hidden).map(({ id }) => id);
    return [{ key: "order", audience: EVERYONE, value: { seating, extras } }];
  }),
  objects: createSection(({ objects }): Fragment[] => [{ key: "objects", audience: EVERYONE, value: objects }]),
  lastPhrase: createSection((state): Fragment[] =>
    state.said
      .slice(-1)
      .map((use) => ({ key: "lastPhrase", audience: MAGISTER_ONLY, value: buildUseView(state, use) })),
  ),
  vetoable: {
    listIds: ({ said }) => [...new Set(said.map(({ who }) => who))],
    build(state, id): Fragment[] | undefined {
      const value = state.said.filter(({ who }) => who === id).map((use) => buildUseView(state, use));
      return value.length > 0 ? [{ key: `vetoable/${id}`, audience: MAGISTER_ONLY, value }] : undefined;
    },
  },
  character: createListSection(({ characters }) => characters, buildCharacterFragments),
  turn: createListSection(
    ({ characters, turn }) => characters.filter((character) => getTurnOwner(character) === turn.who),
    (character, state): Fragment[] => [
      { key: `turn/${character.id}`, audience: getOwnerAudience(character), value: buildTurnView(state, character) },
    ],
  ),
};

export const viewRules: ViewRules<CappuccinoState, CappuccinoEvent> = {
  sections: Object.values(sections),
  invalidate: (_state, event, stale) => invalidateView(sections, event, stale),
};

function buildSceneView(state: CappuccinoState): SceneView {
  const { turn, question, ending } = state;
  return {
    round: turn.round,
    up: turn.who,
    next: findNextTurnOwner(state),
    outOfTurn: createOutOfTurnRefusal(state).refused,
    question,
    ending,
  };
}

function buildCharacterFragments(character: Character, state: CappuccinoState): Fragment[] {
  const { id, health, objects } = character;
  return [
    ...buildMemberFragments(character, isDefeated(character), { health, objects }),
    { key: `sheet/${id}`, audience: getCardAudience(character), value: buildSheetView(character) },
    { key: `refusals/${id}`, audience: getOwnerAudience(character), value: buildRefusalsView(state, character) },
  ];
}

function buildUseView(
  { characters }: CappuccinoState,
  { who, phrase }: CappuccinoState["said"][number],
): PhraseUseView {
  return { who, phrase, words: getById(getById(characters, who).phrases, phrase).name };
}

function buildSheetView({ phrases }: Character): SheetView {
  return {
    cards: phrases.map(({ rest, ...card }) => ({ ...card, rests: rest.left, angle: computeCardAngle(rest) })),
  };
}

function buildRefusalsView(state: CappuccinoState, character: Character): RefusalsView {
  return {
    inactive: validateActive(state, character)?.refused,
    cards: Object.fromEntries(character.phrases.map((phrase) => [phrase.id, validateCard(character, phrase)?.refused])),
  };
}

function buildTurnView(state: CappuccinoState, character: Character): TurnView {
  const act = validateCanAct(state, character)?.refused;
  const readyPhrases = act ? [] : character.phrases.filter(({ rest }) => rest.left === 0);
  return {
    actions: character.actions,
    act,
    askFate: validateAskFate(state, character)?.refused,
    fittingIds: listFittingPhrases(state, character).map(({ id }) => id),
    remedies: Object.fromEntries(readyPhrases.map((phrase) => [phrase.id, findRemedy(state, character, phrase)])),
  };
}

function findRemedy(state: CappuccinoState, character: Character, phrase: Phrase): Remedy | undefined {
  for (const name of listUnequippedNeeds(character, phrase)) {
    const findByName = (objects: GameObject[]) =>
      objects.find((object) => CAPPUCCINO_TERMS.isSameTerm(object.name, name));
    const [carriedObject, sceneObject] = [findByName(character.objects), findByName(state.objects)];
    if (carriedObject) return { type: "putOn", object: carriedObject };
    if (sceneObject) return { type: "take", object: sceneObject };
  }
  return undefined;
}

export function listPrompts({ question, characters }: CappuccinoState): Prompt[] {
  if (!question) return [];
  const { name: askerName, seat } = getById(characters, question.who);
  return [
    {
      id: "fate",
      seat: (question.factors && seat) ?? MAGISTER,
      audience: EVERYONE,
      text: createMessage(question.factors ? "cappuccino.prompt.roll" : "cappuccino.prompt.weigh", { who: askerName }),
    },
  ];
}
