import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { openStore } from "../open.ts";
import { StoreOutageError } from "../store.ts";
import { startFaultProxy } from "../testing/fault-proxy.ts";
import { buildEntry, buildTableRecord, createStoreWithTables } from "../testing/fixtures.ts";
import { runQuery } from "../testing/postgres-database.ts";
import { createTestDatabase, hasPostgres, openTestStore } from "../testing/test-store.ts";

/** Creates a store whose next COMMIT is subjected to `fault`. */
async function createFaultyStore(fault) {
  const directUrl = await createTestDatabase();
  const proxy = await startFaultProxy(directUrl);
  const store = await createStoreWithTables(["a", "b"], proxy);
  const faultInjected = new Promise((resolve) => {
    proxy.chooseFault = (sent) => {
      if (!sent.endsWith("commit\0")) return "passes";
      proxy.chooseFault = () => "passes";
      resolve();
      return fault;
    };
  });
  return { store, proxy, faultInjected, directUrl };
}

const listLockWaiters = (url) =>
  runQuery(url, "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'");

describe.skipIf(!hasPostgres)("on PostgreSQL", () => {
  test("a commit whose response is lost resolves, and is applied once", async () => {
    const { store, faultInjected } = await createFaultyStore("answerLost");
    const keys = [{ seat: "s", hash: "h" }];
    await Promise.all([
      store.commit("a", { entries: [buildEntry(2)] }),
      store.commit("b", { entries: [], keys }),
      faultInjected,
    ]);
    expect([await store.listEntriesAfter("a", 1), await store.getKeyHashes("b")]).toEqual([
      [buildEntry(2)],
      new Set(["h"]),
    ]);
  });

  test("a commit that never reaches the database rejects, and can be retried", async () => {
    const { store } = await createFaultyStore("lost");
    await expect(store.commit("a", { entries: [buildEntry(2)] })).rejects.toThrow(StoreOutageError);
    expect(await store.getLastSequence("a")).toBe(1);
    await store.commit("a", { entries: [buildEntry(2)] });
  });

  test("waits for a commit that arrives after its connection dropped, without blocking other tables", async () => {
    const { store, proxy, faultInjected, directUrl } = await createFaultyStore("held");
    const delayedCommit = store.commit("a", { entries: [buildEntry(2)] });
    await faultInjected;
    proxy.dropConnections();
    await expect.poll(() => listLockWaiters(directUrl), { timeout: 8000 }).toHaveLength(1);
    await store.commit("b", { entries: [buildEntry(2)] });
    proxy.flushDelayed();
    await delayedCommit;
    expect(await store.listEntriesAfter("a", 1)).toEqual([buildEntry(2)]);
  });

  test("groups that lock tables in opposite orders never deadlock", async () => {
    const databaseUrl = await createTestDatabase();
    const tables = [..."abcdef"];
    const stores = [await createStoreWithTables(tables, { databaseUrl }), await openTestStore({ databaseUrl })];
    // Count the updates: a deadlock would otherwise go undetected, since a failed group is retried in halves.
    await runQuery(
      databaseUrl,
      `create sequence renamings;
       create function count_it() returns trigger as $$ begin perform nextval('renamings'), pg_sleep(0.005); return new; end $$ language plpgsql;
       create trigger counting after update on tables for each row execute function count_it()`,
    );
    const renameTables = (store, tableIds) =>
      tableIds.map((table) => store.commit(table, { entries: [], renamed: "New" }));
    for (let round = 0; round < 3; round++)
      await Promise.all([...renameTables(stores[0], tables), ...renameTables(stores[1], tables.toReversed())]);
    expect(await runQuery(databaseUrl, "select last_value from renamings")).toEqual([
      { last_value: 3 * 2 * tables.length },
    ]);
  });

  test("stores that open an empty database concurrently all get the full schema", async () => {
    const databaseUrl = await createTestDatabase();
    const stores = await Promise.all(Array.from({ length: 6 }, () => openTestStore({ databaseUrl })));
    await Promise.all(
      stores.map((store, index) => store.commit(`t${index}`, { created: buildTableRecord(`t${index}`), entries: [] })),
    );
    expect(await stores[0].listTables()).toHaveLength(6);
  });

  test("notifications list every table of a large group, and reach only other servers", async () => {
    const databaseUrl = await createTestDatabase();
    const stores = [await openTestStore({ databaseUrl }), await openTestStore({ databaseUrl })];
    const notifiedTables = stores.map((store) => {
      const tables = [];
      store.peers.listen({ onNotification: (notification) => tables.push(...notification.tables) });
      return tables;
    });
    const listenersSql =
      "select from pg_stat_activity where datname = current_database() and query like 'listen%' and state = 'idle'";
    await expect.poll(() => runQuery(databaseUrl, listenersSql), { timeout: 8000 }).toHaveLength(2);
    const ids = Array.from({ length: 250 }, (_, index) => `${index}`.padStart(40, "t"));
    await Promise.all(
      ids.map((id) => stores[0].commit(id, { created: buildTableRecord(id), entries: [buildEntry(1)] })),
    );
    await expect.poll(() => notifiedTables, { timeout: 8000 }).toEqual([[], ids]);
  });

  test("a server whose heartbeat row was deleted republishes its presence", async () => {
    const databaseUrl = await createTestDatabase();
    const [localStore, remoteStore] = [
      await createStoreWithTables(["a", "b"], { databaseUrl }),
      await openTestStore({ databaseUrl }),
    ];
    const getRemoteSeats = async (store) => (await store.getRevisions(["a"])).get("a").remoteSeats;
    remoteStore.peers.announceSeats("a", ["t", "s"]);
    await expect.poll(() => getRemoteSeats(localStore), { timeout: 8000 }).toEqual(["s", "t"]);
    expect(await getRemoteSeats(remoteStore)).toEqual([]);
    await runQuery(databaseUrl, "delete from servers");
    remoteStore.peers.announceSeats("b", ["u"]);
    await expect.poll(() => getRemoteSeats(localStore), { timeout: 8000 }).toEqual(["s", "t"]);
  });

  test("commits are synchronous even if the database's default is off", async () => {
    const databaseUrl = await createTestDatabase();
    await runQuery(databaseUrl, `alter database ${/test_\w+/.exec(databaseUrl)} set synchronous_commit = off`);
    const store = await createStoreWithTables(["a"], { databaseUrl });
    await runQuery(databaseUrl, "alter table entries add synced text default current_setting('synchronous_commit')");
    await store.commit("a", { entries: [buildEntry(2)] });
    expect(await runQuery(databaseUrl, "select synced from entries where sequence = 2")).toEqual([{ synced: "on" }]);
  });

  test("rejects a database with a non-Unicode encoding", async () => {
    const databaseUrl = await createTestDatabase("encoding 'LATIN1' template template0");
    await expect(openStore({ databaseUrl })).rejects.toMatchObject({
      cause: { message: expect.stringContaining("LATIN1") },
    });
  });

  test("no error contains the password", async () => {
    const wrongPasswordUrl = (await createTestDatabase()).replace(/:\w+@/, ":xyzzy@");
    for (const databaseUrl of [
      wrongPasswordUrl,
      wrongPasswordUrl.replace("xyzzy", "xyzzy/#?"),
      wrongPasswordUrl.replace("postgres:", "mysql:"),
    ]) {
      const error = await openStore({ databaseUrl }).catch((failure) => failure);
      expect(error.reason).toBe("refused");
      expect(inspect(error, { depth: null, showHidden: true })).not.toContain("xyzzy");
    }
  });
});
