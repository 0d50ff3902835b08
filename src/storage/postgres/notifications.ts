import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import type { PeerListener, PeerNotification } from "../store.ts";
import { connectClient } from "./connections.ts";

const CHANNEL = "magister";
/** In sending order. */
const KINDS = ["turn", "seats", "log"] as const;
const RECONNECT_DELAY_MS = 500;
const KEEPALIVE_INTERVAL_MS = 10_000;
/** A payload must stay under 8,000 bytes. */
const MAX_TABLES_PER_NOTIFICATION = 100;
const BROADCAST = "broadcast";
/** Bounds the queue while the database is unreachable. */
const MAX_UNSENT_BROADCASTS = 1000;

/**
 * Notifies other servers of changed tables through LISTEN/NOTIFY. A notification is sent after its commit, since
 * PostgreSQL serialises the commits of notifying transactions. If one is lost, polling detects the change.
 */
export class NotificationChannel {
  readonly #attempts: readonly pg.ClientConfig[];
  readonly #query: (statement: string, values: unknown[]) => Promise<unknown>;
  readonly #senderId = randomUUID();
  readonly #unsent = { turn: new Set<string>(), seats: new Set<string>(), log: new Set<string>() };
  readonly #unsentBroadcasts: string[] = [];
  readonly #shutdown = new AbortController();
  #sending: Promise<void> | undefined;
  #listening: Promise<void> | undefined;
  #client: pg.Client | undefined;

  constructor(attempts: readonly pg.ClientConfig[], query: (statement: string, values: unknown[]) => Promise<unknown>) {
    this.#attempts = attempts;
    this.#query = query;
  }

  send(kind: PeerNotification["about"], tableId: string): void {
    this.#unsent[kind].add(tableId);
    this.#sending ??= this.#flushUnsent();
  }

  broadcastMessage(tableId: string, message: string): void {
    if (this.#unsentBroadcasts.length >= MAX_UNSENT_BROADCASTS) return;
    this.#unsentBroadcasts.push([this.#senderId, BROADCAST, tableId, message].join(" "));
    this.#sending ??= this.#flushUnsent();
  }

  listen(listener: PeerListener): void {
    this.#listening = this.#listenWithReconnect(listener).catch(() => {});
  }

  async close(): Promise<void> {
    this.#shutdown.abort();
    await Promise.all([this.#sending, this.#client?.end(), this.#listening]);
  }

  async #flushUnsent(): Promise<void> {
    // Wait one microtask, so that the rest of the commit group is included.
    await undefined;
    for (let payloads = this.#takePayloads(); payloads.length > 0; payloads = this.#takePayloads())
      await this.#query(`select pg_notify('${CHANNEL}', each) from unnest($1::text[]) each`, [payloads]).catch(
        () => {},
      );
    this.#sending = undefined;
  }

  #takePayloads(): string[] {
    const payloads: string[] = [];
    for (const about of KINDS) {
      const tables = [...this.#unsent[about]];
      this.#unsent[about].clear();
      while (tables.length > 0)
        payloads.push([this.#senderId, about, ...tables.splice(0, MAX_TABLES_PER_NOTIFICATION)].join(" "));
    }
    return [...payloads, ...this.#unsentBroadcasts.splice(0)];
  }

  async #listenWithReconnect({ onNotification, onBroadcast }: PeerListener): Promise<void> {
    const { signal } = this.#shutdown;
    for (; ; await sleep(RECONNECT_DELAY_MS, undefined, { signal })) {
      const client = await connectClient(this.#attempts).catch(() => undefined);
      if (signal.aborted) return client?.end();
      if (!client) continue;
      this.#client = client;
      const ended = new Promise((resolve) => client.once("end", resolve));
      client.on("notification", ({ payload = "" }) => {
        const [senderId, about, ...fields] = payload.split(" ");
        if (senderId === this.#senderId) return;
        if (about === BROADCAST) onBroadcast(fields[0] ?? "", fields.slice(1).join(" "));
        else onNotification({ about: KINDS.find((kind) => kind === about) ?? "seats", tables: fields });
      });
      // A connection that only listens would never detect that it was dropped.
      const keepaliveTimer = setInterval(() => client.query("").catch(() => client.end()), KEEPALIVE_INTERVAL_MS);
      const listenResult = client.query(`listen ${CHANNEL}`);
      await Promise.race([ended, listenResult.then(() => ended).catch(() => client.end())]);
      clearInterval(keepaliveTimer);
    }
  }
}
