// Writes the fixtures of the current format version. They are written once per version, and never regenerated.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { seededDice } from "../../src/dice/sources.ts";
import { requireRun } from "../../src/engine/adventure/run.ts";
import { MAGISTER } from "../../src/engine/audience.ts";
import type { MemoryTable } from "../../src/engine/memory-table.ts";
import { isRefusal } from "../../src/engine/refusal.ts";
import { createOwnedTable } from "../../src/engine/testing/owned-table.ts";
import { Random } from "../../src/engine/testing/random.ts";
import { RandomGame } from "../../src/engine/testing/random-game.ts";
import { GAME_IDS } from "../../src/games/index.ts";
import { generateId } from "../../src/server/auth/keys.ts";
import { exportCampaign, exportMemoryTable } from "../../src/server/campaigns/export.ts";
import { CAMPAIGN_FORMAT } from "../../src/server/campaigns/format.ts";
import { ImageService } from "../../src/server/images/image-service.ts";
import { createHostDependencies } from "../../src/server/tables/host-dependencies.ts";
import { TableRegistry } from "../../src/server/tables/table-registry.ts";
import { importText, wholeText } from "../../src/server/testing/campaign.ts";
import { createSolidImage } from "../../src/server/testing/images.ts";
import { createParty } from "../../src/simulation/playtest/party.ts";
import { openStore } from "../../src/storage/open.ts";
import { backUpDatabase } from "../../src/storage/sqlite/backup.ts";
import { getDatabasePath } from "../../src/storage/sqlite/database-file.ts";
import { createTempDirectory } from "../../src/storage/testing/temp-directory.ts";
import { findPostgres, startCluster } from "../support/postgres-cluster.ts";
import { getFixtureDirectory, writeFixture } from "./fixtures.ts";

const [CANDIDATE_COUNT, MOVE_COUNT, ADVENTURE_ENTRY_COUNT] = [60, 600, 140];

const countDistinctTypes = ({ entries }) =>
  new Set(
    entries.flatMap(({ events, lines }) => [...events.map(({ type }) => type), ...lines.map(({ text }) => text.key)]),
  ).size;

/** Plays `CANDIDATE_COUNT` random games, and returns the one with the most distinct event types and message keys. */
function generateVariedGame(config) {
  const tables = Array.from({ length: CANDIDATE_COUNT }, (_, seed) => {
    const [table, random] = [new RandomGame(config), new Random(seed)];
    table.sendAsMagister({ type: "configure", name: "Niccolò’s 李明" });
    config.setUp(table, random);
    for (let move = 0; move < MOVE_COUNT; move++) table.play(table.generateStep(random));
    return table;
  });
  return tables.sort((left, right) => countDistinctTypes(right) - countDistinctTypes(left))[0];
}

/**
 * Adds entries that random play never generates: a join, a pause, an image, documents, a suspended scene and a
 * withdrawal.
 */
async function addExtraEntries(authenticated, dependencies) {
  const { host } = authenticated;
  const newPlayer = await host.addPlayer("Владимир");
  async function sendOrThrow(command: object, seat = MAGISTER) {
    const result = await host.submitCommand(seat, generateId(), command);
    if (isRefusal(result)) throw new Error(`${JSON.stringify(command)} was refused: ${result.refused.key}`);
  }
  if (host.game.tabletop) {
    const image = await new ImageService(dependencies.store, dependencies.getTime).add(
      authenticated,
      await createSolidImage().png().toBuffer(),
    );
    await sendOrThrow({
      type: "writeHandout",
      id: "letter",
      name: "Letter",
      text: "Come *alone*",
      pictures: [image.id],
    });
    await sendOrThrow({ type: "showHandout", handout: "letter", to: [newPlayer.seat] });
    await sendOrThrow({ type: "prepareScene", scene: { name: "Crypt", notes: "A trap" }, clues: ["letter"] });
    await sendOrThrow({ type: "openPrepared", scene: "Crypt" });
    await sendOrThrow({ type: "openScene", name: "Road" });
    await sendOrThrow({ type: "writeJournal", text: "I took the ring" }, newPlayer.seat);
    await sendOrThrow({ type: "pauseTable" }, newPlayer.seat);
    await sendOrThrow({ type: "resumeTable" });
  }
  await host.withdrawCommand(MAGISTER, generateId());
  return [newPlayer];
}

/** Plays a shipped adventure with no Magister, and goes back once. It stops at a choice, with a vote cast. */
async function generateAdventure() {
  const { table } = await createOwnedTable(readFileSync("packs/the-warm-well/pack.yaml", "utf8"));
  const [random, party] = [new Random(1), createParty(seededDice(1))];
  table.send("anna", { type: "configure", name: "The Warm Well", turnSeconds: 60, chat: "noWhispers" });
  table.send("anna", { type: "createCharacter", preset: "Marta" });
  table.send("anna", { type: "startAdventure" });
  for (let hasGoneBack = false; ;) {
    table.tick({ playsHeroes: true });
    const { choices, ending } = table.view("anna").adventure;
    if (ending)
      throw new Error(`The adventure ended after ${table.entries.length} entries; expected it to be in progress`);
    if (choices.length === 0) {
      table.send(MAGISTER, party.chooseCommand(requireRun(table)));
      continue;
    }
    const vote = { type: "choose", choice: random.pick(choices).id };
    table.send("luca", vote);
    if (table.entries.length < ADVENTURE_ENTRY_COUNT) table.send("anna", vote);
    else if (hasGoneBack) return table;
    else hasGoneBack = !isRefusal(table.send("anna", { type: "goBack" }));
  }
}

const collectKeys = ({ seat, key, players }, ...extraSeats) =>
  Object.fromEntries([{ seat, key }, ...players, ...extraSeats].map((grant) => [grant.seat, grant.key]));

async function createDependencies(location, now = 0) {
  return { ...createHostDependencies(await openStore(location), console.error), getTime: () => now };
}

mkdirSync(getFixtureDirectory(CAMPAIGN_FORMAT));
const programs = findPostgres();
const cluster = await startCluster(programs);
const postgres = await createDependencies({ databaseUrl: cluster.url });

/** Writes the fixtures of `table`, after `extendTable` has added to it on a server. */
async function writeTable(name: string, table: MemoryTable, extendTable = async (_authenticated, _dependencies) => []) {
  const [data, now] = [createTempDirectory(), table.entries.at(-1).at];
  const sqlite = await createDependencies({ data }, now);
  const imported = await importText(sqlite, await wholeText(exportMemoryTable(table)));
  const registry = new TableRegistry(sqlite);
  const authenticated = await registry.findSeatByKey(imported.key);
  const extraSeats = await extendTable(authenticated, sqlite);
  const state = await authenticated.host.readState((_, hostedTable) => structuredClone(hostedTable));
  await registry.close();
  const campaign = await wholeText(exportCampaign(sqlite.store, authenticated.record, { withPrivate: true }));
  await sqlite.store.close();
  backUpDatabase(data, join(data, "copy"));

  const keys = {
    SQLite: collectKeys(imported, ...extraSeats),
    PostgreSQL: collectKeys(await importText(postgres, campaign)),
  };
  writeFixture(CAMPAIGN_FORMAT, `${name}.db`, readFileSync(getDatabasePath(join(data, "copy"))));
  writeFixture(CAMPAIGN_FORMAT, `${name}.campaign.json`, campaign);
  writeFixture(CAMPAIGN_FORMAT, `${name}.facts.json`, JSON.stringify({ now, keys, state }));
  console.log(`${name}: ${state.sequence} entries, with ${countDistinctTypes(table)} kinds of event and line`);
  rmSync(data, { recursive: true });
}

for (const game of GAME_IDS) {
  const { propertyConfig } = await import(`../../src/games/${game}/testing/property-config.ts`);
  await writeTable(game, generateVariedGame(propertyConfig), addExtraEntries);
}
await writeTable("adventure", await generateAdventure());

await postgres.store.close();
const dump = execFileSync(join(programs, "pg_dump"), ["--rows-per-insert=100", "--no-owner", cluster.url], {
  encoding: "utf8",
  maxBuffer: Number.POSITIVE_INFINITY,
});
// Lines that start with a backslash are psql meta-commands, which the server rejects.
writeFixture(CAMPAIGN_FORMAT, "postgres.sql", dump.replace(/^\\.*$/gm, ""));
await cluster.remove();
