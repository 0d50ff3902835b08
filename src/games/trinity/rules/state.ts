import type { SeatId } from "../../../engine/audience.ts";
import type { CastMember } from "../../../engine/characters/member.ts";
import { EMPTY_SETTING, type Setting } from "../../../engine/scenes/setting.ts";
import type { Message } from "../../../i18n/message.ts";

export const APPROACHES = ["force", "grace", "speed"] as const;
export const ATTRIBUTES = ["physicality", "intellect", "sociality"] as const;
export const RESOURCE_KINDS = ["personal", "experience", "material"] as const;
export const HINDRANCE_KINDS = ["trouble", "hindrance", "consequence"] as const;
export const SIDES = ["heroes", "foes"] as const;

export type Approach = (typeof APPROACHES)[number];
export type Attribute = (typeof ATTRIBUTES)[number];
export type TraitKind = (typeof RESOURCE_KINDS)[number] | (typeof HINDRANCE_KINDS)[number];
export type Side = (typeof SIDES)[number];
export type Step = "declare" | "assign" | "roll" | "cancel" | "resolve" | "setbacks";
export type Tally = Record<Approach, number>;

/** Maximum sizes. Larger input is refused. */
export const TRINITY_LIMITS = {
  score: 5,
  determination: 99,
  traits: 60,
  situations: 40,
  entrants: 40,
  pools: 10,
  goals: 6,
  uses: 99,
};

export interface TrinityOptions {
  /** Whether a d6 or d10 consequence takes the slot above or below. */
  oddConsequences: "above" | "below";
  bonusDice: "ignoreCap" | "needRoom";
  spending: "score" | "successes";
}

/** A resource or a hindrance on a sheet. */
export interface Trait {
  id: string;
  name: string;
  kind: TraitKind;
  /** 0 for a material resource whose dice are all tied. */
  level: number;
  /** Levels that can be placed in one approach only. */
  tied?: Partial<Tally>;
  purpose?: string;
  uses?: number;
  /** Set only for a consequence. */
  attribute?: Attribute;
}

export interface Character extends CastMember {
  side: Side;
  central: boolean;
  /** True for a story guide's pool, which has no attributes and lasts for one challenge. */
  isPool: boolean;
  approaches: Tally;
  /** `approaches` minus the points spent in this game session. */
  scores: Tally;
  attributes: Record<Attribute, number>;
  stress: Record<Attribute, number>;
  determination: number;
  traits: Trait[];
  /** The character cannot act again in this scene. */
  out: boolean;
  /** The character has permanently left play. */
  retired: boolean;
}

/** A situational resource. */
export interface Situation {
  id: string;
  name: string;
  level: number;
  uses?: number;
  /** Expires after the next action. */
  fleeting?: boolean;
  /** The side whose successes created it. Anyone may use it. */
  side?: Side;
}

/** A hindrance's die, handed to the character `to`, or to the story guide if `to` is null. */
export interface HandedDie {
  id: string;
  name: string;
  level: number;
  to: string | null;
}

/** A consequence that its victim has yet to answer. */
export interface Blow {
  id: string;
  who: string;
  name: string;
  attribute: Attribute;
  level: number;
}

export interface PlacedDie {
  /** The name of the die's source. */
  label: Message | string;
  sides: number;
  approach: Approach;
  /** 0 until it is rolled. */
  face: number;
  /** The amount added by a spent approach. */
  boost?: number;
  isBonus?: boolean;
  /** Its bonus die is still to be placed or discarded. */
  owesBonus?: boolean;
}

/** Successes of one approach, spent against an opponent's. */
export interface Cancel {
  target: string;
  with: Approach;
  count: number;
}

export type Outcome = { successes: number } & (
  | { kind: "consequence"; target: string; attribute: Attribute; name: string }
  | { kind: "resource"; name: string }
  | { kind: "lower"; resource: string }
  | { kind: "remove"; target: string; consequence: string }
  | { kind: "progress" }
);

/** A condition that ends the challenge, and the side that wins by it. */
export type Goal = { for: Side } & (
  | { kind: "consequence"; level: number; attribute?: Attribute; anyOne?: boolean }
  | { kind: "progress"; level: number; progress: number }
  | { kind: "resource"; level: number; name: string }
  | { kind: "cleared"; name: string }
);

/** A die that was open to others until it was placed: a situational resource, or an opponent's consequence. */
export interface SharedDieUse {
  name: string;
  kind: "situational" | "consequence";
  from: number;
  /** The level that is left for others, or 0. */
  to: number;
}

/** A character's state in the current round. */
export interface Entrant {
  who: string;
  /** Null until declared. */
  aim: string | null;
  pool: "open" | "placed" | "rolled" | "kept";
  dice: PlacedDie[];
  /** Omitted if `dice` has no shared die. */
  sharedDice?: SharedDieUse[];
  attribute: Attribute | null;
  spent: Approach | null;
  /** Successes granted directly by the spent approach. */
  granted: number;
  /** Counted once everyone has rolled. */
  successes: Tally;
  /** The Speed successes before any cancelling, which set the resolution order. */
  rank: number;
  /** Secret until all have chosen. */
  sealed: { cancels: Cancel[]; knownTo: SeatId[] } | null;
  /** Bought outcomes, pending until all simultaneous resolvers have chosen. */
  outcomes: Outcome[] | null;
  resolved: boolean;
  /** Setbacks rolled in this round that are neither written nor deferred. */
  setbacks: number;
}

export interface Challenge {
  name: string;
  goals: Goal[];
  /** Null for no round limit. */
  rounds: number | null;
  round: number;
  step: Step;
  /** No round waits at the declare step. An aim can still be given until the dice are placed. */
  skipDeclare?: true;
  entrants: Entrant[];
}

/** A character's unwritten setbacks. `name` is copied, since they persist after the character is removed. */
export interface UnwrittenSetbacks {
  id: string;
  name: string;
  count: number;
}

export interface TrinityState {
  options: TrinityOptions;
  session: number;
  setting: Setting;
  characters: Character[];
  situations: Situation[];
  handed: HandedDie[];
  blows: Blow[];
  /** Hindrance ids: invoked in this round, placed by an opponent in this round, and suggested. */
  invoked: string[];
  exploited: string[];
  suggested: string[];
  setbacks: UnwrittenSetbacks[];
  challenge: Challenge | null;
  /** How this scene's last challenge ended. Both sides win when both goals are met at once. */
  result: { name: string; winners: Side[] } | null;
}

export function createInitialState(options: TrinityOptions): TrinityState {
  return {
    options,
    session: 1,
    setting: { ...EMPTY_SETTING },
    characters: [],
    situations: [],
    handed: [],
    blows: [],
    invoked: [],
    exploited: [],
    suggested: [],
    setbacks: [],
    challenge: null,
    result: null,
  };
}

export function buildRecord<Key extends string, Value>(keys: readonly Key[], getValue: (key: Key) => Value) {
  const record = {} as Record<Key, Value>;
  for (const key of keys) record[key] = getValue(key);
  return record;
}

/** Equals `tally[approach]`, but a computed key is several times slower once its call site has seen two keys. */
export const getCount = (tally: Tally, approach: Approach) =>
  approach === "force" ? tally.force : approach === "grace" ? tally.grace : tally.speed;

/** Equals `tally[approach] += amount`. */
export function addCount(tally: Tally, approach: Approach, amount: number): void {
  if (approach === "force") tally.force += amount;
  else if (approach === "grace") tally.grace += amount;
  else tally.speed += amount;
}

/** Equals `levels[attribute]`. */
export const getLevel = (levels: Record<Attribute, number>, attribute: Attribute) =>
  attribute === "physicality" ? levels.physicality : attribute === "intellect" ? levels.intellect : levels.sociality;

export const buildApproachRecord = <Value>(getValue: (approach: Approach) => Value): Record<Approach, Value> => ({
  force: getValue("force"),
  grace: getValue("grace"),
  speed: getValue("speed"),
});

export const sumTally = ({ force, grace, speed }: Tally) => force + grace + speed;

/** If `isLate`, the entrant has no tasks in this round. */
export function createEntrant(characterId: string, isLate = false): Entrant {
  return {
    who: characterId,
    aim: null,
    pool: isLate ? "kept" : "open",
    dice: [],
    attribute: null,
    spent: null,
    granted: 0,
    successes: { force: 0, grace: 0, speed: 0 },
    rank: 0,
    sealed: null,
    outcomes: null,
    resolved: isLate,
    setbacks: 0,
  };
}

export const getEntrant = (challenge: Challenge, id: string) =>
  challenge.entrants.find(({ who }) => who === id) as Entrant;
