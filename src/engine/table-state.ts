import type { Message } from "../i18n/message.ts";
import { advanceAdventure } from "./adventure/advance.ts";
import type { Difficulty } from "./adventure/rules.ts";
import { type AdventureEvent, type AdventureState, evolveAdventure } from "./adventure/state.ts";
import { type Audience, getPrivateAudience, isVisibleTo, MAGISTER, mergeAudiences, type SeatId } from "./audience.ts";
import type { ChatMode } from "./commands/chat-mode.ts";
import { type CounterEvent, type CounterValues, getCounterKey } from "./counters/values.ts";
import type { Game, GameState, RevisionKey } from "./game.ts";
import type { Entry, EntryReference } from "./log/entry.ts";
import { omitById } from "./lookup.ts";
import { getManagingSeat } from "./owner.ts";
import type { PersonalEvent } from "./personal-data.ts";
import { getRollTableKey, type RollResults, type RollTableEvent } from "./roll-tables/results.ts";
import type { SceneIndex } from "./scenes/state.ts";
import type { TurnTimerState } from "./turn-timer/rules.ts";

export interface TableSettings {
  name: string;
  /** Whether joining is disabled. */
  locked: boolean;
  /** Whether players may supply faces from real dice. */
  realDice: boolean;
  /** The time that a hero has to act. Absent if the turn timer is off. */
  turnSeconds?: number;
  /** Absent if chat is open. */
  chat?: Exclude<ChatMode, "open">;
}

/** The fields of an entry that undo needs. */
interface UndoTarget {
  id: string;
  sequence: number;
  seat: SeatId;
  /** Every seat that can see the entry. */
  audience: Audience;
  /** The entry's first log line that is visible to the table's owner, or else to its Magister. */
  text: Message | null;
  commandType?: string | undefined;
}

export interface TableState<State extends GameState = GameState> {
  sequence: number;
  settings: TableSettings;
  players: SeatId[];
  /** While true, players' game commands are refused. */
  paused: boolean;
  /** Set by the first character, and kept after its removal. See `Game.fixedOptions`. */
  hasHadCharacter?: true;
  /** Set at a table with no Magister: the player who runs it. The server then takes the Magister's seat. */
  owner?: SeatId;
  /** Set with `owner`. Undo skips it, and each adventure starts with it. */
  difficulty?: Difficulty;
  adventure?: AdventureState;
  /** The entries that added a class list. Each list is a document under the id of its entry. */
  classListEntries?: EntryReference[];
  /** Set while `settings.turnSeconds` is. */
  turnTimer?: TurnTimerState;
  play: State;
  scenes: SceneIndex;
  counterValues: CounterValues;
  rollResults: RollResults;
  /** The id of the last entry that changed each key. */
  revisions: Record<RevisionKey, string>;
  /** The entry that the undo of the Magister, or of the owner, would target. */
  last: UndoTarget | null;
  /**
   * The entries that players may undo, at most one per player. A command that a player cannot see leaves their offer in
   * place, since its removal would leak that command. The offer is `overtaken` once such a command may depend on it.
   * `sharedText` is its first log line that is visible to both the player and the Magister.
   */
  offers: (UndoTarget & { overtaken?: true; sharedText?: Message | undefined })[];
}

export type TableEvent =
  | PersonalEvent
  | AdventureEvent
  | CounterEvent
  | RollTableEvent
  | { type: "pauseChanged"; paused: boolean }
  | { type: "settingsChanged"; settings: TableSettings }
  | { type: "optionsChanged"; options: object }
  | { type: "seatTaken"; seat: SeatId }
  | { type: "seatRemoved"; seat: SeatId }
  | { type: "ownerAppointed"; seat: SeatId }
  | { type: "difficultyChanged"; difficulty: Difficulty }
  | { type: "sceneDiscarded"; id: string }
  | { type: "said"; text: string; to?: SeatId }
  | { type: "rolled"; total: number }
  | { type: "undone" }
  | { type: "commandWithdrawn" };

export function createEmptyTable<State extends GameState>(game: Game<State>): TableState<State> {
  return {
    sequence: 0,
    settings: { name: "", locked: false, realDice: true },
    players: [],
    paused: false,
    play: game.start(game.options.parse({})),
    revisions: {},
    scenes: { current: null, suspended: [] },
    counterValues: {},
    rollResults: {},
    last: null,
    offers: [],
  };
}

export function evolveTable(table: TableState, event: TableEvent): void {
  switch (event.type) {
    case "settingsChanged":
      table.settings = event.settings;
      break;
    case "optionsChanged":
      table.play.options = { ...table.play.options, ...event.options };
      break;
    case "seatTaken":
      table.players.push(event.seat);
      break;
    case "seatRemoved":
      table.players = table.players.filter((seat) => seat !== event.seat);
      break;
    case "ownerAppointed":
      table.owner = event.seat;
      break;
    case "difficultyChanged":
      table.difficulty = event.difficulty;
      if (table.adventure) table.adventure.difficulty = event.difficulty;
      break;
    case "pauseChanged":
      table.paused = event.paused;
      break;
    case "sceneDiscarded":
      table.scenes.suspended = omitById(table.scenes.suspended, event.id);
      break;
    case "counterSet":
      table.counterValues[getCounterKey(event.id)] = event.value;
      break;
    case "tableRolled":
    case "rollShared":
      table.rollResults[getRollTableKey(event.id)] = event.result;
      break;
    case "personalDropped":
      // Both are keyed by their document, so a later document with the same id starts afresh.
      for (const record of [table.counterValues, table.rollResults]) Reflect.deleteProperty(record, event.id);
      break;
    case "personalKept":
    case "personalErased":
    case "said":
    case "rolled":
    case "undone":
    case "commandWithdrawn":
      break;
    default:
      evolveAdventure(table, event);
  }
}

/** Updates the table's sequence, `hasHadCharacter` and undo targets. Call it after the entry's events are applied. */
export function advanceToEntry(table: TableState, entry: Entry): void {
  table.sequence = entry.sequence;
  if (!table.hasHadCharacter && entry.events.some(({ type }) => type === "characterAdded"))
    table.hasHadCharacter = true;
  if (table.adventure) advanceAdventure(table.adventure, entry);
  if (entry.wasDue) {
    // The removal of an offer would leak a secret effect.
    const isSecret = table.adventure && !entry.lines.some(({ audience }) => audience === "everyone");
    table.offers = isSecret ? table.offers.map((offer) => ({ ...offer, overtaken: true as const })) : [];
  }
  if (entry.undoableBy === "nobody") return;
  const { id, sequence, seat, lines, commandType } = entry;
  if (commandType === "addClassList") table.classListEntries = [...(table.classListEntries ?? []), { id, sequence }];
  const audience = mergeAudiences([getPrivateAudience(seat), ...lines.map((logLine) => logLine.audience)]);
  const text = lines.find((logLine) => isVisibleTo(logLine.audience, getManagingSeat(table)))?.text ?? null;
  table.last = { id, sequence, seat, audience, text, commandType };
  table.offers = table.offers
    .filter((offer) => !isVisibleTo(audience, offer.seat))
    .map((offer) => (entry.standsAlone ? offer : { ...offer, overtaken: true as const }));
  if (seat === MAGISTER || entry.undoableBy !== "sender") return;
  const sharedText = lines.find((logLine) => isVisibleTo(logLine.audience, [MAGISTER, seat]))?.text;
  table.offers.push({ ...table.last, sharedText });
}
