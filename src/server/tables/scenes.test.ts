import { expect, test } from "vitest";
import { MAGISTER } from "../../engine/audience.ts";
import { unwrapRefusal } from "../../engine/refusal.ts";
import { games } from "../../games/all.ts";
import { exportCampaign } from "../campaigns/export.ts";
import { forgeCampaign, importText, wholeText } from "../testing/campaign.ts";
import { buildSetCoins, createHostedTable } from "../testing/hosted-table.ts";
import { buildHero, getRefusalText } from "../testing/message-recorder.ts";
import { LogQuery } from "./log/log-query.ts";
import { TableRegistry } from "./table-registry.ts";

const buildOpenCommand = (index: number) => ({
  type: "openScene",
  id: `room${index}`,
  name: `Room ${index}`,
  notes: "Left behind",
  npcs: [{ character: buildHero(`Resident${index}`), count: 5, hidden: false }],
});
const buildResumeCommand = (index: number) => ({ type: "openPrepared", scene: `room${index}` });

test("resumes a scene in the commit that suspended it, after a restart, and in an imported campaign", async () => {
  const { sendOrThrow, createHost, subscribe, dependencies, grant } = await createHostedTable();
  const recorder = await subscribe();
  const killCommand = { type: "set", who: "Resident1 1", hitPoints: 0 };
  await Promise.all(
    [buildOpenCommand(1), killCommand, buildOpenCommand(2), buildResumeCommand(1), buildResumeCommand(2)].map(
      (command) => sendOrThrow(command),
    ),
  );
  expect(recorder.parts.scenes).toEqual({ currentId: "room2", suspended: [{ id: "room1", name: "Room 1" }] });

  const imported = await importText(
    dependencies,
    await wholeText(exportCampaign(dependencies.store, await dependencies.store.findTable(grant.table))),
  );
  const registry = new TableRegistry(dependencies);
  const { host } = await registry.findSeatByKey(imported.key);
  expect(await host.submitCommand(MAGISTER, "resume", buildResumeCommand(1))).toBeNull();
  expect(await host.readState((_, { play }) => play.characters.map(({ dead }) => dead).slice(0, 3))).toEqual([
    false,
    true,
    false,
  ]);
  await registry.close();

  await (await createHost()).sendOrThrow(buildResumeCommand(1));
  await sendOrThrow(buildSetCoins(1));
  expect([recorder.parts.scenes.currentId, recorder.findFragment("token", "Resident1 1").fallen]).toEqual([
    "room1",
    true,
  ]);
  for (let count = 0; count < 2; count++) await sendOrThrow({ type: "undo" });
  expect(recorder.parts.scenes.currentId).toBe("room2");
});

test("200 suspended scenes are absent from updates, and only their names are in a snapshot", async () => {
  const { sendOrThrow, subscribe, dependencies, grant } = await createHostedTable();
  await Promise.all(Array.from({ length: 200 }, (_, index) => sendOrThrow(buildOpenCommand(index))));
  await sendOrThrow({ type: "openScene", name: "Hall" });
  const magister = await subscribe();
  expect(magister.parts.scenes.suspended).toHaveLength(200);
  magister.received = [];
  await Promise.all(Array.from({ length: 200 }, (_, coins) => sendOrThrow(buildSetCoins(coins))));
  await sendOrThrow({ type: "undo" });
  const { json } = await dependencies.store.findLatestSnapshot(grant.table, "test");
  expect(json).not.toMatch(/Resident|Left behind/);
  expect(json.length).toBeLessThan(20_000);
  expect(magister.received.join()).not.toContain("Room");
});

test.each([
  ["no cast", ({ state }) => delete state.characters, "cannot show"],
  ["a character with no items", ({ state }) => delete state.characters[1].items, "does not follow"],
])("an import refuses a suspended scene with %s", async (_title, corrupt, expected) => {
  const { sendOrThrow, dependencies, grant } = await createHostedTable();
  for (const index of [1, 2]) await sendOrThrow(buildOpenCommand(index));
  const file = await wholeText(exportCampaign(dependencies.store, await dependencies.store.findTable(grant.table)));
  const corrupted = forgeCampaign(file, (records) => corrupt(records.at(-1).entry.events[0].snapshot));
  expect(getRefusalText(await importText(dependencies, corrupted).catch(unwrapRefusal))).toContain(expected);
});

test.each(["this format", "format 1"])(
  "a retracted reveal of %s is in no page, search or recap of a player",
  async (format) => {
    const { host, sendOrThrow, subscribe, dependencies, grant, createHost } = await createHostedTable();
    const luca = await host.addPlayer("Luca");
    const [player, magister] = [await subscribe(luca), await subscribe()];
    await sendOrThrow({ type: "addNpcs", character: buildHero("Mole") });
    await sendOrThrow({ type: "reveal", who: ["Mole"] });
    await sendOrThrow({ type: "test", who: "Mole", attitude: "corpus" });
    await Promise.all(Array.from({ length: 60 }, () => sendOrThrow({ type: "say", text: "Filler" })));
    for (let count = 0; count < 2; count++) await sendOrThrow({ type: "undo" });
    expect(player.logTexts.join()).not.toContain("Mole");
    expect(magister.logTexts).toContain("Mole enters the scene.");

    const omitFlag = (entry) => (format === "format 1" ? { ...entry, retracts: undefined } : entry);
    async function* readLog(...args) {
      for await (const entries of dependencies.store.readLog(...args)) yield entries.map(omitFlag);
    }
    const store = { ...dependencies.store, readLog };
    const restarted = await createHost({ store });
    const record = await store.findTable(grant.table);
    async function findLeaks(seat, key) {
      const { log } = await restarted.subscribe({ seat, key });
      const logQuery = new LogQuery(store, record, games.espresso, { seat, language: "en" });
      const olderPage = await restarted.host.readOlderPage(seat, log[0].id);
      const recap = await Array.fromAsync(await logQuery.streamRecap({}));
      return [olderPage.log, (await logQuery.search("mole")).found, recap].map((value) =>
        JSON.stringify(value).includes("Mole"),
      );
    }
    expect(await findLeaks(luca.seat, luca.key)).toEqual([false, false, false]);
    expect(await findLeaks(MAGISTER, grant.key)).toEqual([true, true, true]);
  },
);

test("a built-in scene that was opened with its own fields is resumed, with or without the default pack", async () => {
  const { sendOrThrow, subscribe } = await createHostedTable();
  const magister = await subscribe();
  await sendOrThrow({ ...buildOpenCommand(1), id: "builtIn.quay" });
  for (const command of [
    { type: "say", text: "Hello" },
    { type: "describeWorld", name: "Elsewhere" },
  ]) {
    await sendOrThrow({ type: "openScene", name: "Road" });
    await sendOrThrow(command);
    await sendOrThrow({ type: "openPrepared", scene: "builtIn.quay" });
    expect(magister.parts.setting.name).toBe("Room 1");
    expect(magister.findFragment("token", "Resident1 1")).toBeDefined();
  }
});
