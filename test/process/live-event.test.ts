import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getCliError, getCliJson, runCli, writeTempFile } from "../support/command-line.ts";
import { Device, fetchJson, startTestServer } from "../support/device.ts";

const ZOE = { name: "Zoë", corpus: 3, celeritas: 2, animus: 5 };
const HOUR_MS = 3_600_000;

async function startEventServer() {
  const server = await startTestServer();
  const grant = await fetchJson(server.port, "/api/tables", { game: "espresso-live", name: "Fair" });
  const desk = await new Device(grant).connect(server.port);
  await desk.sendOrThrow({
    type: "importRoster",
    rows: [{ player: "Ermengarda Quux", character: ZOE, notes: [["Allergy", "marzipan"]] }],
  });
  const getZoe = () => Object.entries(desk.parts).find(([key]) => key.startsWith("character/"))[1];
  return {
    server,
    desk,
    getZoe,
    fetchSheet: (port, code) => fetchJson(port, `/api/tables/${grant.table}/sheets/${code}`),
  };
}

test("recoveries that became due while the server was stopped apply once each, and again after an undo", async () => {
  const { server, desk, getZoe } = await startEventServer();
  await desk.sendOrThrow({ type: "setOptions", options: { recoveryMinutes: 60 } });
  await desk.sendOrThrow({ type: "timeIn" });
  await desk.sendOrThrow({ type: "adjust", who: "Zoë", mana: 0 });
  await desk.sendOrThrow({ type: "die", who: "Zoë" });
  await server.kill();
  for (let restartCount = 0; restartCount < 2; restartCount++) {
    const restartedServer = await startTestServer({ data: server.data, clockOffsetMs: 2.1 * HOUR_MS });
    await desk.connect(restartedServer.port);
    if (restartCount === 0) {
      await expect.poll(() => desk.parts.clock.nextRecovery - desk.parts.clock.periods[0].from).toBe(3 * HOUR_MS);
      await desk.sendOrThrow({ type: "undo" });
    }
    await expect.poll(() => getZoe().condition.manaSpent).toBe(1);
    await desk.waitForSync();
    expect(desk.parts.clock.nextRecovery - desk.parts.clock.periods[0].from).toBe(3 * HOUR_MS);
    await restartedServer.kill();
  }
});

test("a pack's code returns a sheet without personal data, until it is revoked", async () => {
  const { server, desk, getZoe, fetchSheet } = await startEventServer();
  const { code } = getZoe();
  const sheet = await fetchSheet(server.port, code.toLowerCase());
  expect(sheet).toMatchObject({ status: 200, name: "Zoë", event: "Fair" });
  expect(JSON.stringify(sheet)).not.toMatch(new RegExp(`Quux|marzipan|${desk.code}`));
  await desk.sendOrThrow({ type: "changeCode", who: "Zoë" });
  expect([(await fetchSheet(server.port, code)).status, (await fetchSheet(server.port, getZoe().code)).status]).toEqual(
    [404, 200],
  );
  const statuses = await Promise.all(
    Array.from({ length: 25 }, async () => (await fetchSheet(server.port, "BBBBBB")).status),
  );
  expect(statuses).toContain(429);
});

test("erasure leaves no name, note or chat on disk, even if the server is then killed", async () => {
  const { server, desk, getZoe } = await startEventServer();
  await desk.sendOrThrow({ type: "revise", who: "Zoë", player: "Ermengarda Quux-Smith" });
  await desk.sendOrThrow({ type: "say", text: "Ermengarda has lost her phone" });
  const readAllFiles = () =>
    readdirSync(server.data)
      .map((file) => readFileSync(join(server.data, file), "latin1"))
      .join();
  expect(readAllFiles()).toMatch(/marzipan/);
  await desk.sendOrThrow({ type: "erasePersonalData" });
  await server.kill();
  expect(readAllFiles()).not.toMatch(/Ermengarda|marzipan/);
  await desk.connect((await startTestServer({ data: server.data })).port);
  expect(getZoe()).toMatchObject({ player: "", build: ZOE });
});

test.each(["espresso-live", "moka-live"])("magister roster reads the example of %s", (game) => {
  const { characters, problems } = getCliJson("roster", `examples/${game}/roster.csv`, "--game", game);
  expect([characters.length, problems]).toEqual([4, []]);
  expect(characters[0]).toMatchObject(
    game === "moka-live"
      ? { player: "Giulia", name: "Lois", experience: 2 }
      : { animus: 6, faction: "Guests", goal: "Find out who wrote it", notes: { Diet: "No nuts" } },
  );
});

test("magister roster prints its JSON even when it exits with validation errors", () => {
  const file = writeTempFile("Player,Character,Corpus,Celeritas,Animus\nAda,Good,3,2,5\nBo,Bad,3,,5\n");
  const { status, stdout, stderr } = runCli("roster", file, "--game", "espresso-live", "--json");
  expect([status, stderr]).toEqual([1, `${file}, row 3: Celeritas is missing.\n`]);
  expect(JSON.parse(stdout)).toMatchObject({
    characters: [{ name: "Good" }],
    problems: [{ row: 3, message: "Celeritas is missing." }],
  });
  expect(getCliError("roster", file, "--game", "arc")).toMatch("espresso-live, moka-live");
});
