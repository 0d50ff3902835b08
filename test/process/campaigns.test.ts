import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { addEntry, forgeCampaign } from "../../src/server/testing/campaign.ts";
import { buildHero, getRefusalText } from "../../src/server/testing/message-recorder.ts";
import { createTestDirectory } from "../../src/storage/testing/test-store.ts";
import { getCliError, getCliJson, getCliOutput, writeTempFile } from "../support/command-line.ts";
import { Device, fetchWithKey, startServerWithTable } from "../support/device.ts";

const buildJsonRequest = (method, body) => ({
  method,
  headers: { "content-type": "application/json" },
  body: JSON.stringify(body),
});

test("a saved script is imported, read, added to and exported from the command line", () => {
  const directory = createTestDirectory();
  const [file, data] = [join(directory, "saved.json"), ["--data", join(directory, "data")]];
  getCliOutput("play", "examples/moka/play.yaml", "--seed", "1", "--save", file);
  const saved = readFileSync(file, "utf8");
  expect(getCliError("import", writeTempFile(saved.slice(0, -100)), ...data)).toContain(
    "file.yaml: This campaign file is cut short",
  );
  expect(existsSync(data[1])).toBe(false);

  const { id, link, players } = getCliJson("import", file, ...data);
  expect(link).toMatch(new RegExp(`/table/${id}/magister#.{43}$`));
  expect(getCliOutput("export", id, ...data)).toBe(saved);
  expect(getCliJson("recap", id, "--as", players[0].name, ...data).markdown).toContain(
    `Point of view: ${players[0].name}\n`,
  );

  const { name } = JSON.parse(saved).records.find(({ entry }) => entry?.events[0].character).entry.events[0].character;
  const character = writeTempFile(getCliOutput("character", id, name, ...data));
  expect(getCliJson("sheet", character)).toMatchObject(getCliJson("character", id, name, ...data));
  expect(getCliJson("add-character", id, character, ...data)).toEqual({ name: `${name} 2` });
  expect(getCliJson("search", id, name, "2", "enters", ...data)).toMatchObject([
    { text: `${name} 2 enters the scene.` },
  ]);
});

test("a running server applies the command line's rename, archive, restore and delete", async () => {
  const { server, table, magister, join } = await startServerWithTable();
  const data = ["--data", server.data];
  getCliOutput("rename", table, "Harbour", ...data);
  await magister.sendOrThrow({ type: "say", text: "Hello" });
  expect(magister.parts.table.name).toBe("Harbour");
  getCliOutput("archive", "harbour", ...data);
  await magister.closed;
  expect([magister.dismissed, getRefusalText(await join("Bo"))]).toEqual([
    "archived",
    expect.stringContaining("is archived"),
  ]);

  getCliOutput("restore", table, ...data);
  await (await magister.connect(server.port)).sendOrThrow({ type: "say", text: "Back" });
  expect(getCliError("delete", table, ...data)).toContain("Add --yes");
  getCliOutput("delete", table, "--yes", ...data);
  await magister.closed;
  expect([magister.dismissed, (await join("Bo")).status]).toEqual(["deleted", 404]);
});

test("only the Magister can export, archive or delete, and all connected devices are notified", async () => {
  const { server, magister, players } = await startServerWithTable("Luca");
  const [luca] = players;
  const requestCampaign = (seat, init?) => fetchWithKey(server.port, seat, "campaign", init);
  for (const init of [undefined, buildJsonRequest("PATCH", { archived: true }), { method: "DELETE" }])
    expect(getRefusalText(await (await requestCampaign(luca, init)).json())).toContain("Only the person who runs");

  await requestCampaign(magister, buildJsonRequest("PATCH", { archived: true }));
  await luca.closed;
  expect([luca.dismissed, (await new Device(luca).connect(server.port)).dismissed]).toEqual(["archived", "archived"]);
  expect([
    (await fetchWithKey(server.port, luca, "log/recap")).status,
    (await (await requestCampaign(magister)).json()).name,
  ]).toEqual([409, "Quay"]);
  await requestCampaign(magister, buildJsonRequest("PATCH", { archived: false }));
  await (await luca.connect(server.port)).sendOrThrow({ type: "say", text: "xyzzy" });

  await requestCampaign(magister, { method: "DELETE" });
  await luca.closed;
  expect([luca.dismissed, (await requestCampaign(magister)).status]).toEqual(["deleted", 401]);
  for (const name of ["magister.db", "magister.db-wal"])
    expect(readFileSync(join(server.data, name)).includes("xyzzy")).toBe(false);
});

test("rejects a file whose replay would take minutes, without blocking another table", async () => {
  const { server, magister } = await startServerWithTable();
  await magister.sendOrThrow({ type: "createCharacter", character: buildHero("Rogar") });
  const { id } = magister.findFragment("token", "Rogar");
  const file = await (await fetchWithKey(server.port, magister, "campaign")).text();
  const slowCampaign = forgeCampaign(file, (records) => {
    const addEvents = Array.from({ length: 150_000 }, (_, index) => ({
      type: "characterAdded",
      character: { id: `${index}` },
    }));
    addEntry(records, [...addEvents, ...addEvents.map(() => ({ type: "characterRevealed", who: id }))]);
  });
  const importResponse = fetch(`http://127.0.0.1:${server.port}/api/campaigns`, { method: "POST", body: slowCampaign });
  let pingCount = 0;
  for (; !(await Promise.race([importResponse, sleep(50)])); pingCount++) await magister.waitForSync();
  expect(getRefusalText(await (await importResponse).json())).toContain("does not follow");
  expect(pingCount).toBeGreaterThan(20);

  // Shutdown either lets the import finish or aborts it on timeout. Neither is a server error.
  const lastImport = fetch(`http://127.0.0.1:${server.port}/api/campaigns`, {
    method: "POST",
    body: slowCampaign,
  }).then(
    ({ status }) => status,
    () => "cut off",
  );
  await sleep(500);
  expect(await server.stop()).toBe(0);
  expect([400, "cut off"]).toContain(await lastImport);
  expect(server.getOutput().trim().split("\n")).toHaveLength(1);
});

test("the preview of a character upload has the coins that arrive", async () => {
  const { server, magister, players } = await startServerWithTable("Luca");
  const items = [{ name: "Knife", attitude: "corpus", bonus: 1 }];
  const file = JSON.stringify({ game: "espresso", name: "Bo", corpus: 3, celeritas: 2, animus: 5, coins: 777, items });
  for (const device of [magister, players[0]]) {
    const response = await fetchWithKey(server.port, device, "characters/read", { method: "POST", body: file });
    const { command, sections } = await response.json();
    await device.sendOrThrow(command);
    const { coins } = device.findFragment("sheet", command.character.name);
    expect(coins === 777).toBe(device === magister);
    expect(sections.flatMap(({ rows }) => rows)).toContainEqual([{ key: "ars.coins" }, coins]);
  }
});

test("a character upload lists every validation issue, and omits a player's coins", async () => {
  const { server, magister, players } = await startServerWithTable("Luca");
  const uploadCharacter = async (seat, body, query = "") =>
    (await fetchWithKey(server.port, seat, `characters/read${query}`, { method: "POST", body })).json();
  await magister.sendOrThrow({ type: "createCharacter", character: buildHero("__proto__") });
  await magister.sendOrThrow({ type: "set", who: "__proto__", corpus: 9, coins: 70 });
  const file = await (
    await fetchWithKey(server.port, magister, `characters/${magister.findFragment("token", "__proto__").id}`)
  ).text();
  expect(file).toContain("veteran: true");

  await magister.sendOrThrow((await uploadCharacter(magister, file)).command);
  expect(magister.findFragment("sheet", "__proto__ 2")).toMatchObject({ corpus: 9, coins: 70 });
  const { command, leftOut } = await uploadCharacter(players[0], file);
  expect([leftOut, command.character.coins, command.waive]).toEqual([true, undefined, undefined]);
  expect(getRefusalText(await players[0].send(command))).toContain("10");

  expect(
    (await uploadCharacter(magister, "game: espresso\nname: Bo\ncorpsu: 5\nceleritas: 9\nanimus: x")).problems,
  ).toEqual([
    expect.stringMatching(/^Line 3: .*Did you mean “corpus”/),
    expect.stringMatching(/^Line 4: /),
    expect.stringMatching(/^Line 5: /),
  ]);
  expect(getRefusalText(await uploadCharacter(magister, readFileSync("examples/moka/character.yaml")))).toContain(
    "is for ARS Moka",
  );
  expect(getRefusalText(await uploadCharacter(magister, Buffer.from([0xff, 0xfe])))).toContain("not UTF-8");
  expect(getRefusalText(await uploadCharacter(magister, "#".repeat(300_000)))).toContain("at most 256 KB");
});
