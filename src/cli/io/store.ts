import { existsSync } from "node:fs";
import { MAGISTER, type SeatId } from "../../engine/audience.ts";
import { normalizeCode } from "../../engine/codes.ts";
import { isSameName } from "../../engine/lookup.ts";
import { RefusalError } from "../../engine/refusal.ts";
import { openStore } from "../../storage/open.ts";
import { getDatabasePath } from "../../storage/sqlite/database-file.ts";
import { isStoreFailure, type Store, type TableRecord } from "../../storage/store.ts";
import { InputError } from "./input-error.ts";
import { createStoreError, type DataOptions, resolveStoreLocation } from "./store-location.ts";
import { describeSystemError } from "./system-errors.ts";
import { t } from "./translator.ts";

export function hasStore(options: DataOptions): boolean {
  const storeLocation = resolveStoreLocation(options);
  return storeLocation.databaseUrl !== undefined || existsSync(getDatabasePath(storeLocation.data));
}

/**
 * Opens the store, creating it if necessary, for the duration of `callback`. A refusal is rethrown as an `InputError`.
 */
export async function withStore<Result>(
  options: DataOptions,
  callback: (store: Store) => Promise<Result>,
): Promise<Result> {
  const storeLocation = resolveStoreLocation(options);
  const store = await openStore(storeLocation).catch((error) => Promise.reject(createStoreError(storeLocation, error)));
  try {
    return await callback(store);
  } catch (error) {
    if (isStoreFailure(error))
      throw new InputError(
        t("cli.storeFailed", { place: storeLocation.displayName, reason: describeSystemError(error) }),
      );
    throw error instanceof RefusalError ? new InputError(t.tell(error.refusal.refused)) : error;
  } finally {
    await store.close();
  }
}

/** Like `withStore`, for the table whose id, code or name is `tableReference`. Never creates the database. */
export async function withTable<Result>(
  tableReference: string,
  options: DataOptions,
  callback: (record: TableRecord, store: Store) => Promise<Result>,
): Promise<Result> {
  const notFoundError = new InputError(
    t("cli.tables.noSuch", { name: tableReference, folder: resolveStoreLocation(options).displayName }),
  );
  if (!hasStore(options)) throw notFoundError;
  return withStore(options, async (store) => {
    const records = (await store.listTables()).filter(
      ({ id, code, name }) =>
        id === tableReference || code === normalizeCode(tableReference) || isSameName(name, tableReference),
    );
    const [record] = records;
    if (!record) throw notFoundError;
    if (records.length > 1) {
      const ids = records.map(({ id }) => id).join(", ");
      throw new InputError(t("cli.tables.ambiguous", { name: tableReference, ids }));
    }
    return callback(record, store);
  });
}

/**
 * Returns the seat of the player called `name`. If several have had that name, one in `activeSeats` takes precedence.
 */
export async function resolveSeatByName(
  store: Store,
  tableId: string,
  name: string,
  activeSeats: readonly SeatId[],
): Promise<SeatId> {
  if (isSameName(name, MAGISTER)) return MAGISTER;
  const seats = Object.entries(await store.getPeople(tableId)).flatMap(([seat, playerName]) =>
    isSameName(playerName, name) ? [seat] : [],
  );
  const seat = seats.find((candidate) => activeSeats.includes(candidate)) ?? seats[0];
  if (seat === undefined) throw new InputError(t("cli.noSuchPlayer", { name }));
  return seat;
}
