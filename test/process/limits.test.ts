import { expect, test } from "vitest";
import { updateStoredEntries } from "../../src/storage/testing/test-store.ts";
import { getCliError } from "../support/command-line.ts";
import { Device, fetchJson, fetchWithKey, startTestServer } from "../support/device.ts";

const parseLogLines = (server) =>
  server
    .getOutput()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ level }) => level);

test("drops a device with a few megabytes of unread data, without affecting the others", async () => {
  const server = await startTestServer({ args: ["--log-level", "warn"] });
  const { port } = server;
  const magister = await new Device(await fetchJson(port, "/api/tables", { game: "arc", name: "Quay" })).connect(port);
  const luca = await new Device(await fetchJson(port, `/api/codes/${magister.code}/seats`, { name: "Luca" })).connect(
    port,
  );
  await magister.waitForSync();
  luca.socket.pause();
  // It keeps sending pongs, so that only the backlog limit can drop it.
  const chatCommand = { type: "say", text: "x".repeat(2000) };
  for (let round = 0; round < 300 && magister.parts.online.length > 1; round++) {
    luca.socket.pong();
    await Promise.all(Array.from({ length: 100 }, () => magister.sendOrThrow(chatCommand)));
  }
  await expect.poll(() => parseLogLines(server)).toMatchObject([{ msg: "dropped", guard: "unreadBytes" }]);
  expect(parseLogLines(server)[0].unread).toBeLessThan(5 * 2 ** 20);
  expect(magister.parts.online).toEqual(["magister"]);

  await magister.sendOrThrow({ type: "say", text: "Welcome back" });
  expect((await new Device(luca).connect(port)).logTexts.at(-1)).toContain("Welcome back");
});

test("the log is JSON lines with no key, code, name or chat text, even at debug level and on errors", async () => {
  const owner = { key: "hunter2hunter2" };
  const server = await startTestServer({ args: ["--log-level", "debug", "--owner-key", owner.key, "--trust-proxy"] });
  const { port } = server;
  const buildPost = (body) => ({ method: "POST", headers: { "content-type": "application/json" }, body });
  const grant = await (await fetchWithKey(port, owner, "tables", buildPost('{"game":"arc","name":"Xyzzy"}'))).json();
  const magister = await new Device(grant).connect(port);
  const { code } = magister;
  const luca = await new Device(await fetchJson(port, `/api/codes/${code}/seats`, { name: "Xyzzy" })).connect(port);
  await luca.sendOrThrow({ type: "say", text: "xyzzy" });
  const { pass } = await fetchJson(port, `/api/codes/${code}`);

  await fetchWithKey(port, { key: "xyzzy" }, "tables", buildPost("{}"));
  await fetchWithKey(port, magister, "log/search", buildPost('{"query": xyzzy}'));
  for (const path of [`../join/${code}`, `codes/${code}%`, `tables/a/sheets/${code}`, `nothing?key=${luca.key}`])
    await fetchWithKey(port, luca, path, {
      headers: { referer: `http://127.0.0.1/join/${code}`, "magister-pass": pass },
    });
  await new Device({ key: "xyzzy" }).connect(port);
  luca.socket.send("xyzzy".repeat(800_000));
  await luca.closed;
  // The JSON parser's error message quotes its input.
  updateStoredEntries(server.data, "body = 'xyzzy'");
  expect((await fetchWithKey(port, magister, "log/search", buildPost('{"query":"xyzzy"}'))).status).toBe(500);
  await server.stop();

  const lines = parseLogLines(server);
  const responseLine = {
    level: "info",
    req: { method: "GET", route: "/api/codes/:code", address: "127.0.0.1" },
    status: 200,
  };
  for (const expectedLine of [
    responseLine,
    { level: "warn", guard: "owner" },
    { err: expect.objectContaining({ type: "SyntaxError" }) },
  ])
    expect(lines).toContainEqual(
      expect.objectContaining({ ...expectedLine, time: expect.stringMatching(/^\d{4}-.*Z$/) }),
    );
  for (const secret of [owner.key, magister.key, luca.key, code, pass, "xyzzy"])
    expect(server.getOutput().toLowerCase()).not.toContain(secret.toLowerCase());
});

test("an invalid setting is reported in one line, without echoing a key", () => {
  const [proxy, key] = [getCliError("serve", "--trust-proxy", "true"), getCliError("serve", "--owner-key", "hunter2")];
  expect(proxy).toMatch(/Give the proxy’s address/);
  expect(key).toMatch(/^(?!.*hunter2).*at least 12 characters/);
});
