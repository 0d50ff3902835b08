import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MAGISTER } from "../../src/engine/audience.ts";
import { TableRegistry } from "../../src/server/tables/table-registry.ts";
import { connectReader } from "../../src/server/testing/bilingual-table.ts";
import { createTestDependencies } from "../../src/server/testing/hosted-table.ts";
import { getDatabasePath } from "../../src/storage/sqlite/database-file.ts";
import { createTestDirectory } from "../../src/storage/testing/test-store.ts";
import { readFixture } from "./fixtures.ts";

test.each([
  ["arc", { "Scare off": "Spaventare", Disarmed: "Senza armi", Average: "Media", Physique: "Fisico" }],
  [
    "cappuccino",
    {
      Sword: "Spada",
      "The troll’s bridge": "Il ponte del troll",
      "On guard! Here comes my sword!": "In guardia! Arriva la mia spada!",
    },
  ],
  ["trinity", { Hurt: "Ferita", Rattled: "Confusione" }],
  ["espresso", { Sword: "Spada" }],
  ["moka", { "Brigand 1": "Brigante 1" }],
  ["espresso-live", { "Colonel Bruno": "Colonnello Bruno", Sabre: "Sciabola" }],
  ["moka-live", { "Sister Alba": "Suor Alba", Sword: "Spada" }],
])("a table of %s from version 1 shows its built-in texts in each reader's language", async (game, translations) => {
  const directory = createTestDirectory();
  writeFileSync(getDatabasePath(directory), readFixture(1, `${game}.db`));
  const { now, keys } = JSON.parse(`${readFixture(1, `${game}.facts.json`)}`);
  const registry = new TableRegistry(await createTestDependencies(directory, { getTime: () => now }));
  const key = keys.SQLite[MAGISTER];
  const { host } = await registry.findSeatByKey(key);

  /** Lists the texts of `translations` that occur in the table's play or in any page of its log. */
  async function listShownTexts(language) {
    const { parts, log, hasOlder } = await connectReader(host, { seat: MAGISTER, key }, language);
    const shown = [Object.values(parts).filter((part) => !part?.isDefault), log];
    for (let page = { log, hasOlder }; page.hasOlder; shown.push(page))
      page = await host.readOlderPage(MAGISTER, page.log[0].id, language);
    const json = JSON.stringify(shown);
    return Object.entries(translations)
      .flat()
      .filter((text) => json.includes(`"${text}"`));
  }
  expect(await listShownTexts("en")).toEqual(Object.keys(translations));
  expect(await listShownTexts("it")).toEqual(Object.values(translations));
  await registry.close();
});
