import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "selfsigned";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, inject, test, vi } from "vitest";
import { findFreePort } from "../../../test/support/free-port.ts";
import { startCluster } from "../../../test/support/postgres-cluster.ts";
import { openStore } from "../open.ts";
import { startFaultProxy } from "../testing/fault-proxy.ts";
import { createStoreWithTables } from "../testing/fixtures.ts";
import { runQuery } from "../testing/postgres-database.ts";
import { createTempDirectory } from "../testing/temp-directory.ts";
import { createTestDatabase, createTestDirectory, hasPostgres } from "../testing/test-store.ts";

const SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
const TRANSPORT_QUERY = "select case when ssl then 'tls' else 'plain' end transport from pg_stat_ssl";
const OWN_TRANSPORT_QUERY = `${TRANSPORT_QUERY} where pid = pg_backend_pid()`;
const HOST_RULES = `local all all trust
hostssl tls_only all 127.0.0.1/32 password
hostnossl plain_only all 127.0.0.1/32 password
hostssl certificate_only all 127.0.0.1/32 cert
host either all 127.0.0.1/32 password`;

function createCertificate(commonName, issuer = undefined) {
  return generate([{ name: "commonName", value: commonName }], {
    keyType: "ec",
    algorithm: "sha256",
    ca: issuer && { key: issuer.private, cert: issuer.cert },
    extensions: [{ name: "basicConstraints", cA: !issuer }],
  });
}

describe.skipIf(!hasPostgres)("on PostgreSQL with TLS, whose certificate names localhost", () => {
  let [cluster, port, root, directory] = [];
  const getPath = (name) => join(directory, name);
  const buildUrl = (database, parameters = {}, host = "localhost") =>
    `${cluster.url.split("@")[0]}@${host}:${port}/${database}?${new URLSearchParams(parameters)}`;

  const getTransport = (url) =>
    runQuery(url, OWN_TRANSPORT_QUERY).then(
      ([{ transport }]) => transport,
      () => "refused",
    );

  function getPsqlTransport(url) {
    const flags = ["--no-psqlrc", "--no-password", "-At", "-c", OWN_TRANSPORT_QUERY, url];
    const { status, stdout } = spawnSync(join(inject("postgres").programs, "psql"), flags, { encoding: "utf8" });
    return status === 2 ? "refused" : stdout.trim();
  }

  const getRefusal = (databaseUrl) => openStore({ databaseUrl }).catch(({ cause }) => cause.message);

  beforeAll(async () => {
    [directory, port, root] = [createTempDirectory(), await findFreePort(), await createCertificate("Test root")];
    const [server, client] = [await createCertificate("localhost", root), await createCertificate("magister", root)];
    const otherRoot = await createCertificate("Other root");
    const clientFiles = { root: root.cert, other: otherRoot.cert, cert: client.cert, key: client.private };
    for (const [name, content] of Object.entries(clientFiles)) writeFileSync(getPath(name), content, { mode: 0o600 });
    const files = {
      "server.crt": server.cert,
      "server.key": server.private,
      "root.crt": root.cert,
      "pg_hba.conf": HOST_RULES,
      "postgresql.auto.conf": "ssl = on\nssl_ca_file = 'root.crt'",
    };
    cluster = await startCluster(inject("postgres").programs, { tcpPort: port, files });
    for (const name of ["tls_only", "plain_only", "certificate_only", "either"])
      await runQuery(cluster.url, `create database ${name}`);
  }, 60_000);

  afterAll(async () => {
    await cluster.remove();
    rmSync(directory, { recursive: true });
  });

  beforeEach(() => {
    vi.stubEnv("HOME", createTestDirectory());
    for (const name of Object.keys(process.env)) if (name.startsWith("PGSSL")) vi.stubEnv(name, undefined);
  });
  afterEach(() => vi.unstubAllEnvs());

  // The expected transports are for no sslmode, and then for each of SSL_MODES.
  test.each([
    ["either", "root", "localhost", "tls plain plain tls tls tls tls"],
    ["either", "root", "127.0.0.1", "tls plain plain tls tls tls refused"],
    ["either", "other", "localhost", "plain plain plain plain refused refused refused"],
    ["either", "no", "localhost", "tls plain plain tls tls refused refused"],
    ["tls_only", "no", "localhost", "tls refused tls tls tls refused refused"],
    ["plain_only", "root", "localhost", "plain plain plain plain refused refused refused"],
  ])(
    "database %s, with %s certificate, at %s: each mode connects as psql does",
    async (database, file, host, expected) => {
      const rootParameter = file === "no" ? {} : { sslrootcert: getPath(file) };
      const modeParameters = [{}, ...SSL_MODES.map((sslmode) => ({ sslmode }))];
      const urls = modeParameters.map((mode) => buildUrl(database, { ...mode, ...rootParameter }, host));
      expect((await Promise.all(urls.map(getTransport))).join(" ")).toBe(expected);
      expect(urls.map(getPsqlTransport).join(" ")).toBe(expected);
    },
  );

  test("the environment and ~/.postgresql supply parameters that the URL omits", async () => {
    async function expectTransport(parameters, expected) {
      const url = buildUrl("either", parameters);
      expect([await getTransport(url), getPsqlTransport(url)]).toEqual([expected, expected]);
    }
    vi.stubEnv("PGSSLMODE", "disable");
    await expectTransport({}, "plain");
    await expectTransport({ sslmode: "require" }, "tls");
    await expectTransport({ ssl: "true" }, "tls");

    vi.stubEnv("PGSSLMODE", "verify-full");
    await expectTransport({}, "refused");
    mkdirSync(join(process.env.HOME, ".postgresql"));
    writeFileSync(join(process.env.HOME, ".postgresql", "root.crt"), root.cert);
    await expectTransport({}, "tls");
    vi.stubEnv("PGSSLROOTCERT", getPath("other"));
    await expectTransport({}, "refused");
  });

  test("an unknown issuer and a missing password are reported with their remedy", async () => {
    vi.stubEnv("PGPASSWORD", undefined);
    expect(await getRefusal(buildUrl("either", { sslmode: "verify-full" }))).toMatch(/as sslrootcert$/);
    const url = Object.assign(new URL(buildUrl("either")), { password: "" });
    expect(await getRefusal(url.href)).toContain("it needs a password");
  });

  test("a client certificate is presented", async () => {
    const urls = [{}, { sslcert: getPath("cert"), sslkey: getPath("key") }].map((parameters) =>
      buildUrl("certificate_only", parameters),
    );
    expect(await Promise.all(urls.map(getTransport))).toEqual(["refused", "tls"]);
  });

  test.each([
    ["either", {}, "tls"],
    ["plain_only", {}, "plain"],
    ["tls_only", { sslmode: "allow" }, "tls"],
  ])("every connection of a store on %s with %j is %s, the listener's too", async (database, parameters, transport) => {
    const store = await createStoreWithTables(["a"], { databaseUrl: buildUrl(database, parameters) });
    store.peers.listen({ onNotification() {} });
    const connections = `${TRANSPORT_QUERY} join pg_stat_activity using (pid) where datname = '${database}'`;
    await expect
      .poll(() => runQuery(cluster.url, `${connections} and query like 'listen%'`), { timeout: 8000 })
      .toEqual([{ transport }]);
    await Promise.all(Array.from({ length: 20 }, () => store.listTables()));
    expect(new Set((await runQuery(cluster.url, connections)).map((row) => row.transport))).toEqual(
      new Set([transport]),
    );
  });

  test("a Unix socket ignores sslmode, and a server without TLS is refused only where TLS is required", async () => {
    const socketUrl = await createTestDatabase();
    const { databaseUrl } = await startFaultProxy(socketUrl);
    expect(await Promise.all([`${socketUrl}&sslmode=verify-ca`, databaseUrl].map(getTransport))).toEqual([
      "plain",
      "plain",
    ]);
    expect(await getRefusal(`${databaseUrl}?sslmode=require`)).toContain("does not support SSL");
  });

  test.each([
    [{ sslmode: "no-verify" }, "sslmode is no-verify, and must be one of disable, allow, prefer"],
    [{ sslmode: "verify-ca" }, "needs a root certificate"],
    [{ sslmode: "require", sslrootcert: "missing.crt" }, "sslrootcert is missing.crt, which does not exist"],
    [{ sslmode: "require", sslrootcert: "system" }, "needs sslmode=verify-full"],
    [{ sslrootcert: "system" }, "certificate"],
  ])("%j is refused with the reason", async (parameters, reason) => {
    expect(await getRefusal(buildUrl("either", parameters))).toContain(reason);
  });
});
