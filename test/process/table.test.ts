import { expect, test } from "vitest";
import { buildHero, getRefusalText } from "../../src/server/testing/message-recorder.ts";
import { fetchJson, startServerWithTable, startTestServer } from "../support/device.ts";

const omitPresence = ({ parts: { online: _online, ...parts }, log }) => structuredClone({ parts, log });

test("concurrent commands from four players, including a duplicate, each apply once", async () => {
  const { magister, players } = await startServerWithTable("A", "B", "C", "D");
  for (const [index, player] of players.entries())
    await player.sendOrThrow({ type: "createCharacter", character: buildHero(`Hero ${index}`) });
  const before = (await magister.waitForSync()).log.length;
  const buyCap = (index) =>
    players[index].send({ type: "buy", who: `Hero ${index}`, item: { name: "Cap", armour: 1 } }, "buy");
  expect(await Promise.all([0, 1, 2, 3, 2].map(buyCap))).toEqual(Array(5).fill(null));
  expect((await magister.waitForSync()).log.length).toBe(before + 4);
  expect([0, 1, 2, 3].map((index) => magister.findFragment("sheet", `Hero ${index}`).items.length)).toEqual([
    1, 1, 1, 1,
  ]);
});

test("after SIGKILL, each view has the same seat, turn and last roll, and a retry does not reroll", async () => {
  const {
    server,
    magister,
    players: [luca],
  } = await startServerWithTable("Luca");
  await luca.sendOrThrow({ type: "createCharacter", character: buildHero("Rogar", 4) });
  await magister.sendOrThrow({ type: "addNpcs", character: buildHero("Guard", 1), hidden: false });
  await magister.sendOrThrow({ type: "startFight" });
  const rollCommand = { type: "test", who: "Rogar", attitude: "corpus" };
  await luca.sendOrThrow(rollCommand, "roll");
  const before = [await magister.waitForSync(), luca].map(omitPresence);
  expect(luca.log.at(-1).lines[0].dice).toHaveLength(1);
  expect(luca.parts.scene.fight.turn).toBe(luca.findFragment("sheet", "Rogar").id);

  await server.kill();
  const { port } = await startTestServer({ data: server.data });
  await luca.connect(port);
  await luca.sendOrThrow(rollCommand, "roll");
  expect([await magister.connect(port), luca].map(omitPresence)).toEqual(before);
  expect(magister.parts.table.players).toEqual([luca.seat]);
});

test("a kill during a burst loses no acknowledged command, and retries apply the rest", async () => {
  const { server, magister } = await startServerWithTable();
  const sendChat = (index) => magister.send({ type: "say", text: `${index}` }, `say ${index}`);
  const indices = Array.from({ length: 40 }, (_, index) => index);
  const expectedLines = indices.map((index) => `Magister: ${index}`);
  await Promise.all(indices.slice(0, 20).map(sendChat));
  for (const index of indices.slice(20))
    magister.socket.send(
      JSON.stringify({ type: "command", id: `say ${index}`, command: { type: "say", text: `${index}` } }),
    );
  await server.kill();
  await magister.connect((await startTestServer({ data: server.data })).port);
  expect(magister.logTexts.slice(0, 20)).toEqual(expectedLines.slice(0, 20));
  await Promise.all(indices.map(sendChat));
  expect(magister.logTexts).toEqual(expectedLines);
});

test("a device that was disconnected during a reveal receives it on reconnect", async () => {
  const {
    server,
    magister,
    players: [luca],
  } = await startServerWithTable("Luca");
  await magister.sendOrThrow({ type: "addThing", name: "A torn tally" });
  luca.socket.terminate();
  await expect.poll(() => magister.parts.online).toEqual(["magister"]);
  await magister.sendOrThrow({ type: "revealThing", thing: "A torn tally" });
  expect(luca.findFragment("thing", "A torn tally")).toBeUndefined();
  expect((await luca.connect(server.port)).findFragment("thing", "A torn tally")).toBeDefined();
});

test("concurrent background and damage commands both apply", async () => {
  const {
    magister,
    players: [luca],
  } = await startServerWithTable("Luca");
  await luca.sendOrThrow({ type: "createCharacter", character: buildHero("Rogar") });
  const background = "Born at sea. ".repeat(500);
  await Promise.all([
    luca.sendOrThrow({ type: "writeBackground", who: "Rogar", background }),
    magister.sendOrThrow({ type: "damage", who: "Rogar", amount: 3 }),
  ]);
  const { id, hitPoints } = (await luca.waitForSync()).findFragment("sheet", "Rogar");
  expect([hitPoints, luca.parts[`background/${id}`]]).toEqual([7, background]);
});

test("a malformed message is refused with a reason, changes nothing, and leaves the connection open", async () => {
  const {
    server,
    magister,
    players: [luca],
  } = await startServerWithTable("Luca");
  const before = omitPresence(await magister.waitForSync());
  const deepJson = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
  const results = [];
  for (const text of [
    "",
    "{",
    "null",
    "7",
    "[]",
    deepJson,
    Buffer.from([255, 0]),
    '{"type":"ping"}',
    '{"type":"hello","key":""}',
  ])
    results.push(await luca.sendRaw(text));
  results.push(
    await luca.sendRaw(`{"type":"command","id":"deep","command":{"type":"say","text":${deepJson}}}`, "deep"),
  );
  const requests = [
    { type: "command" },
    { type: "older" },
    { type: "preview", commands: 1 },
    { type: "command", command: {}, dice: [1.5] },
  ];
  for (const request of requests) results.push(await luca.sendRequest(request));
  const commands = [
    null,
    "say",
    {},
    { type: "constructor" },
    { type: { toString: 1 } },
    { type: "say", text: "a", as: "magister" },
    { type: "startFight" },
  ];
  for (const command of commands) results.push(await luca.send(command));
  results.push(...(await luca.sendRequest({ type: "preview", commands })));

  for (const result of results) expect(getRefusalText(result)).toMatch(/^(?!Something went wrong).+\.$/);
  expect(omitPresence(await magister.connect(server.port))).toEqual(before);
  expect(server.getOutput().trim().split("\n")).toHaveLength(1);
});

test("a message far over the limit closes only its own connection", async () => {
  const {
    magister,
    players: [luca],
  } = await startServerWithTable("Luca");
  luca.socket.send("x".repeat(4_000_000));
  expect(await luca.closed).toBe(1009);
  expect(await magister.send({ type: "say", text: "Still here" })).toBeNull();
});

test("a malformed HTTP request is refused with a reason", async () => {
  const { port } = await startTestServer();
  for (const body of [null, [], { game: "chess", name: "Quay" }, { game: "espresso", name: "x".repeat(300_000) }]) {
    const result = await fetchJson(port, "/api/tables", body);
    expect([`${result.status}`, getRefusalText(result)]).toEqual([expect.stringMatching(/^4/), expect.any(String)]);
  }
});
