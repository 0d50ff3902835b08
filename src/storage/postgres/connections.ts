import type { PostgresPool, PostgresPoolClient } from "kysely";
import pg from "pg";
import { StoreOutageError } from "../store.ts";
import { escapeText, unescapeText } from "../text-escape.ts";
import { connectWithFallback, resolveSslAttempts } from "./ssl-mode.ts";

const MAX_CONNECTIONS = 8;
const CONNECT_TIMEOUT_MS = 5000;
/** Dropped packets raise no error, so only a timeout detects them. */
const QUERY_TIMEOUT_MS = 30_000;
/** How long a server that hangs in a transaction can hold its table locks. */
const IDLE_TRANSACTION_TIMEOUT_MS = 10_000;
const MAX_PREPARED_STATEMENTS = 200;

/**
 * Overrides the database's defaults: commits are durable, a statement sees all commits before its lock, and logs are
 * read in index order, so that a page query stops at its limit.
 */
const SESSION_SETUP_SQL = `
  set default_transaction_isolation = 'read committed';
  set enable_bitmapscan = off;
  set idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_TIMEOUT_MS};
  select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`;

/**
 * SQLSTATE classes for connection failure, insufficient resources, shutdown and I/O error, and the codes for a
 * read-only standby and an idle-transaction timeout.
 */
const OUTAGE_CODES = /^(08|53|57P|58|25006|25P03)/;

/** Rewords the messages of `pg` and Node that give no remedy, or one that does not apply here. */
const clarifyDriverMessage = (message: string) =>
  message
    .replace(
      /SASL: [\w-]+: client password must be [^;]*|empty password returned by client/,
      "it needs a password, in the URL or in PGPASSWORD",
    )
    .replace(/; if the root CA is installed locally[^;]*/, "")
    .replace(
      /(self-signed certificate|unable to (get|verify) [\w ]*certificate)[^;]*/,
      "$&. Give its root certificate as sslrootcert",
    );

function toOutageError(cause: unknown): StoreOutageError {
  // Node tries each address of a host, and throws an `AggregateError` with an empty message.
  const { message, errno } = (cause instanceof AggregateError ? cause.errors[0] : cause) as NodeJS.ErrnoException;
  // The driver's error is not attached, since it can contain the connection settings.
  return Object.assign(new StoreOutageError(clarifyDriverMessage(message)), { errno });
}

/** Returns the settings of each connection attempt for `url`, in the order that its `sslmode` specifies. */
export function buildAttempts(url: string): pg.ClientConfig[] {
  const types = new pg.TypeOverrides();
  // The only bigint columns are timestamps and counts, which fit in a safe integer.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.TEXT, unescapeText);
  return resolveSslAttempts(url).map((attempt) => ({
    ...attempt,
    fallback_application_name: "magister",
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
    types,
  }));
}

/** An `error` event with no listener would crash the process. The next query on the connection fails anyway. */
const ignoreError = () => {};

/** Opens a connection outside the pool. Rejects with `StoreOutageError`. */
export function connectClient(attempts: readonly pg.ClientConfig[]): Promise<pg.Client> {
  return connectWithFallback(attempts, async (attempt) => {
    const client = new pg.Client(attempt).on("error", ignoreError);
    return client.connect().catch((error) => {
      void client.end();
      throw error;
    });
  }).catch((error) => Promise.reject(toOutageError(error)));
}

/** Creates a pool that escapes text, discards failed connections, and distinguishes outages from statement errors. */
export function createConnectionPool(attempts: readonly pg.ClientConfig[]): PostgresPool {
  const pools = attempts.map((attempt) =>
    new pg.Pool({ ...attempt, max: MAX_CONNECTIONS, onConnect: (client) => client.query(SESSION_SETUP_SQL) })
      .on("error", ignoreError)
      .on("connect", (client) => client.on("error", ignoreError)),
  );

  // Only inserts are prepared: a cached query plan could date from when its table was small.
  const statementNames = new Map<string, string>();
  function getStatementName(text: string): string | undefined {
    if (!text.startsWith("insert")) return undefined;
    if (!statementNames.has(text) && statementNames.size < MAX_PREPARED_STATEMENTS)
      statementNames.set(text, `insert${statementNames.size}`);
    return statementNames.get(text);
  }

  async function acquireClient(): Promise<PostgresPoolClient> {
    // Try a pool with open connections first, or every query would repeat the attempt that failed.
    const orderedPools = pools.toSorted((left, right) => Math.sign(right.totalCount) - Math.sign(left.totalCount));
    const client = await connectWithFallback(orderedPools, (pool) => pool.connect()).catch((error) =>
      Promise.reject(toOutageError(error)),
    );
    let failure: StoreOutageError | undefined;
    async function runQuery(text: string, values: readonly unknown[]) {
      if (failure) throw failure;
      try {
        return await client.query({ text, name: getStatementName(text), values: values.map(escapeText) });
      } catch (error) {
        // `detail` contains the row's values, and errors are logged.
        if (error instanceof pg.DatabaseError && !OUTAGE_CODES.test(error.code ?? ""))
          throw Object.assign(error, { detail: undefined });
        failure = toOutageError(error);
        throw failure;
      }
    }
    return { query: runQuery as unknown as PostgresPoolClient["query"], release: () => client.release(failure) };
  }
  return {
    connect: acquireClient,
    end: async () => void (await Promise.all(pools.map((pool) => pool.end()))),
    options: {},
  };
}
