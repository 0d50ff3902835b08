import { randomUUID } from "node:crypto";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { SIGN_UP_LINK_HEADER } from "../../src/protocol/sign-up.ts";
import { startServer } from "../../src/server/index.ts";
import { getRefusalText } from "../../src/server/testing/message-recorder.ts";
import { DATABASES, findFilesContaining } from "../../src/storage/testing/test-store.ts";
import { Device, fetchJson, fetchWithKey, startTestServer } from "../support/device.ts";

const JSON_HEADERS = { "content-type": "application/json" };

const buildSubmission = (name = "Orsola", fields = {}) => ({
  player: "Ines Quux",
  contact: "ines@example.org",
  character: { name, corpus: 3, celeritas: 2, animus: 5 },
  ...fields,
});

async function startServerInProcess(settings) {
  const server = await startServer({ ...settings, host: "127.0.0.1", port: 0 });
  onTestFinished(server.close);
  return server;
}

/** Starts two servers on one database, with an event whose link is open. */
async function startEvent(location, settings = {}, startOne = startServerInProcess) {
  const servers = [await startOne({ ...location, ...settings }), await startOne({ ...location, ...settings })];
  const [{ port }] = servers;
  const grant = await fetchJson(port, "/api/tables", { game: "espresso-live", name: "Summer" });
  const desk = await new Device(grant).connect(port);
  await desk.sendOrThrow({ type: "configureSignUp", message: "Bring a cloak" });
  const fetchLinkKey = async (seat = grant) => (await (await fetchWithKey(port, seat, "sign-up-link")).json()).linkKey;
  const linkKey = await fetchLinkKey();
  let requestCount = 0;
  /** Consecutive requests go to different servers. */
  async function requestSignUp(key, body?, { link = linkKey, table = grant.table } = {}) {
    const response = await fetchWithKey(servers[requestCount++ % 2].port, { key }, `tables/${table}/sign-up`, {
      method: body ? "PUT" : "GET",
      headers: { ...(body && JSON_HEADERS), [SIGN_UP_LINK_HEADER]: link },
      body: JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  }
  async function listSignUps() {
    // A refusal makes the desk's server read the store, and publish what the other one has written.
    await desk.send({ type: "timeOut" });
    return Object.entries(desk.parts).flatMap(([key, value]) => (key.startsWith("signUp/") ? [value] : []));
  }
  return { servers, port, grant, desk, linkKey, fetchLinkKey, requestSignUp, listSignUps };
}

describe.for(DATABASES)("on $name", ({ isMissing, createLocation }) => {
  test.skipIf(isMissing)("concurrent retries make one sign-up each, and never exceed the limit", async () => {
    const { desk, requestSignUp, listSignUps } = await startEvent(await createLocation(), {
      rates: { signUps: Infinity },
    });
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.nat(5), { minLength: 2, maxLength: 12 }),
        fc.integer({ min: 1, max: 4 }),
        async (senders, maxCount) => {
          await desk.sendOrThrow({ type: "configureSignUp", maxCount });
          const keys = Array.from({ length: 6 }, () => randomUUID());
          const responses = await Promise.all(
            senders.map((index) => requestSignUp(keys[index], buildSubmission(`Hero ${index}`))),
          );
          const acceptedNames = new Set(responses.flatMap(({ own }) => own?.submission.character.name ?? []));
          const signUps = await listSignUps();
          expect(signUps.map(({ character }) => character.name).sort()).toEqual([...acceptedNames].sort());
          expect(signUps.map(({ sendCount }) => sendCount)).toEqual(
            Array(Math.min(maxCount, new Set(senders).size)).fill(1),
          );
          for (const [index, response] of responses.entries())
            if (!acceptedNames.has(`Hero ${senders[index]}`))
              expect(response.refused).toEqual({ key: "signUp.lock.closed" });
          for (const { id } of signUps) await desk.sendOrThrow({ type: "deleteSignUp", id });
        },
      ),
      { numRuns: 6 },
    );
  });

  test.skipIf(isMissing)("an approval that races a change approves only the version that it names", async () => {
    const { desk, requestSignUp, listSignUps } = await startEvent(await createLocation());
    const key = randomUUID();
    await requestSignUp(key, buildSubmission("Draft 0"));
    for (let round = 1; round <= 6; round++) {
      const [{ id, version }] = await listSignUps();
      const [change, refusal] = await Promise.all([
        requestSignUp(key, buildSubmission(`Draft ${round}`, { version })),
        desk.send({ type: "approve", signUps: [{ id, version }] }),
      ]);
      const { own } = await requestSignUp(key);
      expect([change.status, own.status, own.submission.character.name]).toEqual([200, "waiting", `Draft ${round}`]);
      if (refusal) expect(getRefusalText(refusal)).toMatch("newer version");
      expect(own.approvedDesign?.name === `Draft ${round - 1}`).toBe(!refusal);
    }
  });

  test.skipIf(isMissing)("keys open only their own sign-up, until it is replaced, archived or erased", async () => {
    const location = await createLocation();
    const { port, grant, desk, linkKey, fetchLinkKey, requestSignUp } = await startEvent(location);
    const [key, otherKey] = [randomUUID(), randomUUID()];
    const blankForm = await requestSignUp(otherKey);
    expect(blankForm).toMatchObject({ status: 200, event: "Summer", message: "Bring a cloak" });
    await requestSignUp(key, buildSubmission());
    expect(await requestSignUp(otherKey)).toEqual(blankForm);
    for (const seatKey of [key, linkKey]) expect((await fetchWithKey(port, { key: seatKey }, "pass")).status).toBe(401);

    const notFound = await requestSignUp(otherKey, undefined, { table: "missing" });
    expect(notFound.status).toBe(404);
    await desk.sendOrThrow({ type: "configureSignUp", replaceLink: true });
    expect([await requestSignUp(otherKey), await requestSignUp(otherKey, buildSubmission())]).toEqual([
      notFound,
      notFound,
    ]);
    expect(await requestSignUp(otherKey, undefined, { link: await fetchLinkKey() })).toEqual(blankForm);
    expect((await requestSignUp(key, undefined, { link: "" })).own.submission.player).toBe("Ines Quux");

    const setArchived = (archived) =>
      fetchWithKey(port, grant, "campaign", {
        method: "PATCH",
        headers: JSON_HEADERS,
        body: JSON.stringify({ archived }),
      });
    await setArchived(true);
    expect(await requestSignUp(key)).toEqual(notFound);
    await setArchived(false);
    expect((await requestSignUp(key)).status).toBe(200);

    if (location.data)
      for (const secret of [key, linkKey]) expect(findFilesContaining(location.data, secret)).toEqual([]);
    await fetchWithKey(port, grant, "personal-data", { method: "DELETE" });
    expect(await requestSignUp(key)).toEqual(notFound);
    if (location.data)
      for (const text of ["Quux", "ines@example", "Orsola"])
        await expect.poll(() => findFilesContaining(location.data, text)).toEqual([]);
  });
});

test("an export has no key and no private details, and its copy opens to neither link", async () => {
  // An import needs the built server.
  const { port, grant, desk, linkKey, fetchLinkKey, requestSignUp, listSignUps } = await startEvent(
    await DATABASES[0].createLocation(),
    {},
    startTestServer,
  );
  const key = randomUUID();
  await requestSignUp(key, buildSubmission("Orsola", { remarks: "Asthma" }));
  await desk.sendOrThrow({ type: "returnSignUp", id: (await listSignUps())[0].id, note: "Bring the inhaler" });
  const file = await (await fetchWithKey(port, grant, "campaign")).text();
  for (const text of [key, linkKey, "example.org", "Asthma", "inhaler"]) expect(file).not.toContain(text);

  const importResponse = await fetch(`http://127.0.0.1:${port}/api/campaigns`, { method: "POST", body: file });
  const copy = await importResponse.json();
  expect(getRefusalText(copy)).toBeFalsy();
  const copyDesk = await new Device(copy).connect(port);
  expect(JSON.stringify(copyDesk.parts)).toContain("Ines Quux");
  expect((await requestSignUp(key, undefined, { table: copy.table })).status).toBe(404);
  const form = await requestSignUp(key, undefined, { table: copy.table, link: await fetchLinkKey(copy) });
  expect([form.status, form.own]).toEqual([200, undefined]);
});

test("names each limit, and stores nothing that exceeds one", async () => {
  const { requestSignUp, listSignUps } = await startEvent(await DATABASES[0].createLocation(), {
    rates: { signUps: 3 },
  });
  const getSubmissionRefusal = async (fields) =>
    getRefusalText(await requestSignUp(randomUUID(), buildSubmission("Orsola", fields)));
  expect(await getSubmissionRefusal({ remarks: "x".repeat(2001) })).toMatch("2,000");
  expect(await getSubmissionRefusal({ remarks: "x".repeat(70_000) })).toMatch("64 KB");
  expect(await getSubmissionRefusal({ player: "x".repeat(61) })).toMatch("60");
  expect(await getSubmissionRefusal({ contact: "x".repeat(201) })).toMatch("200");
  expect(await getSubmissionRefusal({ type: "erasePersonalData" })).toMatch("type");
  expect(await getSubmissionRefusal({ character: null })).toMatch("character");
  expect(await getSubmissionRefusal({})).toMatch("Wait a minute");
  expect(await listSignUps()).toEqual([]);
});
