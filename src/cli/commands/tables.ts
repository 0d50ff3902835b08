import { MAGISTER, type SeatId } from "../../engine/audience.ts";
import type { TableEvent } from "../../engine/table-state.ts";
import { formatSeatLink } from "../../protocol/links.ts";
import { generateKey, hashKey } from "../../server/auth/keys.ts";
import { formatHttpUrl } from "../../server/http/address.ts";
import type { Store, TableRecord } from "../../storage/store.ts";
import { alignColumns, type OutputOptions, printJson, printLines } from "../io/output.ts";
import { hasStore, withStore, withTable } from "../io/store.ts";
import { type DataOptions, resolveStoreLocation } from "../io/store-location.ts";
import { t } from "../io/translator.ts";

const MAX_SETUP_ENTRY_COUNT = 5;

interface TablesOptions extends OutputOptions, DataOptions {
  link?: string;
  port: number;
  publicUrl?: string;
}

export async function runTables(options: TablesOptions): Promise<void> {
  if (options.link !== undefined)
    return withTable(options.link, options, (record, store) => replaceManagerLink(store, record, options));
  // Listing must not create an empty database.
  printTables(
    hasStore(options) ? await withStore(options, (store) => store.listTables()) : [],
    resolveStoreLocation(options).displayName,
    options,
  );
}

function printTables(records: TableRecord[], directory: string, { json }: OutputOptions): void {
  if (json) printJson(records.map(({ id, name, game, code, archived }) => ({ id, name, game, code, archived })));
  else if (records.length === 0) printLines([t("cli.tables.none", { folder: directory })]);
  else {
    const heading = (["id", "game", "code", "name"] as const).map((column) => t(`cli.tables.${column}`));
    const rows = records.map(({ id, game, code, name, archived }) => [
      id,
      game,
      code,
      archived ? t("cli.tables.archived", { name }) : name,
    ]);
    printLines([...alignColumns([heading, ...rows]), "", t("cli.tables.hint")]);
  }
}

/** The entry that appoints an owner is among those that create the table, so even a broken log needs no replay. */
async function findManagingSeat(store: Store, tableId: string): Promise<SeatId> {
  const entries = (
    await Array.fromAsync(store.readLog(tableId, { after: 0, before: MAX_SETUP_ENTRY_COUNT + 1 }))
  ).flat();
  const events = entries.flatMap(({ events }) => events as TableEvent[]);
  return events.find((event) => event.type === "ownerAppointed")?.seat ?? MAGISTER;
}

/** Replaces the keys of the table's Magister, or of its owner if it has none. */
async function replaceManagerLink(
  store: Store,
  { id, name, game }: TableRecord,
  { json, port, publicUrl }: TablesOptions,
): Promise<void> {
  const key = generateKey();
  const seat = await findManagingSeat(store, id);
  await store.commit(id, { entries: [], revoked: [seat], keys: [{ seat, hash: hashKey(key) }] });
  const link = formatSeatLink(publicUrl ?? formatHttpUrl("localhost", port), id, seat, key);
  if (json) printJson({ id, name, game, link });
  else printLines([t(seat === MAGISTER ? "cli.tables.link" : "adventure.ownerLink", { name }), "", `  ${link}`]);
}
