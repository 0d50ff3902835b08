import { delMany, keys } from "idb-keyval";
import { toSeatSlug } from "../../protocol/links.ts";
import type { SeatGrant } from "../../protocol/messages.ts";
import { removeTableDrafts } from "../drafts/drafts.ts";
import { Observable } from "../observable.ts";
import { LocalStore, removeStoredValues } from "./local-store.ts";

/** A seat stored in this browser. A browser can hold several at one table. */
export interface SavedSeat extends SeatGrant {
  /** The player's name. The Magister has none. */
  person?: string;
  /** Whether the table was archived at the last sync. */
  isArchived?: boolean;
  /** Marks a demo, or a table with no Magister. Once set, it is retained. */
  isOneShot?: boolean | undefined;
  visitedAt: number;
}

const seatStore = new LocalStore<SavedSeat>("seats");

/** The names other than its id under which this browser may store a table's data: former seat keys, and codes. */
const aliasStore = new LocalStore<{ table: string; alias: string }>("table-aliases");

/** Incremented whenever a seat is saved or removed, so that lists can update. */
export const seatRevision = new Observable(0);

const getSeatStorageKey = (table: string, seat: string) => `${table}/${toSeatSlug(seat)}`;

export const findSavedSeat = (table: string, seat: string) => seatStore.get(getSeatStorageKey(table, seat));

/** Returns the seats, most recently visited first. */
export const listSavedSeats = () => seatStore.listValues().sort((a, b) => b.visitedAt - a.visitedAt);

export const addTableAlias = (table: string, alias: string) => aliasStore.put(`${table}/${alias}`, { table, alias });

/** Every table of which this browser may hold data, with or without a seat. */
export const listKnownTables = () => [
  ...new Set([...listSavedSeats(), ...aliasStore.listValues()].map(({ table }) => table)),
];

export function saveSeat(seat: Omit<SavedSeat, "visitedAt">, visitedAt = Date.now()): void {
  const previous = findSavedSeat(seat.table, seat.seat);
  if (previous && previous.key !== seat.key) addTableAlias(seat.table, previous.key);
  const isOneShot = seat.isOneShot || previous?.isOneShot;
  seatStore.put(getSeatStorageKey(seat.table, seat.seat), { ...seat, isOneShot, visitedAt });
  seatRevision.set(seatRevision.get() + 1);
}

/** Removes the seat from the list. Its drafts are retained, in case this browser regains access. */
export function removeSavedSeat(table: string, seat: string): void {
  const storedSeat = findSavedSeat(table, seat);
  if (storedSeat) addTableAlias(table, storedSeat.key);
  seatStore.remove(getSeatStorageKey(table, seat));
  seatRevision.set(seatRevision.get() + 1);
}

/** Removes everything that is stored under a key with the table's id, or one of its aliases, as a path segment. */
export function removeTableData(tableId: string): void {
  for (const storedSeat of seatStore.listValues())
    if (storedSeat.table === tableId) removeSavedSeat(tableId, storedSeat.seat);
  const names = new Set([
    tableId,
    ...aliasStore.listValues().flatMap((entry) => (entry.table === tableId ? [entry.alias] : [])),
  ]);
  const isTableData = (storageKey: IDBValidKey) => `${storageKey}`.split("/").some((segment) => names.has(segment));
  removeTableDrafts(tableId);
  removeStoredValues(isTableData);
  // If IndexedDB is unavailable, there is nothing in it to delete.
  keys()
    .then((storedKeys) => delMany(storedKeys.filter(isTableData)))
    .catch(() => {});
}
