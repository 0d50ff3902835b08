import type { SeatId } from "../../../../engine/audience.ts";
import type { CastEvent } from "../../../../engine/characters/events.ts";
import type { Setting } from "../../../../engine/scenes/setting.ts";
import type { Message } from "../../../../i18n/message.ts";
import type { Door, Grid, Space } from "../../../../map/grid.ts";
import type { SpaceSet } from "../../../../map/space-set.ts";
import type { Attitude } from "../../attitudes.ts";
import type {
  ActionNumber,
  Character,
  Concealment,
  Derived,
  Effect,
  Item,
  Modifier,
  Outcome,
  Power,
  Purpose,
  Request,
  Scene,
  Thing,
} from "./state.ts";

/** One named term of a test's value. */
export type Term = { value: number } & (
  | { source: "attitude"; attitude: Attitude }
  | { source: "item" | "effect" | "modifier"; name: string }
  | { source: "line"; label: Message }
  | { source: "action"; action: ActionNumber; held: boolean }
  | { source: "range"; spaces: number }
);

type SettableNumber = Attitude | "hitPoints" | "mana" | "coins" | "span";

export interface TestedEvent {
  type: "tested";
  id: string;
  who: string;
  attitude: Attitude;
  purpose: Purpose;
  /** The means used: item ids, and in `approach` the ruleset-specific choices. */
  items: string[];
  approach?: object;
  terms: Term[];
  value: number;
  sides: number;
  face: number;
  outcome: Outcome;
  /** Visible only to the Magister, so it cannot be helped. */
  secret: boolean;
  /** Set on a secret test that the Magister asked for, so its player knows of it. */
  isBlind?: true | undefined;
}

type ValueEvent =
  | { type: "budgetSet"; seat: SeatId; points: number | null }
  | { type: "powersSet"; who: string; powers: Power[] }
  | { type: "sideChanged"; who: string; side: string }
  | { type: "coinsAwarded"; who: string; change: number }
  | { type: "valueSet"; who: string; field: SettableNumber; value: number }
  | { type: "derivedSet"; who: string; field: keyof Derived; value: number | null };

type TurnEvent =
  | { type: "fightStarted" }
  | { type: "fightEnded" }
  | { type: "roundStarted"; round: number }
  | { type: "turnStarted"; who: string }
  /** A new character's position in this round's order has already passed. */
  | { type: "turnMissed"; who: string }
  | { type: "turnEnded"; who: string; held: ActionNumber[]; effects: Effect[] }
  | { type: "actionSpent"; who: string; action: ActionNumber; held: boolean }
  | { type: "actionsSet"; who: string; spent: number | null; held: ActionNumber[] }
  | { type: "orderChanged"; who: string; before: string }
  | { type: "limitWaived"; who: string; limit: Message };

type TestEvent =
  | TestedEvent
  | { type: "helped"; test: string; helper: string; change: number; outcome: Outcome }
  | { type: "contestSettled"; who: string; against: string; winner: string | null; secret: boolean }
  | { type: "requestMade"; request: Request }
  | { type: "requestClosed"; request: string }
  | { type: "modifierGranted"; who: string; modifier: Modifier }
  | { type: "modifiersCleared"; who: string }
  | { type: "mishapDescribed"; who: string; text: string }
  /** With `radius`, `spaces` is empty. */
  | { type: "spacesExamined"; who: string; spaces: Space[]; radius?: number; found: number };

export interface ArmourChange {
  item: string;
  points: number;
}

type HealthEvent =
  | { type: "damageDealt"; who: string; amount: number; armour: ArmourChange[]; hitPoints: number }
  | { type: "healed"; who: string; hitPoints: number }
  | { type: "rested"; who: string; hitPoints: number; mana: number; fully: boolean; armour?: ArmourChange[] }
  | { type: "manaSpent"; who: string; mana: number }
  | { type: "died"; who: string }
  | { type: "revived"; who: string }
  | { type: "effectStarted"; who: string; effect: Effect }
  | { type: "effectEnded"; who: string; effect: string };

type GearEvent =
  | { type: "itemGained"; who: string; item: Item; price: number | null }
  | { type: "itemChanged"; who: string; item: Item }
  | { type: "itemRemoved"; who: string; item: string; usedUp: boolean }
  | { type: "itemEquipped"; who: string; item: string; equipped: boolean }
  | { type: "itemGiven"; who: string; item: string; to: string }
  | { type: "itemDropped"; who: string; item: string; at: Space | null; hidden: boolean; thrown?: true }
  | { type: "itemPickedUp"; who: string; thing: string }
  | { type: "itemUsed"; who: string; item: string; target: string; mana: number };

type SceneEvent =
  | { type: "sceneOpened"; scene: Scene; cast: string[] }
  | { type: "sceneDescribed"; setting: Setting }
  | { type: "gridSet"; grid: Grid | null; tileSourceId?: string | undefined }
  /** `from` is recorded for a hero, whose route may set off a trigger. */
  | { type: "moved"; who: string; from?: Space | undefined; to: Space | null; spaces: number | null }
  /** Positions a character or thing without an action. Narrated only if `byHand` is set. */
  | { type: "placed"; what: string; at: Space | null; byHand?: true }
  | { type: "thingAdded"; thing: Thing }
  | { type: "thingRevealed"; thing: string }
  | { type: "thingRemoved"; thing: string }
  | { type: "storyEnded"; ending: "success" | "defeat" }
  | { type: "storyResumed" };

type MapEvent =
  /** `by` is the character that worked the door, if any. */
  | { type: "doorChanged"; door: string; state: Door["state"]; secret: boolean; wasSecret: boolean; by?: string }
  | { type: "trapSprung"; who: string; thing: string }
  | { type: "spacesExplored"; spaces: SpaceSet }
  | { type: "spacesObscured"; spaces: SpaceSet }
  | { type: "sightChanged"; visible: SpaceSet }
  | { type: "characterSighted"; who: string }
  | { type: "characterConcealed"; who: string; unseen: Concealment }
  | { type: "thingConcealed"; thing: string };

export type CharacterEvent = Exclude<Extract<ArsEvent, { who: string }>, { type: CastEvent["type"] | "tested" }>;

export type ArsEvent =
  CastEvent<Character> | ValueEvent | TurnEvent | TestEvent | HealthEvent | GearEvent | SceneEvent | MapEvent;
