import type { MessageKey } from "../../i18n/keys.ts";
import { createMessage, type Message, type Param, type Params } from "../../i18n/message.ts";
import { type Audience, isVisibleTo, MAGISTER, type SeatId, type Viewer } from "../audience.ts";
import { type MergeableLine, mergeLines } from "./merge-lines.ts";

/**
 * The format version of stored entries. Increment it, with a migration, when the shape of an event or a log line
 * changes.
 */
export const ENTRY_FORMAT = 2;

interface RolledDie {
  sides: number;
  face: number;
  /** Marks a failed die in a pool whose dice succeed or fail individually. */
  missed?: boolean;
  /** Set by the `cs` and `cf` marks of dice notation. */
  critical?: "success" | "failure";
}

/** One sentence of narration, with its audience. */
export interface LogLine extends Omit<MergeableLine, "private"> {
  audience: Audience;
  /** The breakdown of the calculation. */
  working?: Message;
  dice?: RolledDie[];
  tone?: "heading" | "good" | "bad" | "quiet" | "speech" | "story";
}

/** Creates one log line, in an array for the caller to return or spread. */
export function createLogLines(
  audience: Audience,
  key: MessageKey,
  params?: Params,
  tone?: LogLine["tone"],
): LogLine[] {
  return [{ audience, text: createMessage(key, params), tone }];
}

/** Creates a line about the character named `who`, which merges with its neighbours into the message `groupKey`. */
export function createGroupedLogLines(
  audience: Audience,
  [key, groupKey]: [MessageKey, MessageKey],
  who: string,
  tone?: LogLine["tone"],
): LogLine[] {
  return [{ audience, text: createMessage(key, { who }), tone, groupKey }];
}

export type EntryReference = Pick<Entry, "id" | "sequence">;

/** One accepted command, with all its effects. The log of entries is append-only. */
export interface Entry {
  /** The `ENTRY_FORMAT` of the build that wrote it. */
  format: number;
  /** The position in the table's log, from 1. Gaps would leak secret entries, so it is never sent to clients. */
  sequence: number;
  /** The id of the command, unique within the table. */
  id: string;
  /** The seat that sent the command, or "anyone" for an anonymous one. */
  seat: SeatId;
  /** The time of the command, in milliseconds since the Unix epoch. */
  at: number;
  /** Whether `events` belong to the engine ("table") or to the game. */
  scope: "table" | "game";
  /** The events to apply, in order. */
  events: { type: string }[];
  /** The narration of the events, each line with its audience. */
  lines: LogLine[];
  /** Who may undo the entry. */
  undoableBy: "nobody" | "magister" | "sender";
  /** The type of the command, used to label its undo. Absent in format 1. */
  commandType?: string;
  /** Set if the entry remains valid when the preceding player command is undone. */
  standsAlone?: true;
  /** Set if the entry is a scheduled command. Only the Magister can undo past it, after which it is due again. */
  wasDue?: true;
  /** Set if the faces were supplied from real dice. */
  realDice?: true;
  /** The entry that this one undoes. */
  undoes?: { id: string; sequence: number };
  /** Set if the undone entry is a disclosure. */
  retracts?: true;
  /** The later entries that this undo takes back with its target, each with the seats that saw it. They leave every log. */
  retractedEntries?: { id: string; audience: Audience }[];
}

export type VisibleLogLine = Omit<LogLine, "audience"> & {
  private?: true;
  /** The audience of a private roll. A whisper names its recipient in its text. */
  recipients?: { seat: SeatId }[];
};

function toVisibleLogLine({ audience, ...logLine }: LogLine): VisibleLogLine {
  if (audience === "everyone") return logLine;
  const isRoll = logLine.dice || logLine.working;
  return { ...logLine, private: true, ...(isRoll && { recipients: audience.map((seat) => ({ seat })) }) };
}

/** The note on a private line: "private", or "private to Anna and Magister". */
export function describePrivacy(recipients: Param[] | undefined): Message {
  return recipients
    ? createMessage("dice.log.recipients", { recipients: { list: recipients } })
    : createMessage("log.privateMark");
}

/**
 * An `Entry` filtered to what one seat may see. `id` and `at` are the entry's. `lines` holds the visible log lines and
 * is never empty. `realDice` is set if a visible roll used real dice.
 */
export interface LogItem {
  id: string;
  at: number;
  lines: VisibleLogLine[];
  realDice?: true;
  /** The id of the item that this one undoes. */
  undoes?: string;
  /** Set if the undone item must be removed from the log, with every undone item after it. */
  retracts?: true;
  /** The ids of other items that were taken back with the undone one, and must be removed from the log. */
  retractedIds?: string[];
}

/** Filters `entry` for `viewer`. Returns undefined if none of its lines is visible. */
export function toLogItem(entry: Entry, viewer: Viewer): LogItem | undefined {
  const lines = entry.lines.filter((logLine) => isVisibleTo(logLine.audience, viewer)).map(toVisibleLogLine);
  if (lines.length === 0) return undefined;
  const item: LogItem = { id: entry.id, at: entry.at, lines: lines.length > 1 ? mergeLines(lines) : lines };
  if (entry.realDice && lines.some((logLine) => logLine.dice)) item.realDice = true;
  if (entry.undoes) item.undoes = entry.undoes.id;
  if (entry.retracts && !canSeeRetracted(viewer)) item.retracts = true;
  const retractedIds = entry.retractedEntries?.flatMap(({ id, audience }) => (isVisibleTo(audience, viewer) ? id : []));
  if (retractedIds?.length) item.retractedIds = retractedIds;
  return item;
}

export const canSeeRetracted = (viewer: Viewer) => [viewer].flat().every((seat) => seat === MAGISTER);
