import type { SeatId } from "../engine/audience.ts";
import type { Entry } from "../engine/log/entry.ts";
import type { PersonalData } from "../engine/personal-data.ts";
import { hasResultCode } from "./sqlite/errors.ts";

export interface TableRecord {
  id: string;
  game: string;
  /** The join code. */
  code: string;
  /** A copy of the name in the log, so that tables can be listed without loading them. */
  name: string;
  createdAt: number;
  /** An archived table accepts no connections until it is restored. */
  archived?: true;
  /** The log was imported from a file, so its state may be one that the rules cannot produce. */
  imported?: true;
}

/** Queries exclude tables that are being imported ("arriving") or deleted ("leaving"). */
export type TableStatus = "arriving" | "open" | "archived" | "leaving";

/** The entries between the sequences `after` and `before`, both exclusive. */
export interface SequenceRange {
  after: number;
  before: number;
  newestFirst?: boolean;
  /** Restricts the range to entries with a line visible to this seat. */
  visibleTo?: SeatId;
  /** Maximum entries per batch. */
  batch?: number;
}

/** Greater than any sequence. */
export const END_OF_LOG = 2 ** 31 - 1;

/** The entry at `sequence` undoes the one at `undoes`. */
export interface UndoRecord {
  sequence: number;
  undoes: number;
}

export interface Snapshot {
  sequence: number;
  /**
   * The id of the build that wrote it. Other builds may use a different state shape, so they replay the log instead.
   */
  build: string;
  json: string;
}

export interface ImageContent {
  /** The media type, detected by decoding. */
  type: string;
  width: number;
  height: number;
  bytes: Uint8Array;
}

export interface ImageChunk {
  /** The image's id. */
  id: string;
  /** Counted from 0. */
  position: number;
  bytes: Uint8Array;
}

export interface ImageRecord extends Omit<ImageContent, "bytes"> {
  id: string;
  /** The uploader's seat. */
  seat: SeatId;
  /** In bytes. */
  size: number;
}

/** A request for a seat that the Magister has yet to approve or decline. */
export interface SeatRequestRecord {
  /** The hash of the key that authenticates the seat once the request is approved. */
  hash: string;
  name: string;
  /** The requested existing seat, or null for a new one. */
  seat: SeatId | null;
  expiresAt: number;
}

/** The writes of one atomic commit to a table. */
export interface Change {
  entries: readonly Entry[];
  /** The table's record, in its first commit. */
  created?: TableRecord;
  renamed?: string;
  /** Defaults to "open" for a new table. "leaving" is final. */
  status?: TableStatus;
  /** Deletes the snapshots at or after this sequence, which include an undone entry. */
  staleFrom?: number;
  snapshots?: readonly Snapshot[];
  /**
   * For snapshots committed without an entry: the last sequence when they were built. A later undo causes a
   * `ConflictError`.
   */
  snapshotsAsOf?: number;
  /** Names are stored outside the log, so that they can be erased. */
  people?: readonly { seat: SeatId; name: string }[];
  /** Erases all personal data and chat text, and waits briefly for their purge. `personal` is written afterwards. */
  erases?: boolean;
  personal?: readonly { id: string; data: unknown }[];
  /** Seats whose keys and pending seat requests are deleted. */
  revoked?: readonly SeatId[];
  keys?: readonly { seat: SeatId; hash: string }[];
  seatRequest?: SeatRequestRecord;
  /** The hashes of seat requests to delete. If one no longer exists, the commit rejects with `ConflictError`. */
  resolvedSeatRequests?: readonly string[];
  /** `uploaded` is a timestamp, which imported images lack. */
  images?: readonly (ImageRecord & ImageContent & { uploaded?: number })[];
  /** The store divides each of `images` into earlier commits of one chunk each. */
  imageChunk?: ImageChunk;
  deletedImageId?: string;
}

/** Whether `change` can revoke a key or alter the seat requests, which other processes must then reload. */
export const isAccessChange = ({ revoked, seatRequest, resolvedSeatRequests, erases }: Change) =>
  Boolean(revoked?.length || seatRequest || resolvedSeatRequests?.length || erases);

/** Another writer has already committed the same sequence, entry id or join code. */
export class ConflictError extends Error {
  override name = "ConflictError";
}

/** The database is unreachable or temporarily unable to serve any request. */
export class StoreOutageError extends Error {
  override name = "StoreOutageError";
}

/** Whether `error` is a database failure rather than a bug in this program. */
export const isStoreFailure = (error: unknown) =>
  error instanceof StoreOutageError || hasResultCode(error, "FULL", "IOERR", "BUSY", "READONLY", "CORRUPT");

/** The store could not be opened. If `reason` is "refused", `cause` is the system's error. */
export class StoreOpenError extends Error {
  override name = "StoreOpenError";
  readonly reason: "refused" | "damaged" | "newer";

  constructor(reason: StoreOpenError["reason"], cause: unknown) {
    super(`The store cannot be opened: ${reason}`, { cause });
    this.reason = reason;
  }
}

/** A summary of a table's stored state, for detecting changes by other processes. */
export interface TableRevision {
  isArchived: boolean;
  /** The last sequence of its log. */
  sequence: number;
  /** Incremented by each commit for which `isAccessChange` is true. */
  accessVersion: number;
  /** The seat of each device that is online at another server, sorted. */
  remoteSeats: SeatId[];
}

/**
 * Another server changed the logs ("log") or the `TableRevision` ("seats") of `tables`, or requests write priority
 * ("turn").
 */
export interface PeerNotification {
  about: "log" | "seats" | "turn";
  tables: string[];
}

export interface PeerListener {
  onNotification(notification: PeerNotification): void;
  onBroadcast(tableId: string, message: string): void;
}

/** The other servers on the same database. */
export interface Peers {
  /** Subscribes to notifications, which contain only table ids, and to broadcasts. Either may be lost. */
  listen(listener: PeerListener): void;
  /** Passes a short `message` to the other servers, without storing it. */
  broadcastMessage(tableId: string, message: string): void;
  /** Asks other servers to pause writes to the table briefly, until the returned function is called. */
  requestWritePriority(tableId: string): () => void;
  /** Publishes the seat of each device that is online at this server. */
  announceSeats(tableId: string, seats: readonly SeatId[]): void;
}

export interface Store {
  /** Undefined if the database supports only one server. */
  peers?: Peers;

  /**
   * Resolves once `change` is durable, and rejects only if it was not applied. While the outcome is unknown, it stays
   * pending until the store is closed.
   */
  commit(tableId: string, change: Change): Promise<void>;
  /** Whether erased data may still be in the files, as while a backup reads them. The store retries until it is not. */
  isPurgePending(): Promise<boolean>;
  /** Resolves once erased and deleted data is no longer in the files, or once a reader has blocked that. */
  purge(): Promise<void>;
  /**
   * Rejects if the store is unreadable, stays locked by another process, or is still unwritable after a failed write.
   */
  checkHealth(): Promise<void>;

  /** Returns the revisions of `tableIds` in one query. Deleted tables are omitted. */
  getRevisions(tableIds: readonly string[]): Promise<Map<string, TableRevision>>;
  /** Returns the hashes of the table's valid keys. */
  getKeyHashes(tableId: string): Promise<Set<string>>;

  /** Returns a random secret that is created with the database and shared by all its servers. */
  getSecret(): Promise<string>;

  listTables(): Promise<TableRecord[]>;
  findTable(id: string): Promise<TableRecord | undefined>;
  findTableByCode(code: string): Promise<TableRecord | undefined>;
  findSeatByKey(hash: string): Promise<{ table: string; seat: SeatId } | undefined>;
  /** Returns the requests that have not expired at `now`, oldest first. */
  listSeatRequests(tableId: string, now: number): Promise<SeatRequestRecord[]>;
  /** Returns the `ids` that have a tombstone in this store. */
  listDeletedTables(ids: readonly string[]): Promise<string[]>;
  getPeople(tableId: string): Promise<Record<SeatId, string>>;
  getPersonalData(tableId: string): Promise<PersonalData>;

  /** Sorted by id. */
  listImages(tableId: string): Promise<ImageRecord[]>;
  findImage(tableId: string, id: string): Promise<ImageRecord | undefined>;
  /** Returns the ids of the images uploaded at or after `timestamp`. */
  getImageIdsSince(tableId: string, timestamp: number): Promise<Set<string>>;
  /** Reads an image in chunks, yielding to the event loop between them. */
  readImage(tableId: string, id: string): AsyncIterable<Uint8Array>;

  findLatestSnapshot(tableId: string, build: string, before?: number): Promise<Snapshot | undefined>;
  hasSnapshot(tableId: string, build: string): Promise<boolean>;
  /** Oldest first. */
  listEntriesAfter(tableId: string, sequence: number): Promise<Entry[]>;
  /** Reads `range` in batches of bounded size, yielding to the event loop between them. */
  readLog(tableId: string, range: SequenceRange): AsyncIterable<Entry[]>;
  getLastSequence(tableId: string): Promise<number>;
  /** Returns the total JSON length of the entries in `range`. */
  getLogBytes(tableId: string, range: Pick<SequenceRange, "after" | "before">): Promise<number>;
  /** Returns the undo entries in `range`. */
  listUndos(tableId: string, range: Pick<SequenceRange, "after" | "before">): Promise<UndoRecord[]>;
  /** Maps each of the entry `ids` that is stored to its sequence. */
  getSequences(tableId: string, ids: readonly string[]): Promise<Map<string, number>>;

  /**
   * Deletes a table and all its data, and waits briefly for their purge. `beforeDelete` runs once the table is hidden
   * from queries, before its rows are deleted.
   */
  deleteTable(tableId: string, beforeDelete?: () => Promise<void>): Promise<void>;
  /**
   * Finishes interrupted deletions, deletes unfinished imports and uploads begun before `abandonedBefore`, and resumes
   * an unfinished purge.
   */
  cleanUp(abandonedBefore: number): Promise<void>;

  close(): Promise<void>;
}
