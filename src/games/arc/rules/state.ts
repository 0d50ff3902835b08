import type { SeatId } from "../../../engine/audience.ts";
import type { CastMember } from "../../../engine/characters/member.ts";
import { EMPTY_SETTING, type Setting } from "../../../engine/scenes/setting.ts";
import type { Card } from "./cards.ts";
import type { Attribute, Options, Randomiser, Term } from "./options.ts";

export interface Characteristic {
  name: string;
  /** An unranked characteristic counts +1 when it helps and −1 when it hinders. */
  rank?: number;
}

export interface CharacterDesign {
  name: string;
  background?: string;
  characteristics: Characteristic[];
  /** The name of a row in `Options.importances`. */
  importance?: string;
}

export interface Condition {
  name: string;
  final: boolean;
}

export interface Character extends CastMember {
  characteristics: Characteristic[];
  importance: string | null;
  conditions: Condition[];
  openings: Term[];
}

/** A panel's reference to a character, which remains valid after the character is removed. */
export type CharacterRef = Pick<CastMember, "id" | "name" | "npc">;

/** The condition or opening that a success applies to the target. */
export interface Aim extends Condition {
  kind: "condition" | "opening";
  /** The row of `Options.aims`, or null for a free-text aim. */
  row: Term | null;
}

export interface Declaration {
  text: string;
  /** Their sum is the action score. */
  ticks: Term[];
  target: CharacterRef | null;
  aim: Aim | null;
}

export interface DifficultyPart extends Term {
  kind: "base" | "aim" | "importance" | "opening" | "factor" | "opponent";
}

export const SIGNS = ["scissors", "stone", "paper"] as const;
export type Sign = (typeof SIGNS)[number];

/** One side's input to a randomiser: zero-based positions in its hand, a sign, or a coin's face. */
export interface Choice {
  places?: number[];
  sign?: Sign;
  coin?: number;
}

export interface Side {
  /** Null if the GM would otherwise play both sides. */
  seat: SeatId | null;
  /** The other players of a shared hero. The first of them to choose takes the side. */
  partners?: SeatId[];
  choice: Choice | null;
}

/** A difficulty that the GM has set. */
export interface Test {
  parts: DifficultyPart[];
  opponent: CharacterRef | null;
  secret: boolean;
  randomiser: Randomiser;
  attribute: Attribute | null;
  /** The action side, then the difficulty side. Empty without a randomiser. */
  sides: Side[];
}

export type Grade = "criticalFailure" | "failure" | "success" | "criticalSuccess";

export const VERDICTS = ["mustSucceed", "mustFail", "trivial", "impossible"] as const;
type Verdict = (typeof VERDICTS)[number];

/** One side's revealed choice and its gain. */
export interface RevealedSide extends Omit<Choice, "places"> {
  seat: SeatId | null;
  cards?: Card[];
  gain: number;
}

export interface Result {
  grade: Grade;
  secret: boolean;
  /** Set if the result was decreed, without comparing numbers. */
  verdict: Verdict | null;
  margin: number | null;
  shown: RevealedSide[];
}

/** One action by one character. It is open until it has a result. */
export interface Panel extends Declaration {
  id: string;
  who: CharacterRef;
  cutsInto: string | null;
  /** The response of a player-controlled target. */
  defence: { resists: boolean; ticks: Term[] } | null;
  test: Test | null;
  result: Result | null;
  /** The GM's description of the outcome. */
  caption: string;
}

export interface Pack {
  decks: number;
  /** Unordered: each draw is random, so there is no order to leak, even by undoing a draw. */
  deck: Card[];
  discards: Card[];
  /** A played card's slot becomes null, so the other cards' positions are stable. */
  hands: { seat: SeatId; cards: (Card | null)[] }[];
}

export interface Scene extends Setting {
  /** Named factors that the GM can tick in any ruling. */
  factors: Term[];
}

export interface ArcState {
  options: Options;
  characters: Character[];
  scene: Scene;
  /** Every open panel of this scene, and the latest finished ones. The log holds the rest. */
  panels: Panel[];
  /** The number of this scene's panels that have been evicted from `panels`. */
  earlier: number;
  pack: Pack;
}

export function createInitialState(options: Options): ArcState {
  const pack = { decks: 0, deck: [], discards: [], hands: [] };
  return { options, characters: [], scene: { ...EMPTY_SETTING, factors: [] }, panels: [], earlier: 0, pack };
}

export const isFallen = ({ conditions }: Character) => conditions.some(({ final }) => final);

export const isOpen = ({ result }: Pick<Panel, "result">) => result === null;

export const toCharacterRef = ({ id, name, npc }: CharacterRef): CharacterRef => ({ id, name, npc });

/** Returns the characters that an open panel depends on: its actor, target and opponent. */
export const listPanelCharacters = ({ who, target, test }: Panel) =>
  [who, target, test?.opponent].flatMap((reference) => reference ?? []);
