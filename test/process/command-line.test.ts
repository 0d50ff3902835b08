import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestDirectory } from "../../src/storage/testing/test-store.ts";
import { getCliError, getCliJson, getCliOutput, runCli, writeTempFile } from "../support/command-line.ts";
import { Device, startServerWithTable } from "../support/device.ts";
import { CLI_PATH } from "../support/server-process.ts";

const ROGAR_YAML = "game: espresso\nname: Rogar\ncorpus: 5\nceleritas: 3\nanimus: 2\n";
const writeScript = (...steps) =>
  writeTempFile(`game: espresso\nplayers: [Luca]\nsteps:
  - { do: addNpcs, character: { name: Assassin, corpus: 5, celeritas: 3, animus: 2 } }
${steps.map((step) => `  - ${step}\n`).join("")}`);

test("sheet prints derived values under their documented names, for a file with a BOM and CRLF", () => {
  const { derived } = getCliJson("sheet", writeTempFile(`\ufeff${ROGAR_YAML.replaceAll("\n", "\r\n")}`));
  expect(derived).toEqual({ hitPoints: 10, mana: 6, movement: 3, range: 6, coins: 10, load: 10 });
});

test("reads a file from standard input", () => {
  const { stdout } = spawnSync(process.execPath, [CLI_PATH, "sheet", "-", "--json"], {
    input: ROGAR_YAML,
    encoding: "utf8",
  });
  expect(JSON.parse(stdout)).toMatchObject({ game: "espresso", name: "Rogar" });
});

test("sheet lists each issue as file, line and cause, and prints no result", () => {
  const file = writeTempFile(`${ROGAR_YAML.replace("5", "9")}itms: []`);
  const { status, stdout, stderr } = runCli("sheet", file, "--json");
  expect([status, stdout]).toEqual([1, ""]);
  expect(
    stderr
      .trim()
      .split("\n")
      .map((line) => line.split(": ")[0]),
  ).toEqual([3, 3, 6].map((lineNumber) => `${file}:${lineNumber}`));
});

test("names are printed as typed, and are the same after a campaign has been saved and imported", () => {
  const names = ["Niccolò D'Amico", "Ælin", "Владимир", "李明", "=1+1", "<b>Bo</b>", "__proto__", "{who}"];
  const steps = names.map((name) => ({
    by: name,
    do: "createCharacter",
    character: { name, corpus: 5, celeritas: 3, animus: 2 },
  }));
  const [saved, data] = [writeTempFile(""), ["--data", createTestDirectory()]];
  const output = getCliOutput(
    "play",
    writeTempFile(JSON.stringify({ game: "espresso", players: names, steps })),
    "--save",
    saved,
  );
  const { id, players } = getCliJson("import", saved, ...data);
  const entryLines = getCliJson("search", id, "enters", ...data).map(({ text }) => text);
  expect(players.map(({ name }) => name)).toEqual(names);
  expect(entryLines).toEqual(names.map((name) => `${name} enters the scene.`));
  for (const name of names) expect(output).toContain(`${name} joins the table.`);
  for (const entryLine of entryLines) expect(output).toContain(entryLine);
});

test("the same seed rolls the same dice, and another seed others", () => {
  const file = writeScript(...Array(20).fill("{ do: test, who: Assassin, attitude: corpus }"));
  const [first, repeated, otherSeed] = ["1", "1", "2"].map((seed) => getCliOutput("play", file, "--seed", seed));
  expect([repeated === first, otherSeed === first]).toEqual([true, false]);
});

test("play --as shows a player's view, without the secrets", () => {
  const file = writeScript();
  const playerOutput = getCliJson("play", file, "--as", "luca");
  expect(Object.keys(playerOutput)).toEqual(["game", "log", "view"]);
  expect(JSON.stringify(playerOutput) + getCliOutput("play", file, "--as", "Luca")).not.toContain("Assassin");
  expect(getCliOutput("play", file)).toContain("Assassin");
});

test("a refused step exits with 1, after printing the log so far", () => {
  const file = writeScript("{ do: endFight }");
  expect(runCli("play", file)).toMatchObject({ status: 1, stdout: expect.stringContaining("Luca joins") });
  expect(getCliError("play", file, "--json")).toContain(`${file}:5: `);
});

test.each([
  [() => ["sheet", "no-such.yaml"], /no-such.yaml: cannot be read: no such file/],
  [() => ["sheet", createTestDirectory()], /cannot be read/],
  [() => ["sheet", writeTempFile(Buffer.from(`${ROGAR_YAML}background: è`, "latin1"))], /is not UTF-8/],
  [() => ["play", writeTempFile("#".repeat(3_000_000))], /larger than the limit of 2 MB/],
  [() => ["sheet", writeTempFile(`${ROGAR_YAML}"\\e[2J": 1`)], /“\ufffd\[2J” is not a known key/],
  [() => ["sheet"], /needs “file”/],
  [() => ["play", writeScript(), "--seed", "\u001b[2J"], /cannot be “\ufffd\[2J”/],
  [() => ["play", writeScript(), "--as", "Marta"], /“Marta” is not among/],
  [() => ["schema", "__proto__", "script"], /game must be one of/],
  [() => ["schema", "espresso", "poem"], /kind must be one of/],
  [() => ["shet", "rogar.yaml"], /no command called “shet”. Did you mean “sheet”/],
  [() => ["--json", "roll", "d6"], /^Put the command before its flags/],
  [() => ["roll", "d6", "--dice", "3", "--seed", "1"], /^--dice cannot be used with --seed\.$/m],
  [() => ["odds", "--game", "expresso", "--value", "5"], /^--game must be .* not “expresso”/],
  [() => ["odds", "--game", "trinity"], /also needs --pool/],
  [() => ["tables", "--data", ""], /^--data cannot be “”/],
  [() => ["tables", "--data", writeTempFile("")], /it is a file/],
  [() => ["tables", "--database-url", "localhost:5432"], /like postgres:\/\/user:password@host:5432\/database\. In/],
  [() => ["tables", "--port", "70000"], /^--port cannot be “70000”. Give a whole number from 0 to 65535/],
  [() => ["tables", "--public-url", "example.org"], /Give an address/],
  [() => ["tables", "--data", createTestDirectory(), "--link", "Quay"], /No table in/],
])("bad input is explained in one line (case %#)", (args, message) => {
  expect(getCliError(...args())).toMatch(message);
});

test("a name that two tables share is refused with their ids, and restore refuses a backup", () => {
  const data = createTestDirectory();
  const [campaign, backup] = [join(data, "quay.magister"), join(data, "backup")];
  getCliOutput("play", writeScript(), "--save", campaign);
  const [first, second] = [1, 2].map(() => getCliJson("import", campaign, "--data", data));
  const message = getCliError("export", first.name, "--data", data);
  for (const { id } of [first, second]) expect(message).toContain(id);
  expect(getCliOutput("backup", backup, "--data", data)).toContain(`2 tables from ${data} to ${backup}`);
  expect(getCliError("restore", backup, "--data", data)).toMatch(/is a backup\. To restore, stop the server/);
});

test("tables creates no file in an empty directory", () => {
  const data = createTestDirectory();
  expect([getCliJson("tables", "--data", data), readdirSync(data)]).toEqual([[], []]);
});

test("while the server runs, tables lists them and issues a Magister link that revokes the others", async () => {
  const { server, table, magister: laptop } = await startServerWithTable();
  await laptop.sendOrThrow({ type: "configure", name: "李明's quay" });
  expect(getCliJson("tables", "--data", server.data)).toEqual([
    { id: table, name: "李明's quay", game: "espresso", code: laptop.code },
  ]);
  for (const selector of [table, laptop.code.toLowerCase(), "李明's QUAY"]) {
    const link = new URL(
      getCliJson("tables", "--data", server.data, "--port", `${server.port}`, "--link", selector).link,
    );
    expect([link.port, link.pathname]).toEqual([`${server.port}`, `/table/${table}/magister`]);
    const device = await new Device({ key: link.hash.slice(1) }).connect(server.port);
    expect(await device.send({ type: "configure", locked: true })).toBeNull();
  }
  await laptop.closed;
  expect([laptop.dismissed, (await laptop.connect(server.port)).dismissed]).toEqual(["revoked", "unknownKey"]);
});
