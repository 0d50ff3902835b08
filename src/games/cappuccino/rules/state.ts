import type { CastMember } from "../../../engine/characters/member.ts";
import { EMPTY_SETTING, type Setting } from "../../../engine/scenes/setting.ts";

export const PHRASE_COUNT = 5;
export const ACTIONS_PER_TURN = 3;
/** Maximum number of objects per character, and per scene. */
export const MAX_OBJECTS = 30;
export const MAX_NEEDS = 3;
export const MAX_REST_TURNS = 99;

/** From the best to the worst. */
export const HEALTH_LEVELS = ["perfect", "worn", "hurt", "dying", "defeated"] as const;
export type Health = (typeof HEALTH_LEVELS)[number];

export const RANKS = ["signature", "master", "skilled", "beginner"] as const;
export type Rank = (typeof RANKS)[number];

/** The icons available to a card or an object. They affect play only through `Question.cards`. */
export const PICTURES = [
  "star",
  "sword",
  "shield",
  "bow",
  "wand",
  "fire",
  "ice",
  "wind",
  "leaf",
  "paw",
  "strong",
  "feet",
  "ghost",
  "eye",
  "idea",
  "talk",
  "laugh",
  "music",
  "plaster",
  "food",
  "tool",
  "rocket",
  "rope",
  "map",
  "book",
  "key",
  "lamp",
  "gem",
] as const;
export type Picture = (typeof PICTURES)[number];

export interface Options {
  /** A phrase used on its owner's turn T is ready on turn T + this. */
  restTurns: number;
}

export interface PhraseDesign {
  /** The spoken text of the phrase. */
  name: string;
  picture?: Picture | undefined;
  rank?: Rank | undefined;
  /** Names of the required objects. */
  needs?: string[] | undefined;
}

export interface ObjectDesign {
  name: string;
  picture?: Picture | undefined;
  /** In hand or worn, rather than in the bag. */
  on?: boolean | undefined;
}

export interface CharacterDesign {
  name: string;
  background?: string | undefined;
  phrases: PhraseDesign[];
  /** Defaults to the objects that the phrases need. */
  objects?: ObjectDesign[] | undefined;
}

export interface Rest {
  /** Number of the owner's turns that must still begin before the card is ready. */
  left: number;
  /** Total length of this rest, in turns. Later changes to `restTurns` do not affect it. */
  of: number;
  /** Number of rotations started, so that the card's angle always increases. */
  laps: number;
}

export interface Phrase extends PhraseDesign {
  id: string;
  picture: Picture;
  needs: string[];
  rest: Rest;
}

export interface GameObject {
  id: string;
  name: string;
  picture: Picture;
  on: boolean;
}

export interface Character extends CastMember {
  phrases: Phrase[];
  objects: GameObject[];
  health: Health;
  /** Actions remaining in the current or last turn. */
  actions: number;
}

/** A hero's id, or null for the Magister, in whose turn every extra acts. */
export type TurnOwner = string | null;

export interface Turn {
  who: TurnOwner;
  round: number;
  /** Heroes whose turn has come in this round, so that a seating change neither skips nor repeats anyone. */
  passed: string[];
  /** Stack of turns interrupted by a veto. The last resumes first. */
  paused: TurnOwner[];
}

export interface Factors {
  for: number;
  against: number;
}

/** A player's question to Fate. The Magister sets `factors`, and then it is rolled. */
export interface Question {
  who: string;
  question: string;
  factors: Factors | null;
  /** The pictures of the cards that fit. Using one answers the question with yes, in place of the roll. */
  cards?: Picture[];
}

export interface CappuccinoState {
  options: Options;
  setting: Setting;
  characters: Character[];
  /** Objects in the scene that nobody carries. */
  objects: GameObject[];
  /** Every hero, clockwise from the Magister. */
  seating: string[];
  turn: Turn;
  /** Phrases that can still be vetoed, oldest first. */
  said: { who: string; phrase: string }[];
  question: Question | null;
  ending: "happy" | "sad" | null;
}

export function createInitialState(options: Options): CappuccinoState {
  return {
    options,
    setting: { ...EMPTY_SETTING },
    characters: [],
    objects: [],
    seating: [],
    turn: { who: null, round: 1, passed: [], paused: [] },
    said: [],
    question: null,
    ending: null,
  };
}

export const isDefeated = ({ health }: Pick<Character, "health">) => health === "defeated";

export const getTurnOwner = ({ id, npc }: Pick<Character, "id" | "npc">): TurnOwner => (npc ? null : id);
