import type { SeatId } from "../engine/audience.ts";
import type { Preview } from "../engine/commands/submit.ts";
import type { SheetSection } from "../engine/game.ts";
import type { LogItem } from "../engine/log/entry.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Marker } from "../map/markers.ts";

// Server-to-client messages. Client requests are in requests.ts, so that browsers load no schemas.

export interface LogPage {
  /** Oldest first. */
  log: LogItem[];
  hasOlder: boolean;
}

/** The seat's full view. It is the first message on every connection. */
export interface WelcomeMessage extends LogPage {
  type: "welcome";
  table: string;
  seat: SeatId;
  code: string;
  /** The server's time, for correcting a device's clock skew. */
  now: number;
  /** The address at which other devices reach this server. Null if the machine has no network. */
  address: string | null;
  parts: Record<string, unknown>;
}

interface UpdateMessage {
  type: "update";
  parts: Record<string, unknown>;
  gone: string[];
  log: LogItem[];
}

/** Another device's ping or ruler. */
export interface MarkerMessage {
  type: "marker";
  seat: SeatId;
  marker: Marker;
}

/** The response type of each request that is not refused. */
export interface ResponseByRequestType {
  command: null;
  withdraw: null;
  preview: Preview[];
  older: LogPage;
  moveSeat: { key: string };
  shareScreen: { key: string | undefined };
  showMarker: null;
  /** The server's time. */
  ping: number;
}

export interface ReplyMessage {
  type: "reply";
  id: string;
  answer: ResponseByRequestType[keyof ResponseByRequestType] | Refusal;
}

/** The key is invalid or no longer valid. The connection then closes. */
export interface DismissedMessage {
  type: "dismissed";
  reason: "unknownKey" | "removed" | "moved" | "revoked" | "archived" | "deleted";
}

/** The client's build differs from the server's, so the page should reload. The connection is still served. */
interface OutdatedMessage {
  type: "outdated";
  build: string;
}

/** The connection limit is reached, or the table failed to load. The connection closes, and may be retried. */
interface ConnectionRejectedMessage extends Refusal {
  type: "turnedAway";
}

export type ServerMessage =
  | WelcomeMessage
  | UpdateMessage
  | MarkerMessage
  | ReplyMessage
  | DismissedMessage
  | OutdatedMessage
  | ConnectionRejectedMessage;

/** The view fragment "people": the player's name for each seat, including removed seats. */
export type PeopleView = Record<SeatId, string>;

/** The view fragment "online". The Magister's fragment "screens" counts the shared screens. */
export type OnlineView = SeatId[];

/** The table details that a join code discloses. */
export interface Invitation {
  table: string;
  name: string;
  game: string;
  /** In the reply to a code's lookup: the names on the table's class lists that have no seat yet. */
  classNames?: string[];
  /** In the reply to a code's lookup: set if the table accepts only returning players. */
  isLocked?: true;
}

/**
 * A token that proves possession of a code. With it, the code is accepted even while the client's address is throttled
 * for wrong codes.
 */
export interface PassGrant {
  pass: string;
}

/** What a seat needs to invite others. */
export interface JoinInfo extends PassGrant {
  /**
   * The addresses at which other devices may reach the server, most likely first. Only the Magister receives more than
   * one.
   */
  addresses: string[];
}

/** A seat and its key, sent once to the client that takes it. */
export interface SeatGrant extends Invitation {
  seat: SeatId;
  key: string;
}

/** A seat request awaiting the Magister's approval, until which its key is not valid. */
export interface PendingSeat extends Invitation {
  key: string;
  person: string;
  /** Shown on both screens, to distinguish two requests with the same name. */
  checkNumber: number;
}

export type SeatRequestStatus =
  | { status: "approved"; seat: SeatId }
  | { status: "pending" }
  /** Declined, withdrawn or expired. */
  | { status: "closed" };

/**
 * An element of the Magister's view fragment "seatRequests", which is ordered oldest first and is absent when empty.
 */
export interface SeatRequestView {
  id: string;
  name: string;
  /** The existing seat that is requested, or null for a new one. */
  seat: SeatId | null;
  checkNumber: number;
}

/** The status of a browser's stored tables, and the seats in its cookie. */
export interface SeatSync {
  seats: (SeatGrant & { person?: string })[];
  archived: string[];
  deleted: string[];
}

/** The sheet that anyone with a character's code may read. */
export interface PublicSheet {
  game: string;
  event: string;
  name: string;
  sections: SheetSection[];
}

/** An uploaded image, with its size in pixels. */
export interface ImageInfo {
  id: string;
  width: number;
  height: number;
}
