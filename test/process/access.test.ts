import { readdirSync, readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, test } from "vitest";
import { buildHero, getRefusalText } from "../../src/server/testing/message-recorder.ts";
import { Device, fetchJson, startServerWithTable } from "../support/device.ts";

test("keys appear in neither the database, the server's output nor any message", async () => {
  const { server, magister, players } = await startServerWithTable("Luca");
  const stored = readdirSync(server.data)
    .map((file) => readFileSync(joinPath(server.data, file), "latin1"))
    .join();
  const allOutput = [stored, server.getOutput(), magister.received, players[0].received].join();
  expect(stored).toContain("Luca");
  for (const { key } of [magister, ...players]) {
    expect(key).toMatch(/^[\w-]{43}$/);
    expect(allOutput).not.toContain(key);
  }
});

test("an invalid key receives only the unknownKey dismissal", async () => {
  const { server } = await startServerWithTable();
  const stranger = await new Device({ key: "wrong" }).connect(server.port);
  await stranger.closed;
  expect(stranger.received).toEqual(['{"type":"dismissed","reason":"unknownKey"}']);
});

test("rejects a duplicate name, in any letter case or concurrently", async () => {
  const { magister, players, join } = await startServerWithTable("Niccolò");
  for (const name of [" NICCOLÒ ", "Niccolo\u0300", "magister"])
    expect(getRefusalText(await join(name))).toMatch(/already called/);
  const concurrentJoins = await Promise.all([join("Marta"), join("Marta")]);
  expect(concurrentJoins.map(({ status }) => status).sort()).toEqual([200, 400]);
  expect(Object.values((await magister.waitForSync()).parts.people).sort()).toEqual(["Marta", "Niccolò"]);
  expect((await players[0].waitForSync()).dismissed).toBeUndefined();
});

test("round-trips names in any script, and rejects invalid ones with a reason", async () => {
  const names = ["Niccolò D'Amico", "李明", "=1+1", "<b>Bo</b>", "__proto__"];
  const { server, magister, players, join } = await startServerWithTable(...names);
  for (const name of ["", "x".repeat(61), "a\u001b[2J", 7, null])
    expect(getRefusalText(await join(name))).toMatch(/^(The )?name /);
  expect((await join("half a pair \ud83d")).status).toBeLessThan(500);
  await magister.connect(server.port);
  expect(players.map(({ seat }) => magister.parts.people[seat])).toEqual(names);
});

test("a locked table rejects new players, and lets existing ones reconnect", async () => {
  const {
    server,
    magister,
    players: [luca],
    join,
  } = await startServerWithTable("Luca");
  expect(getRefusalText(await luca.send({ type: "configure", locked: true }))).toMatch(/Only the person/);
  await magister.sendOrThrow({ type: "configure", locked: true });
  for (const name of ["Marta", "Luca"]) expect(getRefusalText(await join(name))).toMatch(/is locked/);
  expect((await luca.connect(server.port)).dismissed).toBeUndefined();
  await magister.sendOrThrow({ type: "configure", locked: false });
  expect((await join("Marta")).status).toBe(200);
});

test("a removed seat is dismissed immediately and cannot reconnect", async () => {
  const {
    server,
    magister,
    players: [luca],
  } = await startServerWithTable("Luca");
  await magister.sendOrThrow({ type: "removeSeat", seat: luca.seat });
  await luca.closed;
  expect([luca.dismissed, magister.parts.online]).toEqual(["removed", ["magister"]]);
  expect((await luca.connect(server.port)).dismissed).toBe("unknownKey");
});

test("only the Magister can move a seat: the new device gets its character, and the old one is dismissed", async () => {
  const {
    server,
    magister,
    players: [luca, marta],
  } = await startServerWithTable("Luca", "Marta");
  await luca.sendOrThrow({ type: "createCharacter", character: buildHero("Rogar") });
  const moveRequest = { type: "moveSeat", seat: luca.seat };
  expect(getRefusalText(await marta.sendRequest(moveRequest))).toMatch(/Only the person/);
  expect(getRefusalText(await magister.sendRequest({ ...moveRequest, seat: "magister" }))).toMatch(
    /Nobody at this table/,
  );
  const phone = await new Device(await magister.sendRequest(moveRequest)).connect(server.port);
  await luca.closed;
  expect([luca.dismissed, phone.findFragment("sheet", "Rogar").seat]).toEqual(["moved", luca.seat]);
  expect((await luca.connect(server.port)).dismissed).toBe("unknownKey");
});

test("200 players can join from one address, while invalid codes are limited to 20", async () => {
  const { server, magister, join } = await startServerWithTable();
  const collectStatuses = async (count, sendRequest) =>
    (await Promise.all(Array.from({ length: count }, (_, index) => sendRequest(index)))).map(({ status }) => status);
  const lookUpCode = (code) => fetchJson(server.port, `/api/codes/${code}`);
  expect(await collectStatuses(200, (index) => join(`Player ${index}`))).toEqual(Array(200).fill(200));
  expect(await lookUpCode(magister.code.toLowerCase().replace(/.../, "$&-"))).toMatchObject({
    status: 200,
    name: "Quay",
  });
  expect((await collectStatuses(40, (index) => lookUpCode(`A${index}`))).sort()).toEqual([
    ...Array(20).fill(404),
    ...Array(20).fill(429),
  ]);
  // Otherwise the differing response would reveal the valid code.
  expect((await lookUpCode(magister.code)).status).toBe(429);
});
