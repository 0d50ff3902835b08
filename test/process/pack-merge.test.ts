import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { createSolidImage } from "../../src/server/testing/images.ts";
import { getRefusalText } from "../../src/server/testing/message-recorder.ts";
import { createTestDirectory, DATABASES, openTestStore } from "../../src/storage/testing/test-store.ts";
import { getCliError, getCliJson, getCliOutput, runCli, writeTempFile } from "../support/command-line.ts";
import { Device, fetchJson, fetchWithKey, startTestServer } from "../support/device.ts";
import { createSharedTable, startServerOn, waitUntil } from "../support/servers.ts";

const TEXT = `game: espresso
name: The Toll Bridge
items: [{ name: Longbow, attitude: celeritas, bonus: 3 }, { name: Crown jewels, forSale: false }]
heroes: [{ name: Ada, corpus: 5, celeritas: 3, animus: 2, portrait: ada.jpg, secretAim: Burn the ledger }]
scenes: [{ name: Hidden vault, picture: vault.png }]
handouts: [{ name: Forged notice, pictures: [same-vault.png] }]
`;
const vault = await createSolidImage().png().toBuffer();
const portrait = await createSolidImage(20, 20)
  .withExif({ IFD0: { Copyright: "At home" } })
  .jpeg()
  .toBuffer();
const FILES = { "ada.jpg": portrait, "vault.png": vault, "same-vault.png": vault };

const buildZip = (text = TEXT, files = {}) => zipSync({ "pack.yaml": strToU8(text), ...FILES, ...files });

async function postPack(port, seat, path, fields, file: Uint8Array | string = "") {
  const body = new Blob([JSON.stringify(fields), "\n", file]);
  const response = await fetchWithKey(port, seat, path, {
    method: "POST",
    body,
    ...(!seat.key && { headers: { authorization: "" } }),
  });
  return { status: response.status, ...(await response.json()) };
}

const exportZip = async (port, seat) => Buffer.from(await (await fetchWithKey(port, seat, "pack")).bytes());

describe.each(DATABASES)("on $name", ({ isMissing, createLocation }) => {
  async function startTable() {
    const location = await createLocation();
    const { port } = await startServerOn(location);
    const store = await openTestStore(location);
    const sharedTable = await createSharedTable({ port });
    const countStored = async () => [
      (await store.listImages(sharedTable.table)).length,
      await store.getLastSequence(sharedTable.table),
    ];
    const flags = location.data ? ["--data", location.data] : ["--database-url", location.databaseUrl];
    return { port, store, countStored, flags, ...sharedTable };
  }

  test.skipIf(isMissing)("a pack is stored once, hidden from players, and exported byte for byte", async () => {
    const { port, magister, luca, countStored } = await startTable();
    const [, sequence] = await countStored();
    expect(await postPack(port, magister, "pack/preview", {}, buildZip())).toMatchObject({
      dropsDefaults: true,
      conflicts: [],
    });
    const damaged = await postPack(
      port,
      magister,
      "pack",
      { language: "it" },
      buildZip(TEXT.replace("bonus", "bonsu"), { "vault.png": vault.subarray(0, 60) }),
    );
    expect(damaged).toMatchObject({
      status: 400,
      problems: [{ line: 3, text: expect.stringContaining("«bonsu»") }, { line: 5 }],
    });
    expect(await countStored()).toEqual([0, sequence]);

    const results = await Promise.all(
      [1, 2].map(() => postPack(port, magister, "pack", { choices: { fallback: "both" } }, buildZip())),
    );
    expect(results.map(({ hasChanges }) => hasChanges).sort()).toEqual([false, true]);
    expect(await countStored()).toEqual([2, sequence + 1]);
    await Promise.all([luca.waitForSync(), magister.waitForSync()]);
    expect(
      Object.keys(luca.parts)
        .filter((key) => key.startsWith("library"))
        .sort(),
    ).toEqual(["libraryHero/ada", "libraryItem/longbow"]);
    expect(luca.received.join()).not.toMatch(/jewels|ledger|vault|forged/i);
    const fetchPicture = (id) => fetchWithKey(port, luca, `pictures/${id}`);
    expect((await fetchPicture(magister.parts["prepared/hidden-vault"].scene.picture)).status).toBe(404);
    expect(await (await fetchPicture(luca.parts["libraryHero/ada"].portrait)).text()).toMatch(/^(?!.*At home).{100}/s);

    // One upload is unused, and the other repeats a picture under a second id.
    const upload = async (body) =>
      (await (await fetchWithKey(port, magister, "pictures", { method: "POST", body })).json()).id;
    await upload(await createSolidImage(9, 9).png().toBuffer());
    await magister.sendOrThrow({ type: "writeHandout", name: "Copy", pictures: [await upload(vault)] });
    const exported = await exportZip(port, magister);
    expect(Object.keys(unzipSync(exported))).toEqual(["pack.yaml", "pictures/1.jpg", "pictures/2.png"]);
    expect(await postPack(port, magister, "pack", {}, exported)).toMatchObject({ hasChanges: false, conflicts: [] });
    const second = await postPack(port, {}, "tables/from-pack", { game: "espresso", name: "Second" }, exported);
    expect(second).toMatchObject({ status: 200 });
    const reexported = await exportZip(port, second);
    expect(strFromU8(unzipSync(reexported)["pack.yaml"])).toBe(strFromU8(unzipSync(exported)["pack.yaml"]));
    expect(reexported.equals(exported)).toBe(true);
  });

  test.skipIf(isMissing)("the command line imports and exports beside a running server", async () => {
    const { port, table, magister, luca, flags, countStored } = await startTable();
    const directory = createTestDirectory();
    const [zipPath, yamlPath] = [join(directory, "toll.zip"), join(directory, "toll", "pack.yaml")];
    expect(getCliOutput("pack", "import", table, writeTempFile(buildZip()), ...flags)).toContain(
      "is merged into “Quay”",
    );
    await waitUntil(() => luca.parts["world/main"].name).toBe("The Toll Bridge");
    getCliOutput("pack", "export", table, "--out", zipPath, ...flags);
    expect(readFileSync(zipPath).equals(await exportZip(port, magister))).toBe(true);
    expect(getCliJson("pack", "export", table, "--out", yamlPath, ...flags).files).toHaveLength(3);

    writeFileSync(yamlPath, readFileSync(yamlPath, "utf8").replace("bonus: 3", "bonus: 2"));
    const stored = await countStored();
    expect(
      getCliJson("pack", "import", table, yamlPath, "--dry-run", "--on-conflict", "replace", ...flags),
    ).toMatchObject({
      isApplied: false,
      conflicts: [{ key: "items/longbow", resolution: "replace" }],
    });
    expect(await countStored()).toEqual(stored);
    getCliOutput("pack", "import", table, yamlPath, "--keep-both", "items/longbow", ...flags);
    await waitUntil(() => luca.parts["libraryItem/longbow-2"]?.name).toBe("Longbow (2)");
  });
});

test("a table is created with a shipped pack, an empty world or house rules, and never with a bad pack", async () => {
  const { port, data } = await startTestServer();
  const listPacks = async (language) => (await fetch(`http://127.0.0.1:${port}/api/packs?language=${language}`)).json();
  const [english, italian] = [await listPacks("en"), await listPacks("it")];
  expect(english.map(({ id }) => id).sort()).toEqual(readdirSync("packs").sort());
  expect(italian.filter(({ description }, index) => description === english[index].description)).toEqual([]);
  const create = (fields) => fetchJson(port, "/api/tables", { game: "espresso", name: "Quay", ...fields });
  const readView = async (fields) => (await new Device(await create(fields)).connect(port)).parts;
  const { id, name } = english.find(({ game, isDefault }) => game === "espresso" && !isDefault);
  const view = await readView({ pack: id, options: { points: 12 } });
  expect([view["world/main"].name, view["world/main"].isDefault, view.options.points]).toEqual([name, undefined, 12]);
  const emptyView = await readView({ pack: null, options: { edition: "26.11" } });
  expect([
    emptyView.options.edition,
    ...Object.keys(emptyView).filter((key) => /^(library|prepared|undo)/.test(key)),
  ]).toEqual(["26.11"]);

  const createFromFile = (file, fields = {}) =>
    postPack(port, {}, "tables/from-pack", { game: "espresso", name: "Bad", ...fields }, file);
  const powers = TEXT.replace("animus: 2", "animus: 1, powers: [{ name: Flight }]").concat(
    "options: { edition: 26.11 }",
  );
  const refusals = [
    await create({ pack: "../packs/last-coffee" }),
    await create({ pack: "last-ferry" }),
    await create({ pack: null, game: "espresso-live" }),
    await create({ pack: id, demo: true }),
    await create({ options: { edition: "1" } }),
    await createFromFile(buildZip().subarray(0, 500)),
    await createFromFile(buildZip(powers), { options: { edition: "16.08" } }),
  ];
  expect(refusals.map((refusal) => `${refusal.status} ${getRefusalText(refusal)}`)).toEqual([
    "400 No pack called “../packs/last-coffee” comes with Magister.",
    "400 This pack is for Trinity, and the table plays ARS Espresso.",
    expect.stringMatching(/^400 .*live/i),
    "400 A demo has its own world, and cannot take a pack.",
    expect.stringMatching(/^400 edition/),
    "400 The .zip is damaged or incomplete.",
    expect.stringMatching(/^400 Hero “Ada” does not fit/),
  ]);
  expect((await createFromFile(TEXT)).problems.map(({ line }) => line)).toEqual([4, 5, 6]);
  expect(await (await openTestStore(data)).listTables()).toHaveLength(2);
});

test("a script plays with a pack beside it, whose saved table is exported without overwriting a file", () => {
  const directory = createTestDirectory();
  const getPath = (name) => join(directory, name);
  const data = ["--data", getPath("data")];
  mkdirSync(getPath("toll"));
  for (const [name, content] of Object.entries({ ...FILES, "pack.yaml": `${TEXT}options: { freeGear: true }` }))
    writeFileSync(getPath(`toll/${name}`), content);
  const script = `game: espresso\npack: toll\noptions: { points: 12 }\nsteps: [{ do: openPrepared, scene: Hidden vault }]`;
  writeFileSync(getPath("night.yaml"), script);
  expect(getCliJson("play", getPath("night.yaml"), "--save", getPath("night.json")).state).toMatchObject({
    options: { points: 12, freeGear: true },
    scene: { name: "Hidden vault", picture: expect.not.stringMatching(/^f0{20}/) },
  });
  expect(getCliError("play", writeTempFile(script))).toMatch(
    /file.yaml:2: “toll” is neither a file beside the script nor/,
  );
  getCliOutput("play", writeTempFile("{ game: trinity, pack: last-ferry, steps: [] }"));

  getCliOutput("import", getPath("night.json"), ...data);
  const exportArgs = ["pack", "export", "night", ...data, "--out"];
  mkdirSync(getPath("pictures"));
  writeFileSync(getPath("pictures/2.png"), "mine");
  expect(getCliError(...exportArgs, getPath("night.yaml"))).toContain("night.yaml already exists");
  expect(getCliError(...exportArgs, getPath("out.yaml"))).toContain("2.png already exists");
  expect(readdirSync(getPath("pictures"))).toEqual(["2.png"]);
  getCliOutput(...exportArgs, getPath("out.yaml"), "--force");
  expect(readFileSync(getPath("pictures/2.png")).equals(vault)).toBe(true);
  expect(getCliError("pack", "import", "night", getPath("out.yaml"), "--replace", "items/lognbow", ...data)).toContain(
    "no conflict’s key",
  );
  const witch = "{ name: Witch, corpus: 1, celeritas: 1, animus: 1, powers: [{ name: Flight }] }";
  const misfit = writeTempFile(`{ game: espresso, name: Hut, options: { edition: 26.11 }, npcs: [${witch}] }`);
  expect(runCli("pack", "import", "night", misfit, "--keep", "options/edition", ...data)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/NPC “Witch” does not fit.*\nNothing was stored/),
  });
});
