import { describe, expect, test } from "vitest";
import { createSolidImage } from "../../src/server/testing/images.ts";
import { buildHero } from "../../src/server/testing/message-recorder.ts";
import { startFaultProxy } from "../../src/storage/testing/fault-proxy.ts";
import { runQuery } from "../../src/storage/testing/postgres-database.ts";
import { createTestDatabase, hasPostgres } from "../../src/storage/testing/test-store.ts";
import { getCliError, getCliJson, getCliOutput, writeTempFile } from "../support/command-line.ts";
import { Device, fetchJson, fetchWithKey, startTestServer } from "../support/device.ts";
import { createSharedTable, startServerOn, waitUntil } from "../support/servers.ts";

const HOUR_MS = 3_600_000;

async function startTwoServers() {
  const databaseUrl = await createTestDatabase();
  const [firstServer, secondServer] = await Promise.all([
    startServerOn({ databaseUrl }),
    startServerOn({ databaseUrl }),
  ]);
  return { databaseUrl, firstServer, secondServer, ...(await createSharedTable(firstServer, secondServer)) };
}

describe.skipIf(!hasPostgres)("servers that share PostgreSQL", () => {
  test("players on different servers see each other's commands, presence and images, in one order", async () => {
    const { firstServer, secondServer, magister, luca } = await startTwoServers();
    const allSeats = [magister.seat, luca.seat];
    await waitUntil(() => [magister.parts.online, luca.parts.online]).toEqual([allSeats, allSeats]);

    await luca.sendOrThrow({ type: "createCharacter", character: buildHero("Rogar") });
    // Sent immediately, before any notification can arrive.
    await magister.sendOrThrow({ type: "set", who: "Rogar", coins: 7 });
    const sendChatBurst = (device, name) =>
      [...Array(15).keys()].map((index) => device.sendOrThrow({ type: "say", text: `${name} ${index}` }));
    const secondDevice = await new Device(luca).connect(firstServer.port);
    const duplicateSends = [luca, secondDevice].map((device) =>
      device.sendOrThrow({ type: "say", text: "once" }, "same id"),
    );
    await Promise.all([...sendChatBurst(magister, "here"), ...sendChatBurst(luca, "there"), ...duplicateSends]);
    const listChatLines = ({ logTexts }) => logTexts.filter((line) => /here|once/.test(line));
    await waitUntil(() => [magister, luca].map((device) => listChatLines(device).length)).toEqual([31, 31]);
    expect(listChatLines(luca)).toEqual(listChatLines(magister));
    expect(luca.findFragment("sheet", "Rogar").coins).toBe(7);

    await magister.sendOrThrow({ type: "set", who: "Rogar", coins: 9 });
    await magister.sendOrThrow({ type: "undo" });
    await magister.sendOrThrow({ type: "say", text: "undone" });
    await waitUntil(() => luca.logTexts.at(-1)).toContain("undone");
    expect(luca.parts).toEqual((await new Device(luca).connect(secondServer.port)).parts);
    expect(luca.findFragment("sheet", "Rogar").coins).toBe(7);

    await magister.sendOrThrow({ type: "describeScene", grid: { width: 4, height: 4 } });
    const marker = { kind: "ping", at: { x: 1, y: 2 } };
    await luca.sendRequest({ type: "showMarker", marker });
    await waitUntil(() => magister.received).toContain(JSON.stringify({ type: "marker", seat: luca.seat, marker }));

    const body = await createSolidImage().png().toBuffer();
    const { id } = await (await fetchWithKey(secondServer.port, luca, "pictures", { method: "POST", body })).json();
    expect(Buffer.from(await (await fetchWithKey(firstServer.port, magister, `pictures/${id}`)).arrayBuffer())).toEqual(
      body,
    );

    secondDevice.socket.close();
    expect(await secondServer.stop()).toBe(0);
    await waitUntil(() => magister.parts.online).toEqual([magister.seat]);
  });

  test("moving, removing, archiving and deleting reach the other server, from a table or the command line", async () => {
    const { databaseUrl, secondServer, table, magister, luca } = await startTwoServers();
    const { key } = await magister.sendRequest({ type: "moveSeat", seat: luca.seat });
    await magister.sendOrThrow({ type: "say", text: "for the new phone" });
    await luca.closed;
    expect([luca.dismissed, luca.received.join()]).toEqual(["moved", expect.not.stringContaining("new phone")]);

    const movedDevice = await new Device({ key }).connect(secondServer.port);
    await magister.sendOrThrow({ type: "removeSeat", seat: luca.seat });
    await movedDevice.closed;
    expect(movedDevice.dismissed).toBe("removed");

    const databaseArgs = ["--database-url", databaseUrl];
    const copy = getCliJson("import", writeTempFile(getCliOutput("export", table, ...databaseArgs)), ...databaseArgs);
    const remoteMagister = await new Device(magister).connect(secondServer.port);
    getCliOutput("archive", table, ...databaseArgs);
    await Promise.all([magister.closed, remoteMagister.closed]);
    expect([magister.dismissed, remoteMagister.dismissed]).toEqual(["archived", "archived"]);

    const copyMagister = await new Device({ key: copy.link.split(/[#./=]/).at(-1) }).connect(secondServer.port);
    expect(copyMagister.logTexts.join()).toContain("for the new phone");
    getCliOutput("delete", copy.id, "--yes", ...databaseArgs);
    await copyMagister.closed;
    expect(copyMagister.dismissed).toBe("deleted");
  });

  test("continuous writes at one server do not starve a player at the other", async () => {
    const { magister, luca } = await startTwoServers();
    // A large state makes reloading much slower than a command.
    for (const name of "ABCD") await magister.sendOrThrow({ type: "addNpcs", character: buildHero(name), count: 50 });
    let isDone = false;
    async function sendContinuously() {
      while (!isDone) await magister.sendOrThrow({ type: "say", text: "And another thing" });
    }
    async function sendFiveMessages() {
      for (let count = 0; count < 5; count++) await luca.sendOrThrow({ type: "say", text: "But" });
      isDone = true;
    }
    await Promise.all([sendContinuously(), sendContinuously(), sendContinuously(), sendFiveMessages()]);
    expect(luca.logTexts.filter((line) => line.endsWith("But"))).toHaveLength(5);
  });

  test("a server that receives no notifications still gets every change", async () => {
    const databaseUrl = await createTestDatabase();
    const proxy = await startFaultProxy(databaseUrl);
    proxy.chooseFault = (sent) => (sent.includes("listen magister") ? "lost" : "passes");
    const { magister, luca } = await createSharedTable(
      ...(await Promise.all([startServerOn({ databaseUrl }), startServerOn(proxy)])),
    );
    await magister.sendOrThrow({ type: "say", text: "Can you hear me?" });
    await waitUntil(() => luca.logTexts.at(-1)).toContain("Can you hear me?");
    await magister.sendRequest({ type: "moveSeat", seat: luca.seat });
    await luca.closed;
    expect(luca.dismissed).toBe("moved");
  });

  test("when one server dies its players can reconnect to the other, and are offline until they do", async () => {
    const { databaseUrl, firstServer, secondServer, magister, luca } = await startTwoServers();
    await waitUntil(() => magister.parts.online).toHaveLength(2);
    await luca.sendOrThrow({ type: "say", text: "Before" }, "before");
    await secondServer.kill();
    // Simulates the expiry of the server's heartbeat.
    await runQuery(databaseUrl, "update servers set seen_at = seen_at - interval '1 minute'");
    await waitUntil(() => magister.parts.online).toEqual([magister.seat]);
    await luca.connect(firstServer.port);
    await luca.sendOrThrow({ type: "say", text: "Before" }, "before");
    await luca.sendOrThrow({ type: "say", text: "After" });
    expect((await magister.waitForSync()).logTexts.join().match(/Before|After/g)).toEqual(["Before", "After"]);
    expect(magister.parts.online).toHaveLength(2);
  });

  test("a deadline fires once when both servers have a timer for it", async () => {
    const databaseUrl = await createTestDatabase();
    const args = ["--database-url", databaseUrl];
    const servers = await Promise.all(
      [0, 2.1, 2.1].map((hours) => startTestServer({ args, clockOffsetMs: hours * HOUR_MS })),
    );
    const grant = await fetchJson(servers[0].port, "/api/tables", { game: "espresso-live", name: "Fair" });
    const desk = await new Device(grant).connect(servers[0].port);
    const zoe = { name: "Zoë", corpus: 3, celeritas: 2, animus: 5 };
    await desk.sendOrThrow({ type: "importRoster", rows: [{ player: "Giulia", character: zoe, notes: [] }] });
    await desk.sendOrThrow({ type: "setOptions", options: { recoveryMinutes: 60 } });
    await desk.sendOrThrow({ type: "timeIn" });
    await desk.sendOrThrow({ type: "adjust", who: "Zoë", mana: 0 });
    const countEntries = async () => (await runQuery(databaseUrl, "select count(*) from entries"))[0].count;
    const before = await countEntries();

    const laterDevices = await Promise.all(servers.slice(1).map(({ port }) => new Device(grant).connect(port)));
    const getManaSpent = ({ parts }) =>
      Object.entries(parts).find(([key]) => key.startsWith("character/"))[1].condition.manaSpent;
    await waitUntil(() => [desk, ...laterDevices].map(getManaSpent)).toEqual([1, 1, 1]);
    await Promise.all(servers.map((server) => server.stop()));
    expect(await countEntries()).toBe(before + 2);
  });

  test("no error output contains the database password", async () => {
    const url = (await createTestDatabase()).replace(/:\w+@/, ":xyzzy@");
    const errorMessages = [
      getCliError("serve", "--port", "0", "--database-url", url),
      getCliError("tables", "--database-url", url.replace("xyzzy", "xyzzy#")),
      getCliError("tables", `--database-uri=${url}`),
      getCliError("tables", "--data", url),
    ];
    expect(errorMessages).toEqual([
      expect.stringContaining("password authentication failed"),
      expect.stringContaining("%23"),
      expect.stringContaining("--database-uri"),
      expect.stringContaining("use --database-url"),
    ]);
    expect(errorMessages.join()).not.toContain("xyzzy");
  });
});
