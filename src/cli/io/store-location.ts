import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { redactDatabaseUrl } from "../../storage/postgres/database-url.ts";
import type { StoreOpenError } from "../../storage/store.ts";
import { InputError } from "./input-error.ts";
import { describeSystemError } from "./system-errors.ts";
import { t } from "./translator.ts";

export interface DataOptions {
  data?: string;
  databaseUrl?: string;
}

/** The location of the store. `displayName` contains no password. */
export type StoreLocation = { displayName: string } & (
  | { data: string; databaseUrl?: undefined }
  | { databaseUrl: string }
);

const isFile = (path: string) => existsSync(path) && statSync(path).isFile();

/** Defaults to the system's application data directory for the user, so that it survives the checkout. */
export function resolveStoreLocation({ data, databaseUrl }: DataOptions): StoreLocation {
  if (databaseUrl) {
    const displayName = redactDatabaseUrl(databaseUrl);
    if (!displayName) throw new InputError(t("cli.database.badUrl"));
    return { databaseUrl, displayName };
  }
  if (/^postgres(ql)?:/i.test(data ?? "")) throw new InputError(t("cli.database.notFolder"));
  const directory = resolve(data ?? envPaths("magister", { suffix: "" }).data);
  if (isFile(directory)) throw new InputError(t("cli.dataIsFile", { file: directory }));
  return { data: directory, displayName: directory };
}

export function createStoreError(
  { databaseUrl, displayName }: StoreLocation,
  { reason: failureReason, cause }: StoreOpenError,
): InputError {
  const reason = describeSystemError(cause);
  if (databaseUrl)
    return new InputError(
      t(failureReason === "newer" ? "cli.database.newer" : "cli.database.unusable", { url: displayName, reason }),
    );
  const key = ({ refused: "cli.dataUnusable", damaged: "cli.dataDamaged", newer: "cli.dataNewer" } as const)[
    failureReason
  ];
  return new InputError(t(key, { folder: displayName, reason }));
}
