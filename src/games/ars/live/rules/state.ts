import type { SeatId } from "../../../../engine/audience.ts";
import type { Message } from "../../../../i18n/message.ts";
import type { Attitude } from "../../attitudes.ts";

export interface LiveOptions {
  /** Null means the start of every clock hour. */
  recoveryMinutes: number | null;
  /** Null means the time zone of whoever calls Time in. */
  timeZone: string | null;
}

/** A character's static attributes, as opposed to its `Condition`. No entry changes it. */
export interface Build {
  name: string;
}

export interface ItemDesign {
  name: string;
  /** Defaults to true. */
  stealable?: boolean;
}

export interface Whereabouts {
  whereabouts: "carried" | "torn" | "ground" | "stolen";
  /** The item belongs to its owner again, but has not been collected from the desk. */
  owed?: true;
}

/** A character's mutable state at one moment. Pools are stored as losses, so that they stay valid when the build changes. */
export interface Condition<Item extends ItemDesign = ItemDesign> {
  /** `out` is after "Out of the game!", and `left` after checking out. */
  presence: "expected" | "present" | "out" | "left";
  dead: boolean;
  weaponChecked: boolean;
  briefed: boolean;
  items: (Item & Whereabouts)[];
}

/** Returns the condition of a character that has not arrived yet and carries `items`. */
export function createInitialCondition<Item extends ItemDesign>(items: readonly Item[]): Condition<Item> {
  const carriedItems = items.map((item) => ({ ...item, whereabouts: "carried" as const }));
  return { presence: "expected", dead: false, weaponChecked: false, briefed: false, items: carriedItems };
}

/** A Master Card or, with `item`, an item card that lies in the field. */
export interface CardDesign<Item extends ItemDesign = ItemDesign> {
  title: string;
  /** The condition on its cover, as free text. */
  cover?: string;
  /** The duration of the condition, and the tool that it requires. */
  seconds?: number;
  tool?: string;
  /** The Attitude that opens the card, and its minimum value. */
  attitude?: Attitude;
  least?: number;
  /** The card's contents. */
  text?: string;
  damage?: number;
  healing?: number;
  /** The duration of the card's effect, in seconds. */
  lasts?: number;
  item?: Item;
  place?: string;
  /** If true, the card is not torn when read. */
  reusable?: boolean;
}

/** A card's state at one moment. Null before it is created. */
export type CardCondition = (CardDesign & { torn: boolean; maker?: string }) | null;

/** A position in the event's timeline. Entries with equal `at` are sorted by arrival `order`. */
export interface Moment {
  at: number;
  order: number;
}

/** A recovery sorts before every entry with the same timestamp. */
export const RECOVERY_ORDER = -1;

export interface Step<Value> extends Moment {
  /** The id of the entry that produced this step. Undefined for the first step and for recoveries. */
  entry?: string;
  value: Value;
}

/** A character or card that entries can change. `history` is never empty, and ends with the current value. */
export interface Subject<Value = unknown> {
  id: string;
  history: Step<Value>[];
}

export interface LiveCharacter extends Subject<Condition> {
  /** Printed on the character's pack, to be typed or scanned. */
  code: string;
  build: Build;
  /** From 2 upwards, if another character already had the name. Only the crew sees it. */
  namesakeNumber?: number | undefined;
  approved: boolean;
  secrets?: CharacterSecrets;
  /** Oldest first. They keep an edit from altering what was recorded before it, when that is judged again. */
  formerBuilds?: FormerBuild[];
}

/** A build that an edit replaced, with the last entry and the last recovery that were recorded before the edit. */
export interface FormerBuild {
  build: Build;
  lastOrder: number;
  lastRecoveryAt: number;
}

/** Visible only to the Magister, and printed in the character's own pack. */
export interface CharacterSecrets {
  factionId?: string | undefined;
  goal?: string | undefined;
}

export interface Faction {
  id: string;
  name: string;
  /** Printed in each member's pack. */
  text: string;
}

/** The version of a sign-up that was last approved. `who` is null once a later sign-up has its character. */
export interface SignUpApproval {
  who: string | null;
  version: string;
}

export interface LiveCard extends Subject<CardCondition> {
  serial: number;
}

/** An action in the field. Its references are ids once they have been resolved. */
export interface Deed {
  type: string;
  who?: string;
  against?: string;
  /** The previous owner of an item that is picked up. */
  from?: string;
  /** The character acting on `who`: an attacker, a healer or a thief. */
  doer?: string;
  target?: string;
  card?: string;
}

/** The narrated outcome of a deed. */
export interface DeedNarration {
  text: Message;
  working?: Message;
  tone?: "good" | "bad" | "quiet";
}

export type Verdict = { told: DeedNarration } | { clash: Message };

/** A deed as the crew recorded it. It is re-judged whenever an earlier entry arrives. */
export interface FieldEntry extends Moment {
  id: string;
  seat: SeatId;
  deed: Deed;
  subjects: string[];
  /** The options at the time of arrival, so that changing them never alters past entries. */
  options: LiveOptions;
  waived: boolean;
  verdict: Verdict;
}

/** The interval from a Time in to its Time out. */
export interface Period {
  from: number;
  to: number | null;
}

export interface Clock {
  periods: Period[];
  zone: string;
  nextRecovery: number | null;
}

/** Collections are keyed by id, so the cost of an entry is independent of the event's size. */
export interface LiveState {
  options: LiveOptions;
  clock: Clock;
  recoveries: number[];
  characters: Record<string, LiveCharacter>;
  cards: Record<string, LiveCard>;
  entries: Record<string, FieldEntry>;
  /** The ids of the entries whose verdict is a clash, so that listing them needs no scan. */
  clashIds: Record<string, true>;
  /** The total numbers of entries and of cards ever created. */
  entered: number;
  serials: number;
  factions?: Record<string, Faction>;
  /** By the id of the sign-up, which is itself personal data. */
  signUpApprovals?: Record<string, SignUpApproval>;
}

/** A character's player, stored outside the log under the character's id. */
export interface Person {
  player: string;
  /** The roster's other columns, visible only to the Magister. */
  notes: [heading: string, text: string][];
}

export function createInitialState(options: LiveOptions): LiveState {
  const clock = { periods: [], zone: "UTC", nextRecovery: null };
  return {
    options,
    clock,
    recoveries: [],
    characters: {},
    cards: {},
    entries: {},
    clashIds: {},
    entered: 0,
    serials: 0,
  };
}

/** Returns the own property `key` of `record`, so it is safe for untrusted keys. */
export function getOwnProperty<Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function findSubject(state: LiveState, id: string): Subject | undefined {
  return getOwnProperty(state.characters, id) ?? getOwnProperty(state.cards, id);
}

/** Returns the entries whose verdict is a clash, in the order of their arrival. */
export function listClashes({ clashIds, entries }: LiveState): FieldEntry[] {
  return Object.keys(clashIds)
    .map((id) => entries[id] as FieldEntry)
    .sort((left, right) => left.order - right.order);
}

export function getCurrentValue<Value>({ history }: Subject<Value>): Value {
  return (history.at(-1) as Step<Value>).value;
}

export function createHistory<Value>(value: Value): Step<Value>[] {
  return [{ at: -1, order: 0, value }];
}

export function isCheckedIn({ presence }: Condition): boolean {
  return presence === "present" || presence === "out";
}

export const isAtDesk = ({ owed, whereabouts }: Whereabouts) => owed || whereabouts === "stolen";

/** Returns the stolen items to hand back now. After Time out there are no more recoveries, so all of them are due. */
export function listItemsDue({ items }: Condition, isInPlay: boolean): Condition["items"] {
  return items.filter((item) => (isInPlay ? item.owed : isAtDesk(item)));
}

export function isOnTheField({ presence, dead }: Condition): boolean {
  return presence === "present" && !dead;
}
