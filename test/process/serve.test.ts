import { spawn, spawnSync } from "node:child_process";
import { createPrivateKey } from "node:crypto";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "selfsigned";
import { renderUnicodeCompact } from "uqr";
import { expect, onTestFinished, test } from "vitest";
import { getDatabasePath } from "../../src/storage/sqlite/database-file.ts";
import { createTestDirectory, executeSqlite } from "../../src/storage/testing/test-store.ts";
import { getCliError, writeTempFile } from "../support/command-line.ts";
import { Device, fetchJson, startServerWithTable, startTestServer } from "../support/device.ts";
import { CLI_PATH, getCleanEnv, spawnServer } from "../support/server-process.ts";

const getServeError = (data, port = 0) =>
  getCliError("serve", "--host", "127.0.0.1", "--port", `${port}`, "--data", data);

test("serves the app and /healthz, and exits with 0 on SIGTERM while devices are connected", async () => {
  const { server } = await startServerWithTable("Luca");
  const statuses = ["/healthz", "/join/BCDFGH"].map(
    async (path) => (await fetch(`http://127.0.0.1:${server.port}${path}`)).status,
  );
  expect(await Promise.all(statuses)).toEqual([200, 200]);
  expect(await server.stop()).toBe(0);
  expect(JSON.parse(server.getOutput())).toEqual({
    local: `http://127.0.0.1:${server.port}`,
    addresses: [],
    data: server.data,
    ownerLink: expect.stringMatching(/^http:\/\/127.0.0.1:\d+\/#owner=[\w-]{22}$/),
  });
});

test("npm start forwards its arguments and SIGTERM, and leaves no orphan server", async () => {
  const data = createTestDirectory();
  const server = await spawnServer("npm", [
    "start",
    "--",
    "--port",
    "0",
    "--host",
    "127.0.0.1",
    "--data",
    data,
    "--json",
  ]);
  expect([server.data, await server.stop()]).toEqual([data, 0]);
  await expect(fetchJson(server.port, "/healthz")).rejects.toThrow();
});

test.each(["20.20.0", "26.2.0"])("npm start on Node %s reports the required version", (version) => {
  const override = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  const { status, stderr } = spawnSync(process.execPath, ["--import", override, "scripts/ready.js"], {
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining(`needs Node 26.15 or later, and this is Node ${version}.`),
  ]);
});

test("reads flags from environment variables, prefers a flag, and sends the public URL to clients", async () => {
  const data = createTestDirectory();
  const env = {
    MAGISTER_HOST: "127.0.0.1",
    MAGISTER_PORT: "0",
    MAGISTER_DATA: "/overruled",
    MAGISTER_PUBLIC_URL: "https://play.example.org/",
  };
  const server = await spawnServer(process.execPath, [CLI_PATH, "--json", "--data", data], env);
  onTestFinished(server.kill);
  expect(server.port).not.toBe(4747);
  expect(JSON.parse(server.getOutput())).toEqual({
    local: `http://127.0.0.1:${server.port}`,
    addresses: ["https://play.example.org"],
    data,
    ownerLink: expect.stringContaining("https://play.example.org/#owner="),
  });
  const device = await new Device(
    await fetchJson(server.port, "/api/tables", { game: "espresso", demo: true }),
  ).connect(server.port);
  expect(JSON.parse(device.received[0]).address).toBe("https://play.example.org");
});

test("prints the URL, a QR code and the data directory", async () => {
  const [data, address] = [createTestDirectory(), "https://play.example.org"];
  const flags = ["--host", "127.0.0.1", "--port", "0", "--data", data, "--public-url", address];
  const child = spawn(process.execPath, [CLI_PATH, ...flags], { env: getCleanEnv() });
  onTestFinished(() => void child.kill("SIGKILL"));
  const banner = `${await once(child.stdout, "data")}`;
  expect(banner).toMatch(/On this machine +http:\/\/127\.0\.0\.1:\d+/);
  for (const expected of [renderUnicodeCompact(address, { border: 2 }), address, data])
    expect(banner).toContain(expected);
});

test("a port in use is reported in one line", async () => {
  const { port } = await startTestServer();
  expect(getServeError(createTestDirectory(), port)).toContain(`Port ${port} is in use`);
});

test("an unwritable data directory is reported in one line", () => {
  const directories = [
    writeTempFile(""),
    join(writeTempFile(""), "data"),
    ...(existsSync("/proc/self") ? ["/proc/magister/data"] : []),
  ];
  for (const directory of directories) expect(getServeError(directory)).toContain(`Cannot keep data in ${directory}`);
});

test("an unusable certificate or key is reported in one line, with its cause", async () => {
  const [pair, otherPair] = await Promise.all([1, 2].map(() => generate(undefined, { keyType: "ec" })));
  const pem = { type: "pkcs8", format: "pem", cipher: "aes-128-cbc", passphrase: "secret" } as const;
  const [cert, key, otherKey, encryptedKey] = [
    pair.cert,
    pair.private,
    otherPair.private,
    createPrivateKey(pair.private).export(pem),
  ].map(writeTempFile);
  const getTlsError = (...flags) => getCliError("serve", "--host", "127.0.0.1", "--tls-cert", ...flags);
  expect(getTlsError(cert)).toContain("go together");
  expect(getTlsError(key, "--tls-key", cert)).toContain(`its key in PEM: ${key} holds no PEM certificate`);
  expect(getTlsError(cert, "--tls-key", cert)).toContain(`${cert} holds no PEM private key`);
  expect(getTlsError(cert, "--tls-key", otherKey)).toContain("belongs to another certificate");
  expect(getTlsError(cert, "--tls-key", encryptedKey)).toContain("has a passphrase");
});

test("a newer or damaged database is reported in one line", async () => {
  const { data, stop } = await startTestServer();
  await stop();
  executeSqlite(data, "insert into kysely_migration values ('999 the future', '2999-01-01T00:00:00.000Z')");
  expect(getServeError(data)).toContain("A newer version of Magister");
  const damagedDirectory = createTestDirectory();
  writeFileSync(getDatabasePath(damagedDirectory), "not a database ".repeat(100));
  for (const message of [getServeError(damagedDirectory), getCliError("tables", "--data", damagedDirectory)])
    expect(message).toContain("is damaged");
});
