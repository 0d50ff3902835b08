import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MAGISTER } from "../../src/engine/audience.ts";
import { ENTRY_FORMAT } from "../../src/engine/log/entry.ts";
import { getManagingSeat } from "../../src/engine/owner.ts";
import { translatorFor } from "../../src/games/translators.ts";
import { LANGUAGE_CODES } from "../../src/i18n/languages.ts";
import { exportCampaign } from "../../src/server/campaigns/export.ts";
import { CAMPAIGN_FORMAT } from "../../src/server/campaigns/format.ts";
import { TableRegistry } from "../../src/server/tables/table-registry.ts";
import { importText, wholeText } from "../../src/server/testing/campaign.ts";
import { createTestDependencies } from "../../src/server/testing/hosted-table.ts";
import { MessageRecorder } from "../../src/server/testing/message-recorder.ts";
import { getDatabasePath } from "../../src/storage/sqlite/database-file.ts";
import { runQuery } from "../../src/storage/testing/postgres-database.ts";
import { createTestDatabase, createTestDirectory, hasPostgres } from "../../src/storage/testing/test-store.ts";
import { listFixtureNames, readFixture, VERSIONS } from "./fixtures.ts";

// The fixtures are immutable. When a stored shape changes, update these comparisons to map the old shape to the new.

test("the current format version has fixtures", () => {
  expect([ENTRY_FORMAT, CAMPAIGN_FORMAT]).toEqual([Math.max(...VERSIONS), Math.max(...VERSIONS)]);
});

async function expectBinderIntact(host, magister: MessageRecorder) {
  const crypt = magister.findFragment("prepared", "Crypt");
  expect(crypt).toMatchObject({ scene: { notes: "A trap" }, clues: ["letter"] });
  expect(magister.parts["handout/letter"]).toMatchObject({ text: "Come *alone*", pictures: [expect.any(String)] });
  expect(await host.submitCommand(MAGISTER, "open", { type: "openPrepared", scene: "Crypt" })).toBeNull();
  expect(magister.parts.scenes.currentId).toBe(crypt.id);
}

describe.each(VERSIONS)("data stored by format version %i", (version) => {
  const tableNames = listFixtureNames(version);
  const readFacts = (name) => JSON.parse(`${readFixture(version, `${name}.facts.json`)}`);
  const createDependencies = (location, name) =>
    createTestDependencies(location, { getTime: () => readFacts(name).now });

  async function expectIntact(dependencies, name, keys) {
    const registry = new TableRegistry(dependencies);
    const { state } = readFacts(name);
    const managingSeat = getManagingSeat(state);
    const { host, record } = await registry.findSeatByKey(keys[managingSeat]);
    const { records } = JSON.parse(`${readFixture(version, `${name}.campaign.json`)}`);
    const exportedCampaign = JSON.parse(
      await wholeText(exportCampaign(dependencies.store, record, { withPrivate: true })),
    );
    // The last record is a checksum, which covers the file's format version.
    expect(exportedCampaign.records.slice(0, -1)).toEqual(records.slice(0, -1));

    expect(await host.readState((_, table) => structuredClone(table))).toMatchObject(state);

    const lines = records.flatMap(({ entry }) => entry?.lines ?? []);
    const messages = lines.flatMap(({ text, working }) => (working ? [text, working] : [text]));
    for (const { tell } of LANGUAGE_CODES.map((language) => translatorFor(language)))
      expect(messages.filter((message) => tell(message).includes(message.key))).toEqual([]);

    for (const seat of new Set([managingSeat, ...state.players])) {
      const recorder = new MessageRecorder();
      await host.subscribe({ seat, send: (text) => recorder.receive(text) }, keys[seat], null);
      expect(await host.submitCommand(seat, "again", { type: "say", text: `${seat} is back` })).toBeNull();
      // An overdue deadline fires on a timer, so its line can come before or after this one.
      expect(recorder.logTexts.slice(-2)).toContainEqual(expect.stringContaining(`${seat} is back`));
      expect(recorder.hasOlder).toBe(true);
      if (seat === MAGISTER && host.game.tabletop) await expectBinderIntact(host, recorder);
    }
    if (state.owner) expect(await host.submitCommand(state.owner, "back", { type: "goBack" })).toBeNull();
    await registry.close();
    expect(dependencies.errors).toEqual([]);
  }

  test.each(tableNames)("a database of %s opens intact, and every key works", async (name) => {
    const data = createTestDirectory();
    writeFileSync(getDatabasePath(data), readFixture(version, `${name}.db`));
    await expectIntact(await createDependencies(data, name), name, readFacts(name).keys.SQLite);
  });

  test.each(tableNames)("a campaign file of %s imports intact", async (name) => {
    const dependencies = await createDependencies(createTestDirectory(), name);
    const { seat, key, players } = await importText(dependencies, readFixture(version, `${name}.campaign.json`));
    await expectIntact(
      dependencies,
      name,
      Object.fromEntries([{ seat, key }, ...players].map((grant) => [grant.seat, grant.key])),
    );
  });

  test.skipIf(!hasPostgres)("a PostgreSQL database of every game opens intact, and every key works", async () => {
    const databaseUrl = await createTestDatabase();
    await runQuery(databaseUrl, `${readFixture(version, "postgres.sql")}`);
    for (const name of tableNames)
      await expectIntact(await createDependencies({ databaseUrl }, name), name, readFacts(name).keys.PostgreSQL);
  });
});
