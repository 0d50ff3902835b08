import type { RosterRow } from "../../../../../../engine/characters/roster.ts";
import type { SendCommand } from "../../../../../../web/features/table/commands/command-hooks.tsx";
import { MAX_IMPORT_ROWS } from "../../../rules/limits.ts";

/** Small enough that one command does not delay the table. */
const MAX_BATCH_BYTES = 255 * 1024;

/**
 * Sends `rows` in commands of up to `MAX_BATCH_BYTES`. Importing is idempotent, so an interrupted run can
 * be repeated. A row with no `who` is a new character. `items` are a new character's starting items, named in the
 * importer's language.
 */
export async function importRows(
  send: SendCommand<unknown>,
  rows: readonly (RosterRow & { who?: string })[],
  items?: readonly object[],
): Promise<boolean> {
  const encoder = new TextEncoder();
  let batch: object[] = [];
  let batchBytes = 0;
  for (const { who = null, player, character, notes, secrets } of rows) {
    const row = { who, player, character: who ? character : { items, ...character }, notes, secrets };
    const rowBytes = encoder.encode(JSON.stringify(row)).length + 1;
    if (batch.length === MAX_IMPORT_ROWS || (batch.length > 0 && batchBytes + rowBytes > MAX_BATCH_BYTES)) {
      if (!(await send({ type: "importRoster", rows: batch }))) return false;
      [batch, batchBytes] = [[], 0];
    }
    batch.push(row);
    batchBytes += rowBytes;
  }
  return batch.length === 0 || send({ type: "importRoster", rows: batch });
}
