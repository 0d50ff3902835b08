import { existsSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import type { MessageKey } from "../../i18n/keys.ts";
import { setArchived } from "../../storage/archive.ts";
import { getDatabasePath } from "../../storage/sqlite/database-file.ts";
import type { TableRecord } from "../../storage/store.ts";
import { InputError, sanitizeForTerminal } from "../io/input-error.ts";
import { type OutputOptions, printJson, printLines } from "../io/output.ts";
import { withTable } from "../io/store.ts";
import type { DataOptions } from "../io/store-location.ts";
import { sendMagisterCommand, withHost } from "../io/table-host.ts";
import { t } from "../io/translator.ts";

type LifecycleOptions = DataOptions & OutputOptions;

function printResult(key: MessageKey, { id, name, game }: TableRecord, { json }: OutputOptions): void {
  if (json) printJson({ id, name, game });
  else printLines([t(key, { id, name })]);
}

export const runRename = (tableReference: string, name: string, options: LifecycleOptions) =>
  withHost(tableReference, options, async ({ host, record }) => {
    await sendMagisterCommand(host, { type: "configure", name });
    printResult("cli.renamed", { ...record, name: name.trim() }, options);
  });

export async function runArchive(tableReference: string, isArchived: boolean, options: LifecycleOptions) {
  // `restore` is easily taken for the inverse of `backup`.
  if (!isArchived && existsSync(getDatabasePath(tableReference)))
    throw new InputError(`${t("cli.restore.notBackup", { folder: tableReference })} ${t("cli.backup.howToRestore")}`);
  await withTable(tableReference, options, async (record, store) => {
    await setArchived(store, record.id, isArchived);
    printResult(isArchived ? "cli.archived" : "cli.restored", record, options);
  });
}

async function confirmDeletion(name: string): Promise<void> {
  if (!process.stdin.isTTY) throw new InputError(t("cli.delete.needsYes", { name }));
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(sanitizeForTerminal(t("cli.delete.ask", { name }))).catch(() => "");
  terminal.close();
  if (answer.trim().toLowerCase() !== "yes") throw new InputError(t("cli.delete.kept"));
}

export const runDelete = (tableReference: string, options: LifecycleOptions & { yes?: boolean }) =>
  withTable(tableReference, options, async (record, store) => {
    if (!options.yes) await confirmDeletion(record.name);
    await store.deleteTable(record.id);
    await store.purge();
    printResult("cli.deleted", record, options);
  });
