import { expect, test } from "vitest";
import { GAME_IDS } from "../../games/index.ts";
import { createTestDirectory } from "../../storage/testing/test-store.ts";
import { createHostedTable, createTestDependencies } from "../testing/hosted-table.ts";
import { getRefusalText, MessageRecorder } from "../testing/message-recorder.ts";
import { TableRegistry } from "./table-registry.ts";

test.each(GAME_IDS)("the demo of %s opens as a stored table", async (game) => {
  const dependencies = await createTestDependencies(createTestDirectory());
  const { table, key } = await new TableRegistry(dependencies).create({ game, demo: true });
  expect((await dependencies.store.listEntriesAfter(table, 1)).length).toBeGreaterThan(0);
  expect((await new TableRegistry(dependencies).findSeatByKey(key)).seat).toBe("magister");
});

test("a table created in Italian stores the standard options, with an empty log and nothing to undo", async () => {
  const registry = new TableRegistry(await createTestDependencies(createTestDirectory()));
  const { key, seat } = await registry.create({ game: "arc", name: "Molo", language: "it" });
  const { host } = await registry.findSeatByKey(key);
  const recorder = new MessageRecorder();
  await host.subscribe({ seat, send: (text) => recorder.receive(text), dismiss() {} }, key, null);
  expect(JSON.stringify(recorder.parts)).toContain("Very easy");
  expect(recorder.log).toEqual([]);
  expect(getRefusalText(await host.submitCommand(seat, "undo-1", { type: "undo" }))).toMatch(/nothing to undo/i);
});

test("creating a table requires a known game and a name", async () => {
  const registry = new TableRegistry(await createTestDependencies(createTestDirectory()));
  expect(getRefusalText(await registry.create({ game: "__proto__", name: "Quay" }))).toMatch(
    /game must be one of .*espresso/,
  );
  expect(getRefusalText(await registry.create({ game: "espresso" }))).toBe("name is missing.");
});

test("evicts an idle table unless it has a subscriber", async () => {
  let now = 0;
  const registry = new TableRegistry(await createTestDependencies(createTestDirectory(), { getTime: () => now }));
  const { key, seat } = await registry.create({ game: "espresso", name: "Quay" });
  const { host } = await registry.findSeatByKey(key);
  async function isLoadedAfter(elapsedMs) {
    now += elapsedMs;
    registry.evictIdleTables();
    return (await registry.findSeatByKey(key)).host === host;
  }
  const subscriber = { seat, send() {}, dismiss() {} };
  await host.subscribe(subscriber, key, null);
  expect(await isLoadedAfter(3_600_000)).toBe(true);
  host.unsubscribe(subscriber);
  expect([await isLoadedAfter(1000), await isLoadedAfter(3_600_000)]).toEqual([true, false]);
});

test("a seat is online while any of its devices is connected", async () => {
  const { host, subscribe } = await createHostedTable();
  const recorder = await subscribe();
  const luca = await host.addPlayer("Luca");
  expect(recorder.parts).toMatchObject({ online: ["magister"], people: { [luca.seat]: "Luca" } });
  const [phone, tablet] = [await subscribe(luca), await subscribe(luca)];
  phone.leave();
  expect([recorder.parts.online, tablet.parts.online]).toEqual(Array(2).fill(["magister", luca.seat]));
  tablet.leave();
  expect(recorder.parts.online).toEqual(["magister"]);
});
