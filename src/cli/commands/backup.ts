import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { backUpDatabase } from "../../storage/sqlite/backup.ts";
import { getDatabasePath } from "../../storage/sqlite/database-file.ts";
import { InputError } from "../io/input-error.ts";
import { type OutputOptions, printJson, printLines } from "../io/output.ts";
import { type DataOptions, resolveStoreLocation } from "../io/store-location.ts";
import { describeSystemError } from "../io/system-errors.ts";
import { t } from "../io/translator.ts";

export function runBackup(target: string, options: DataOptions & OutputOptions): void {
  const storeLocation = resolveStoreLocation(options);
  if (storeLocation.databaseUrl !== undefined) throw new InputError(t("cli.backup.postgres"));
  if (!existsSync(getDatabasePath(storeLocation.data)))
    throw new InputError(t("cli.backup.nothing", { folder: storeLocation.data }));
  const directory = resolve(target);
  // A write-ahead log left by another database would be replayed into the copy.
  if (["", "-wal"].some((suffix) => existsSync(getDatabasePath(directory) + suffix)))
    throw new InputError(t("cli.backup.taken", { folder: directory }));

  let tableCount: number;
  try {
    tableCount = backUpDatabase(storeLocation.data, directory);
  } catch (error) {
    throw new InputError(t("cli.backup.failed", { folder: directory, reason: describeSystemError(error) }));
  }
  if (options.json) printJson({ folder: directory, tables: tableCount });
  else
    printLines([
      t("cli.backup.done", { count: tableCount, source: storeLocation.data, folder: directory }),
      t("cli.backup.howToRestore"),
    ]);
}
