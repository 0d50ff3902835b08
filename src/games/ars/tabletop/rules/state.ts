import type { SeatId } from "../../../../engine/audience.ts";
import { findMember } from "../../../../engine/characters/cast-index.ts";
import type { CastMember } from "../../../../engine/characters/member.ts";
import type { TokenIcon } from "../../../../engine/characters/token-icons.ts";
import { getById } from "../../../../engine/lookup.ts";
import { EMPTY_SETTING, type Setting } from "../../../../engine/scenes/setting.ts";
import type { Message } from "../../../../i18n/message.ts";
import type { Grid, Space } from "../../../../map/grid.ts";
import type { Fog } from "../../../../map/known-map.ts";
import type { Attitude, Attitudes } from "../../attitudes.ts";
import type { Spell } from "./magic/spell.ts";

export const ATTACK_ATTITUDES = { melee: "corpus", ranged: "celeritas" } as const;

export const DERIVED_FIELDS = ["hitPoints", "mana", "movement", "range", "coins"] as const;
/** Values derived from the Attitudes. `hitPoints` and `mana` are maxima, and `coins` is the starting amount. */
export type Derived = Record<(typeof DERIVED_FIELDS)[number], number> & { load?: number };

/** The side of the player characters, and the default side of NPCs. */
export const PARTY = "party";
export const FOES = "foes";

export interface Options {
  /** The Creation Points that a player spends. */
  points: number;
  /** The Magister grants starting gear, so the builder charges nothing for it. */
  freeGear: boolean;
  /** A player buys only what the shop sells, and designs no item. */
  shopOnly: boolean;
  /** Penalties for a turn's first, second and third action. */
  actionPenalties: [number, number, number];
  fewestSuccesses: 0 | 1;
}

/** An item as defined in the shop or in a file. */
export interface ItemDesign {
  name: string;
  /** Replaces the price that the ruleset computes from the effects. */
  price?: number;
  /** The Attitude that `bonus` adds to, or two if the item serves either. */
  attitude?: Attitude | [Attitude, Attitude];
  /** Added to tests that use the item or, with `turns`, to the tests of its target. */
  bonus?: number;
  /** The bonus does not apply to attacks. */
  tool?: boolean;
  /** What a tool is for, such as "climbing". It is a default only in a test whose description matches. */
  purpose?: string;
  armour?: number;
  damage?: number;
  healing?: number;
  turns?: number;
  /** Free-text description of the timed effect. */
  effect?: string;
  /** Spaces beyond the adjacent ones. */
  reach?: number;
  /** The cost of casting. An item that has one is a spell. */
  mana?: number;
  /** Takes effect only after a successful Animus test. */
  test?: boolean;
  singleUse?: boolean;
  equipped?: boolean;
}

export interface Item extends ItemDesign {
  id: string;
  equipped: boolean;
  armourLeft: number;
}

export interface Effect {
  id: string;
  name: string;
  /** If omitted, it lasts until it is ended. */
  turns?: number;
  attitude?: Attitude | "all";
  bonus?: number;
  description?: string;
  /** Set if it does not come from an item, so its `bonus` is a modifier and not gear. */
  condition?: true;
}

/** A named bonus or penalty that the Magister gives. */
export interface Modifier {
  name: string;
  value: number;
}

export const ACTIONS_PER_TURN = 3;

/** The first, second or third action of a turn. */
export type ActionNumber = 1 | 2 | 3;

/** A special ability, which has no effect on the rules beyond its cost. */
export interface Power {
  name: string;
  supernatural?: boolean;
  /** Visible only to the character's player and the Magister. */
  secret?: boolean;
}

/** A character as defined by the builder or in a file. */
export interface CharacterDesign extends Attitudes {
  name: string;
  points?: number;
  background?: string;
  coins?: number;
  items?: ItemDesign[];
  powers?: Power[];
}

/**
 * Why only the fog conceals a character: the party has never seen it, or lost sight of it outside this fight, or in it.
 */
export type Concealment = "undiscovered" | "idle" | "fighting";

/** A hidden character is excluded from the turn order, unless the party lost sight of it in this fight. */
export interface Character extends CastMember, Attitudes {
  side: string;
  dead: boolean;
  hitPoints: number;
  mana: number;
  coins: number;
  /** Derived values overridden by the Magister. */
  overrides: Partial<Derived>;
  items: Item[];
  effects: Effect[];
  powers?: Power[];
  /** Apply to the next test only. */
  modifiers: Modifier[];
  held: ActionNumber[];
  /** Top left of the `span` × `span` spaces that the character covers. */
  at: Space | null;
  span: number;
  /** The last round of this fight in which the character took or missed its turn. */
  turnTaken: number;
  /** Set, with `hidden`, on a character that is shown as soon as the party sees it. */
  unseen?: Concealment;
  /** The name of its design, until the party discovers it. */
  groupName?: string;
}

/** The spaces that an object occupies on a grid. */
export interface Footprint {
  span: number;
  /** If true, a move cannot end on it. */
  solid: boolean;
}

/** A name on a character, as the Magister or a trap gives it. */
export interface Condition {
  name: string;
  modifier?: number;
  /** The Attitude that `modifier` applies to. Defaults to all three. */
  attitude?: Attitude;
  turns?: number;
}

/** The effects on the first hero who enters a thing's space. */
interface Trap {
  damage?: number;
  condition?: Condition;
  sprung?: true;
}

/** An item, a clue, a trap or an object that lies in the scene. */
export interface Thing extends Partial<Footprint> {
  id: string;
  name: string;
  at: Space | null;
  hidden: boolean;
  icon?: TokenIcon;
  text?: string;
  item?: Item;
  trap?: Trap;
  /** Set, with `hidden`, on a thing that is shown once its space is explored or, if it was dropped there, visible. */
  unseen?: "unexplored" | "dropped";
}

export type Target = Character | Thing;

export const isCharacter = (target: Target): target is Character => "npc" in target;

/** Returns the character or thing with `id`, which must come from the state or an event. */
export function getTargetById({ characters, things }: ArsState, id: string): Target {
  return findMember(characters, id) ?? getById(things, id);
}

export interface Outcome {
  succeeded: boolean;
  /** Successes, or failures as a negative number. */
  total: number;
  critical: "positive" | "negative" | null;
}

/** `effectId` is the id of the lasting effect that a success starts, if the spell has one. */
export type SpellPurpose = Spell & { kind: "spell"; target: string; effectId: string };

/** The purpose of a test, which determines the effect of its successes and of help. */
export type Purpose =
  /** A test with `alone` cannot be helped. */
  | { kind: "plain"; reason?: string | Message; alone?: true }
  /** `door` is the name of the target, if that is a door. */
  | { kind: "melee" | "ranged"; target: string; door?: string | Message }
  /** One space is examined per `step` successes, rounded up. With `byRadius`, that count is a radius. */
  | { kind: "search"; step: number; byRadius?: true | undefined }
  | SpellPurpose
  | { kind: "contest"; against: string; rival?: string }
  | { kind: "use"; target: string; item: Item }
  | { kind: "help"; ally: string };

/** An open test, kept while allies can still help it. */
export interface Test {
  id: string;
  who: string;
  attitude: Attitude;
  purpose: Purpose;
  approach?: object;
  /** `rolled` is the total of the roll alone, and `help` is the sum added by helpers. */
  rolled: number;
  help: number;
  outcome: Outcome;
  /** Highest success count so far, or −1 if it never succeeded. Effects already applied are never reverted. */
  best: number;
  helpers: string[];
  /** 0 outside rounds. */
  round: number;
}

/** A pending choice for a character. */
export type Request = { id: string; who: string } & (
  | {
      kind: "test";
      attitude: Attitude;
      reason?: string | Message;
      approach?: object;
      modifiers: Modifier[];
      /** A modifier whose name is a message, so that each reader has it in their language. */
      difficulty?: number | undefined;
      secret: boolean;
    }
  | { kind: "contest"; attitude: Attitude; test: string; against: string }
  | { kind: "search"; spaces: number }
  /** The Magister, and not the player, answers it. */
  | { kind: "mishap"; secret: boolean }
);

/** Whether the command `answer` rolls for `request`. */
export const isRollRequest = <Pending extends Request>(
  request: Pending,
): request is Extract<Pending, { kind: "test" | "contest" }> => request.kind === "test" || request.kind === "contest";

export interface Scene extends Setting {
  grid: Grid | null;
  /** Applies only while the grid has fog: see `getFog`. */
  fog?: Fog | undefined;
  /** The `id` of the grid's `TileSource`. */
  tileSourceId?: string | undefined;
}

export interface Fight {
  round: number;
  /** Null between one turn and the next. */
  turn: string | null;
  /** Number of the turn's own actions already spent. */
  spent: number;
}

export interface Budget {
  seat: SeatId;
  points: number;
}

export interface ArsState {
  options: Options;
  scene: Scene;
  /** In the order of joining the scene, which breaks ties in Celeritas. */
  characters: Character[];
  things: Thing[];
  fight: Fight | null;
  tests: Test[];
  requests: Request[];
  ending: "success" | "defeat" | null;
  /** Per-seat overrides of the table's Creation Points. */
  budgets: Budget[];
}

export function createInitialState(options: Options): ArsState {
  const scene = { ...EMPTY_SETTING, grid: null };
  return {
    options,
    scene,
    characters: [],
    things: [],
    fight: null,
    tests: [],
    requests: [],
    ending: null,
    budgets: [],
  };
}
