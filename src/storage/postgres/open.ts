import { CompiledQuery, Kysely, PostgresDialect, sql } from "kysely";
import type pg from "pg";
import { type Commit, CommitInDoubtError } from "../group-commit.ts";
import { POSTGRES_MIGRATIONS } from "../migrations/postgres.ts";
import { runMigrations, type Schema } from "../migrations/schema.ts";
import { createSqlStore } from "../sql-store.ts";
import { isAccessChange, type Store, StoreOpenError, StoreOutageError } from "../store.ts";
import { buildAttempts, createConnectionPool } from "./connections.ts";
import { redactDatabaseUrl } from "./database-url.ts";
import { insertEntries } from "./insert-entries.ts";
import { NotificationChannel } from "./notifications.ts";
import { assertSessionPooling } from "./pooler.ts";
import { Presence } from "./presence.ts";
import { createTransactionRunner, touchReceipt } from "./transactions.ts";

const UNIQUE_VIOLATION = "23505";

/** Opens a database that any number of servers may share, and runs pending migrations. */
export async function openPostgres(url: string): Promise<Store> {
  if (!redactDatabaseUrl(url)) throw new StoreOpenError("refused", new Error("That is not a PostgreSQL URL"));
  let db: Kysely<Schema> | undefined;
  try {
    const attempts = buildAttempts(url);
    await assertSessionPooling(attempts);
    db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool: createConnectionPool(attempts) }) });
    await assertUnicodeEncoding(db);
    await runMigrations(db, POSTGRES_MIGRATIONS);
    return createPostgresStore(db, attempts);
  } catch (error) {
    await db?.destroy();
    throw error instanceof StoreOpenError ? error : new StoreOpenError("refused", error);
  }
}

async function assertUnicodeEncoding(db: Kysely<Schema>): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII stores bytes without conversion.
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII") throw new Error(`its encoding is ${encoding}, and must be UTF8`);
}

function createPostgresStore(db: Kysely<Schema>, attempts: readonly pg.ClientConfig[]): Store {
  const shutdown = new AbortController();
  const { runTransaction, deleteOldReceipts } = createTransactionRunner(db, shutdown.signal);
  const notifications = new NotificationChannel(attempts, (statement, values) =>
    db.executeQuery(CompiledQuery.raw(statement, values)),
  );
  const presence = new Presence(db, (table) => notifications.send("seats", table));

  function notifyPeers(group: readonly Commit[]): void {
    for (const { table, change } of group) {
      if (change.status || isAccessChange(change)) notifications.send("seats", table);
      else if (change.entries.length > 0) notifications.send("log", table);
    }
  }

  return createSqlStore(db, {
    async runTransaction(group, task) {
      try {
        await runTransaction(
          group.map(({ table }) => table),
          task,
        );
      } catch (error) {
        throw error instanceof CommitInDoubtError
          ? new CommitInDoubtError(error.outcome.then(() => notifyPeers(group)))
          : error;
      }
      notifyPeers(group);
    },
    createEntryInserter: (transaction) => (rows) => insertEntries(transaction, rows),
    isConflict: (error) => (error as { code?: string }).code === UNIQUE_VIOLATION,
    isOutage: (error) => error instanceof StoreOutageError,
    probeHealth: async (hasFailed) => hasFailed && touchReceipt(db, "health"),
    buildInList: (values) => sql`(select unnest(${values}::text[]))`,
    // There is no `files`: autovacuum reclaims deleted rows, and rewriting the files would block every server.
    cleanUp: () => Promise.all([deleteOldReceipts(), presence.deleteExpiredServers()]),
    remoteSeatsSql: presence.remoteSeatsSql,
    peers: {
      listen: (listener) => notifications.listen(listener),
      broadcastMessage: (table, message) => notifications.broadcastMessage(table, message),
      announceSeats: (table, seats) => presence.announceSeats(table, seats),
      requestWritePriority(table) {
        notifications.send("turn", table);
        return () => notifications.send("log", table);
      },
    },
    async close() {
      shutdown.abort();
      await presence.close();
      await notifications.close();
    },
  });
}
