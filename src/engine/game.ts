import type { z } from "zod";
import type { DieSource } from "../dice/sources.ts";
import type { MessageKey } from "../i18n/keys.ts";
import type { Message } from "../i18n/message.ts";
import type { Steps } from "../util/steps.ts";
import type { AdventureRules } from "./adventure/rules.ts";
import type { Audience, SeatId } from "./audience.ts";
import type { CastMember } from "./characters/member.ts";
import type { RosterRules } from "./characters/roster.ts";
import type { Reward } from "./documents/design-schemas.ts";
import type { FightRules } from "./fights.ts";
import type { LogLine } from "./log/entry.ts";
import type { PersonalData } from "./personal-data.ts";
import type { Refusal } from "./refusal.ts";
import type { Setting } from "./scenes/setting.ts";
import type { TurnTimerRules } from "./turn-timer/rules.ts";
import type { ValidationIssue } from "./validation/issues.ts";
import type { ViewRules } from "./views/sections.ts";

/** Dice whose faces may be supplied from real dice. In that case, a missing or impossible face refuses the command. */
export interface Dice {
  roll: DieSource;
  /** Rolls several dice in one call, so that real dice are requested together. */
  rollAll(sides: readonly number[]): number[];
}

/** Everything that a game's rules may read besides their state. */
export interface DecisionContext {
  /** The seat that sent the command. */
  actor: SeatId;
  /** The players' seats, in the order in which they joined. */
  players: readonly SeatId[];
  /** True at a table with no Magister, where a player may have several heroes. */
  allowsSeveralHeroes?: boolean;
  /** The time of the command, in milliseconds since the Unix epoch. */
  now: number;
  /** The dice for rolls that the sender may make with real dice. */
  dice: Dice;
  /** Randomness that real dice cannot replace, such as a shuffle. */
  random: DieSource;
  /** Returns an opaque id. Unlike a counter, it leaks nothing about other entities. */
  generateId(): string;
  /** The table's personal data. Read-only: only a `PersonalEvent` changes it. */
  personal: PersonalData;
  /**
   * True in a simulated trial whose events are neither logged nor narrated. A game may then omit an event that cannot
   * affect the fight.
   */
  isUnobserved?: boolean;
}

/** A pending choice that blocks play. The Magister can always answer on behalf of `seat`. */
export interface Prompt {
  /** Identifies the prompt while it is pending. */
  id: string;
  /** The seat that must answer. */
  seat: SeatId;
  /** The other players of a shared hero, any of whom may answer instead. */
  partners?: SeatId[];
  /** The seats that receive the fragment. */
  audience: Audience;
  /** Describes the pending choice. */
  text: Message;
}

/** A section of a sheet, as a heading and rows of label and value, for terminal and print output. */
export interface SheetSection {
  heading: Message | string;
  rows: [label: Message | string, value: Message | string | number][];
  /** For on-screen display: the filled fraction of each row's meter, or null for a row without one. */
  meters?: ({ share: number; kind?: "mana" } | null)[];
}

/** Validates and presents a character that is defined outside any table. */
interface CharacterRules<Character> {
  schema: z.ZodType<Character>;
  /**
   * Returns every rule that `character` violates. Keys that failed to parse are omitted from it, so that the rest is
   * still validated.
   */
  listIssues(character: Partial<Character>, options?: object): ValidationIssue[];
  /** `options` are those of a table that the character is about to join. */
  sheet(character: Character, options?: object): { derived: Record<string, unknown>; sections: SheetSection[] };
}

export interface Tagged {
  type: string;
}

export interface GameState {
  options: object;
}

/**
 * A game's rules, as functions over JSON-serialisable data. `id` identifies the game in files and stored tables, such
 * as "espresso".
 */
export interface Game<
  State extends GameState = GameState,
  Command extends Tagged = Tagged,
  Event extends Tagged = Tagged,
  Character = unknown,
> {
  id: string;
  /** The published name, which is the same in every language. */
  title: string;
  /** The message key of the game's term for the Magister. */
  magister: MessageKey;
  /** A union of command schemas, discriminated by `type`. */
  commands: z.ZodType<Command>;
  /** Every option has a default, so `{}` parses to the standard rules. */
  options: z.ZodType<State["options"]>;
  /** For a game that has packs: the name of each option, by key. */
  optionLabels?: Record<string, MessageKey>;
  /** The options that cannot change once a table has had a character, each with the message of that refusal. */
  fixedOptions?: Record<string, MessageKey>;
  /** The schema, validation and sheet of a character outside any table. */
  characters: CharacterRules<Character>;
  /** Defined for a tabletop game, which has a binder, journals, a pause and a shared screen. */
  tabletop?: TabletopRules<State, Character, Event>;
  /** Defined for a game whose players are imported from a spreadsheet. */
  roster?: RosterRules;
  /** Defined for a game whose fights can be simulated. */
  fights?: FightRules<State, Command, Event>;
  /** Declares the revisions, such as turns and steps, that are preconditions of its commands. */
  revisions?: RevisionRules<State, Command, Event>;
  /** Returns the initial state for the house rules in `options`. */
  start(options: State["options"]): State;

  /** Returns the events that `command` produces, or a refusal. Must not mutate `state`. */
  decide(state: State, command: Command, context: DecisionContext): Event[] | Refusal;
  /** For a game with commands that take long: `decide` as steps, between which a server runs other tables. */
  decideInSteps?(state: State, command: Command, context: DecisionContext): Steps<Event[] | Refusal>;
  /** Applies `event` to `state` in place. Must not roll dice or evaluate rules. */
  evolve(state: State, event: Event): void;
  /**
   * For a game whose state can be large: returns a copy that shares the objects that `evolve` never mutates. Undo then
   * starts from a recent copy, and a snapshot is encoded in the background.
   */
  copyState?(state: State): State;
  /**
   * Returns automatic consequences, such as a death or the next turn. Called repeatedly until it returns no events.
   * Must not use real dice or refuse. `appliedEvents` are the events applied since the previous call. They let a game
   * skip checks that they cannot affect, and must not change the result.
   */
  settle(state: State, context: DecisionContext, appliedEvents?: readonly Event[]): Event[];

  /**
   * Returns the next scheduled command and its time, if any. The command must advance the state so that it is no longer
   * due. An undo past it makes it due again.
   */
  due?(state: State): { at: number; command: Command } | undefined;

  /** What can be seen of the state, and by whom. */
  view: ViewRules<State, Event>;
  /** Returns the sheet that anyone with the character's `code` may read, or undefined if there is none. */
  publicSheet?(state: State, code: string): { name: string; sections: SheetSection[] } | undefined;
  /**
   * Whether `text`, in a field of a view or a command that is named `field`, is display text that may be translated.
   * By default only the fields that all games share are, such as `name` and `description`.
   */
  isTextField?(field: string, text: string): boolean;
  /** Returns the pending choices. */
  prompts(state: State): Prompt[];
  /** Returns the log lines for `event`. `state` is the state just before the event. */
  narrate(state: State, event: Event): LogLine[];
  /**
   * Returns what `actor` may know of a command before sending it. `events` come from a dry run, so their faces are
   * arbitrary.
   */
  forecast?(state: State, events: Event[], actor: SeatId): unknown;
  /** Summarises `state` as the Magister sees it. */
  summary(state: State): SheetSection[];

  /** Whether `event` discloses a secret. A player cannot undo a command that does. */
  reveals(event: Event): boolean;
  /**
   * Whether `event` remains valid if a player's last command is undone. `state` is the state just before the event. A
   * player who cannot see such events may undo past them, since a refusal would leak their existence.
   */
  standsAlone?(state: State, event: Event): boolean;
  /** Whether undo skips `command`. If so, its events must be applicable to any state. */
  isUndoExempt?(command: Command): boolean;

  /**
   * The Magister's commands that set up a demo table. In a game with a default pack, the `id` of `openScene` and the
   * `character` of `createCharacter` are the ids of that pack's entries, and `name` defaults to the pack's.
   */
  demo: { name?: string; commands: readonly object[] };
}

/**
 * Applies `decidedEvents`, then the events of `game.settle` until there are none. `applyEvents` must evolve `state`.
 */
export function applyAndSettle<State extends GameState, Event extends Tagged>(
  game: Pick<Game<State, Tagged, Event>, "settle">,
  state: State,
  decidedEvents: Event[],
  context: DecisionContext,
  applyEvents: (events: Event[]) => void,
): void {
  for (let events = decidedEvents; events.length > 0; events = game.settle(state, context, events)) applyEvents(events);
}

/** Identifies the subject of a precondition: `kind` or `kind/<id>`, such as "turn" or "panel/x1". */
export type RevisionKey = string;

/**
 * Declares the preconditions of a game's commands. The revision of a key is the id of the last entry that changed it,
 * so an undo restores the earlier one. Revisions are public: `listChanged` must return a key only for an event that
 * everyone sees.
 */
export interface RevisionRules<State = unknown, Command = Tagged, Event = Tagged> {
  listChanged(event: Event): readonly RevisionKey[];
  /** The keys whose revisions a client sends with `command`. References in `command` are ids. */
  listRequired(command: Command, seat: SeatId): readonly RevisionKey[];
  /** Whether the subject of the key `kind/id` is still in play. If not, its revision is deleted. */
  hasSubject?(state: State, kind: string, id: string): boolean;
}

/** Declares which part of a game's state belongs to a scene. */
export interface SceneRules<State = unknown, Event = Tagged, Character = CastMember> {
  /** The keys of the state that are saved when a scene is suspended. The cast is always saved. */
  stateKeys: readonly string[];
  getSetting(state: State): Setting;
  /** Adapts the fields of a prepared scene to house rules that have changed since it was validated. */
  fitDesign?(scene: object, state: State): object;
  /** Whether an NPC follows the heroes into a resumed scene. Defaults to whether it is assigned to a player. */
  isCompanion?(npc: Character): boolean;
  /**
   * Adapts a resumed scene to the current cast, in place. `draft` has the saved `stateKeys` and the merged cast, and
   * only changes to those are kept. `savedCast` maps each id to the character as it was saved.
   */
  reconcile?(draft: State, savedCast: ReadonlyMap<string, Character>): void;
  /** Whether a game-specific event discloses something new in the scene to the players. */
  isDisclosure?(event: Event): boolean;
}

/** How an NPC's reward is validated and handed out. Its amounts are sent as `award`, with `who` as a list. */
interface RewardRules {
  schema: z.ZodType<Reward>;
  /** Returns the command that gives `item` to the character `who`. Defined if the game has items. */
  buildItemCommand?(who: string, item: object): Tagged;
}

/**
 * What the binder needs from a tabletop game. The game's state must have a cast, and its commands must include
 * `addNpcs` and `openScene`, whose schemas and rules validate prepared designs.
 */
export interface TabletopRules<State = unknown, Character = unknown, Event = Tagged> {
  scenes: SceneRules<State, Event>;
  /** Returns a character's design in the form that `addNpcs` accepts, without any state acquired in play. */
  getDesign(state: State, characterId: string): Character;
  /** The schema of a library item, if the game has items. */
  item?: z.ZodType<{ name: string }>;
  rewards: RewardRules;
  turnTimer: TurnTimerRules<State>;
  adventure?: AdventureRules<State, object, Event>;
  /** The design keys that only the Magister may set. */
  grantedOnly?: readonly string[];
}
