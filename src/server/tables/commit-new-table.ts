import type { Change, TableRecord } from "../../storage/store.ts";
import type { HostDependencies } from "./host-dependencies.ts";

/**
 * Stores `record` with its first `change`. Images are written in earlier commits, which need the table's row, so such a
 * table is hidden until the last one.
 */
export async function commitNewTable({ store, reportError }: HostDependencies, record: TableRecord, change: Change) {
  if (!change.images) return store.commit(record.id, { ...change, created: record });
  await store.commit(record.id, { entries: [], created: record, status: "arriving" });
  try {
    await store.commit(record.id, { ...change, status: "open" });
  } catch (error) {
    await store.deleteTable(record.id).catch(reportError);
    throw error;
  }
}
