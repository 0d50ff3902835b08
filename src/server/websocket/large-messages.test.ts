import { once } from "node:events";
import { inflateSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { Device, fetchJson } from "../../../test/support/device.ts";
import { startSlowLink } from "../../../test/support/slow-link.ts";
import { connectToTable } from "../../client/connection/table-client.ts";
import { seededDice } from "../../dice/sources.ts";
import { createLargestGrid } from "../../map/testing/largest-grid.ts";
import { createTestDirectory } from "../../storage/testing/test-store.ts";
import { startServer } from "../index.ts";
import { getRefusalText } from "../testing/message-recorder.ts";
import { MessageSender } from "./large-messages.ts";

async function startTable() {
  const server = await startServer({ data: createTestDirectory(), host: "127.0.0.1", port: 0 });
  onTestFinished(server.close);
  const { port } = server;
  const magister = await new Device(await fetchJson(port, "/api/tables", { game: "espresso", name: "Quay" })).connect(
    port,
  );
  return { port, magister };
}

/** Fills the Magister's view with `count` handouts of 10,000 characters, which compress about as well as prose. */
async function addHandouts(magister, count) {
  const dice = seededDice(1);
  const words = Array.from({ length: 200 }, () => dice(36 ** 6).toString(36));
  const createText = () => Array.from({ length: 1420 }, () => words[dice(words.length) - 1]).join(" ");
  for (let index = 0; index < count; index++)
    await magister.sendOrThrow({ type: "writeHandout", name: `Page ${index}`, text: createText() });
}

/** Makes every interval, and so both ends' heartbeats, `SPEEDUP` times as frequent. Links are sped up to match. */
const SPEEDUP = 5;
/** A pong is then due in 600 ms, and on a loaded machine the process that holds both ends can stall for longer. */
const HEARTBEAT_TEST_OPTIONS = { timeout: 40_000, retry: 3 };
function speedUpHeartbeats() {
  const { setInterval } = globalThis;
  vi.stubGlobal("setInterval", (callback, delayMs) => setInterval(callback, delayMs / SPEEDUP));
  onTestFinished(() => void vi.unstubAllGlobals());
}

/**
 * Connects the web app's client, with the globals that it needs stubbed. `states` records each change of connection
 * state.
 */
function connectClient(port, key) {
  vi.stubGlobal("location", { origin: `http://127.0.0.1:${port}` });
  vi.stubGlobal("document", Object.assign(new EventTarget(), { querySelector: () => null }));
  const client = connectToTable(key, () => {});
  onTestFinished(() => client.close());
  const states = ["connecting"];
  client.state.subscribe(
    () => states.at(-1) === client.state.get().connection || states.push(client.state.get().connection),
  );
  const waitUntilOnline = () => expect.poll(() => states, { timeout: 25_000 }).toContain("online");
  return { client, states, waitUntilOnline };
}

test(
  "a first view of 1.8 MB crosses a link of 80 KB/s on the first connection, compressed or not",
  HEARTBEAT_TEST_OPTIONS,
  async () => {
    speedUpHeartbeats();
    const { port, magister } = await startTable();
    await addHandouts(magister, 180);
    const link = await startSlowLink(port, 80_000 * SPEEDUP);

    const { client, states, waitUntilOnline } = connectClient(link.port, magister.key);
    // A client that does not request compression takes more than two server heartbeats.
    const program = new Device(magister);
    const programWelcomed = program.connect(link.port);
    await waitUntilOnline();
    expect(program.received).toEqual([]);
    await programWelcomed;
    expect(program.received[0].length).toBeGreaterThan(1_800_000);
    expect(await Promise.race([program.sendRequest({ type: "ping" }), program.closed])).toBeGreaterThan(1e12);
    expect(states).toEqual(["connecting", "online"]);
    expect(client.state.get().fragments).toEqual(program.parts);
  },
);

test(
  "a large command and its update survive both heartbeat timeouts, and a dead link is still detected",
  HEARTBEAT_TEST_OPTIONS,
  async () => {
    speedUpHeartbeats();
    const { port, magister } = await startTable();
    const link = await startSlowLink(port, 10_000 * SPEEDUP);
    const { client, states, waitUntilOnline } = connectClient(link.port, magister.key);
    await waitUntilOnline();
    const dice = seededDice(2);
    const text = Array.from({ length: 60_000 }, () => String.fromCodePoint(0x4e00 + dice(20_000))).join("");
    expect(await client.send({ type: "writeJournal", text })).toBeNull();
    expect([client.state.get().fragments["journal/magister"].text === text, states]).toEqual([
      true,
      ["connecting", "online"],
    ]);
    link.bytesPerSecond = 1;
    await expect.poll(() => states, { timeout: 12_000 / SPEEDUP }).toEqual(["connecting", "online", "offline"]);
  },
);

test("later messages and the close wait for the compression of a large message", async () => {
  const frames = [];
  const closed = Promise.withResolvers();
  const socket = { bufferedAmount: 0, send: (data) => frames.push(data), ping() {}, close: closed.resolve };
  const sender = Object.assign(new MessageSender(socket, socket.send), { isCompressing: true });
  const [longText, shortText] = ["a".repeat(3_000_000), "b".repeat(20_000)];
  for (const text of ["first", longText, "second", shortText, "third"]) sender.send(text);
  sender.close(1008);
  expect([frames, sender.backlog]).toEqual([["first"], 3_020_011]);
  expect(await closed.promise).toBe(1008);
  const texts = frames.map((frame) => (typeof frame === "string" ? frame : inflateSync(frame).length));
  expect([texts, sender.backlog]).toEqual([["first", 3_000_000, "", "second", 20_000, "", "third"], 0]);
});

test("a small message is one text frame, with no extension, on a socket that requests compression", async () => {
  const { port, magister } = await startTable();
  // With no default pack, the welcome is small too.
  await magister.sendOrThrow({ type: "describeWorld", name: "Empty" });
  const phone = await new Device(magister).connect(port, { compression: "deflate" });
  const onPing = vi.fn();
  phone.socket.on("ping", onPing);
  await phone.sendOrThrow({ type: "say", text: "x".repeat(2000) });
  expect([phone.socket.extensions, onPing.mock.calls, phone.logTexts.at(-1)]).toEqual([
    "",
    [],
    expect.stringMatching(/x$/),
  ]);
});

test("a message of 2,049 KB is refused with the limit, and one too large to read closes its socket with it", async () => {
  onTestFinished(() => void vi.unstubAllGlobals());
  const { port, magister } = await startTable();
  const createChat = (kilobytes) => ({ type: "say", text: "x".repeat(kilobytes * 1024) });
  expect(getRefusalText(await magister.send(createChat(2049)))).toMatch(/2048 KB/);
  expect(getRefusalText(await connectClient(port, magister.key).client.send(createChat(2049)))).toMatch(/2048 KB/);
  await magister.sendOrThrow({ type: "say", text: "Still connected" });

  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`);
  socket.on("open", () => socket.send(JSON.stringify({ type: "hello", key: "x".repeat(257 * 1024) })));
  expect(getRefusalText(JSON.parse((await once(socket, "message"))[0]))).toMatch(/256 KB/);

  void magister.send(createChat(5000));
  const [code, closeReason] = await once(magister.socket, "close");
  expect([code, `${closeReason}`]).toEqual([1009, "Message exceeds the limit of 2048 KB"]);
  expect(getRefusalText(JSON.parse(magister.received.at(-1)))).toMatch(/2048 KB/);
});

test("a scene with the largest grid fits in one command", async () => {
  const { magister } = await startTable();
  await magister.sendOrThrow({ type: "describeScene", name: "Labyrinth", grid: createLargestGrid("門") });
});
