import { setTimeout as sleep } from "node:timers/promises";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { TOLL_BRIDGE } from "../../src/engine/testing/owned-table.ts";
import { createSolidImage } from "../../src/server/testing/images.ts";
import { createTestDatabase, DATABASES, hasPostgres, openTestStore } from "../../src/storage/testing/test-store.ts";
import { createAdventure } from "../support/adventure.ts";
import { getCliJson, getCliOutput, writeTempFile } from "../support/command-line.ts";
import { Device, fetchJson, fetchWithKey, joinTable, resolveSeatRequest, startTestServer } from "../support/device.ts";
import { waitUntil } from "../support/servers.ts";

const startPacedServer = ({ data = undefined, databaseUrl = undefined }, paceMs = 10) =>
  startTestServer({ data, args: ["--pace", `${paceMs}`, ...(databaseUrl ? ["--database-url", databaseUrl] : [])] });

async function startAdventure(owner: Device) {
  await owner.sendOrThrow({ type: "startAdventure" });
  await waitUntil(() => owner.parts.adventure?.choices.length).toBe(4);
}

const readSeatLink = (link: string) => ({ key: new URL(link).hash.slice(1) });

test("creation refuses a pack that is not an adventure, and seats the creator of one as its owner", async () => {
  const { port } = await startPacedServer({});
  const create = (fields) => fetchJson(port, "/api/tables", { owner: { name: "Anna" }, ...fields });
  expect((await create({ pack: "last-coffee" })).refused.params.text).toMatch(/has no choices or triggers/);
  expect((await create({ game: "espresso" })).refused).toEqual({ key: "fault.missing", params: { field: "pack" } });

  const owner = await createAdventure(port, TOLL_BRIDGE, { difficulty: "easy" });
  expect(owner.parts.table).toMatchObject({ name: "The Toll Bridge", owner: owner.seat, difficulty: "easy" });
  expect([owner.parts.people, owner.parts[`undo/${owner.seat}`]]).toEqual([{ [owner.seat]: "Anna" }, undefined]);
  await joinTable(port, owner, "Luca");
  await fetchJson(port, `/api/codes/${owner.code}/seats`, { name: "Luca", isReturning: true });
  await resolveSeatRequest(port, owner, "Luca");
  expect((await owner.waitForSync()).parts.seatRequests).toBeUndefined();
});

for (const { name, isMissing, createLocation } of DATABASES)
  test.skipIf(isMissing)(`on ${name}, a fight resumes after a kill during a foe's turn`, async () => {
    const location = await createLocation();
    const firstServer = await startPacedServer(location, 500);
    const owner = await createAdventure(firstServer.port);
    await startAdventure(owner);
    await owner.sendOrThrow({ type: "choose", choice: "Enter the yard" });
    await waitUntil(() => owner.logTexts.join()).toMatch(/Brute strikes/);
    await firstServer.kill();
    expect(owner.logTexts).not.toContain("Bo is up.");

    const { port } = await startPacedServer(location);
    const store = await openTestStore(location);
    const sequence = await store.getLastSequence(owner.table);
    // The table is loaded, but nobody is connected.
    await fetchWithKey(port, owner, "pass");
    await sleep(200);
    expect(await store.getLastSequence(owner.table)).toBe(sequence);

    const reconnected = await new Device(owner).connect(port);
    await waitUntil(() => reconnected.parts.adventure.ending).not.toBeNull();
    const lines = await (await fetchWithKey(port, owner, "log/recap")).text();
    // The Brute has three actions, of which some came before the kill.
    const firstTurn = lines.slice(lines.indexOf("Brute is up"), lines.indexOf("Bo is up"));
    expect(firstTurn.match(/Brute strikes/g)).toHaveLength(3);

    await reconnected.sendOrThrow({ type: "goBack" });
    expect(reconnected.parts.adventure).toMatchObject({ ending: null, isDeadEnd: false });
    const reloaded = await new Device(owner).connect(port);
    const recap = await (await fetchWithKey(port, owner, "log/recap")).text();
    expect(JSON.stringify([reconnected.log, reconnected.parts, reloaded.received, recap])).not.toMatch(
      /Brute|The yard"/,
    );
  });

test.skipIf(!hasPostgres)("two servers apply each step once", async () => {
  const location = { databaseUrl: await createTestDatabase() };
  const servers = await Promise.all([startPacedServer(location, 0), startPacedServer(location, 0)]);
  const narrations = Array.from({ length: 40 }, (_, index) => `Line ${index}`);
  const effects = JSON.stringify([...narrations.map((narrate) => ({ narrate })), { end: "Done" }]);
  const owner = await createAdventure(
    servers[0].port,
    TOLL_BRIDGE.replace(/scenes:[\s\S]*/, `scenes: [{ name: Hall, triggers: [{ on: enter, effects: ${effects} }] }]`),
  );
  const luca = await new Device(await joinTable(servers[1].port, owner, "Luca")).connect(servers[1].port);
  await owner.sendOrThrow({ type: "startAdventure" });
  for (const device of [owner, luca]) {
    await waitUntil(() => device.logTexts.at(-1)).toBe("The end: Done");
    expect(device.logTexts.filter((text) => text.startsWith("Line"))).toEqual(narrations);
  }
});

test("the command line replaces the owner's link, and moves a table in mid-adventure with no Magister key", async () => {
  const { port, data } = await startPacedServer({});
  const owner = await createAdventure(port);
  await owner.sendOrThrow({ type: "createCharacter", preset: "Ada" });
  await startAdventure(owner);
  await owner.sendOrThrow({ type: "choose", choice: "Enter the cell" });
  await waitUntil(() => owner.parts.adventure.isDeadEnd).toBe(true);
  await owner.sendOrThrow({ type: "goBack" });
  await owner.sendOrThrow({ type: "choose", choice: "Enter the yard" });
  await waitUntil(() => owner.parts.adventure.awaitedHeroIds).toEqual([owner.findFragment("token", "Ada").id]);

  const file = writeTempFile(getCliOutput("export", owner.table, "--data", data));
  const imported = getCliJson("import", file, "--data", data);
  const copy = await new Device(readSeatLink(imported.link)).connect(port);
  expect([imported.players, copy.parts]).toEqual([[], owner.parts]);
  expect(copy.logTexts).toEqual(owner.logTexts);
  await copy.sendOrThrow({ type: "goBack" });
  expect(copy.parts.adventure.choices).toHaveLength(4);

  const { link } = getCliJson("tables", "--link", owner.table, "--data", data);
  expect((await new Device(readSeatLink(link)).connect(port)).parts).toHaveProperty([`undo/${owner.seat}`]);
  await waitUntil(() => owner.dismissed).toBe("moved");
});

test("the owner gets no picture of a later scene, and only masked tiles under fog", async () => {
  const { port, data } = await startPacedServer({});
  const text = TOLL_BRIDGE.replace("name: The gate", "name: The gate\n    picture: gate.png").replace(
    "name: The cell",
    "name: The cell, grid: { width: 8, height: 6, fog: true, start: { x: 1, y: 1 }, walls: [{ from: { x: 4, y: 0 }, to: { x: 4, y: 6 } }], map: { picture: cell.png, x: 0, y: 0, width: 8, height: 6 } }",
  );
  const files = {
    "pack.yaml": strToU8(text),
    "gate.png": await createSolidImage(20, 20).png().toBuffer(),
    "cell.png": await createSolidImage(128, 96).png().toBuffer(),
  };
  const owner = await createAdventure(port, zipSync(files));
  const images = await (await openTestStore({ data })).listImages(owner.table);
  const countReadableImages = async () => {
    const responses = await Promise.all(images.map(({ id }) => fetchWithKey(port, owner, `pictures/${id}`)));
    return responses.filter(({ ok }) => ok).length;
  };
  expect([images.length, await countReadableImages()]).toEqual([2, 0]);
  await startAdventure(owner);
  expect(await countReadableImages()).toBe(1);

  await owner.sendOrThrow({ type: "choose", choice: "Enter the cell" });
  await waitUntil(() => owner.parts.adventure.isDeadEnd).toBe(true);
  const fetchTile = (path: string) => fetchWithKey(port, owner, `tiles/${path}`);
  const [maskedTile, requestedTile] = await Promise.all(["8/0/0", "8/0/0?unmasked=true"].map(fetchTile));
  expect([await countReadableImages(), maskedTile.status, (await fetchTile("4/1/0")).status]).toEqual([0, 200, 404]);
  expect(await requestedTile.bytes()).toEqual(await maskedTile.bytes());
});
