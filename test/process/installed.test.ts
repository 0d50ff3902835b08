import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createTempDirectory } from "../../src/storage/testing/temp-directory.ts";
import { playToEnding } from "../support/adventure.ts";
import { Device, fetchJson, fetchWithKey } from "../support/device.ts";
import { getCleanEnv, spawnServer } from "../support/server-process.ts";

const { name, version, exports } = JSON.parse(readFileSync("package.json", "utf8"));
const directory = createTempDirectory();
const [checkout, project] = [join(directory, "checkout"), join(directory, "project")];
const magister = join(project, "node_modules/.bin/magister");

const runCommand = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env: getCleanEnv(), encoding: "utf8" });

beforeAll(() => {
  // Pack a copy, since some npm versions rebuild while packing, which would disturb concurrent tests.
  cpSync(".", checkout, { recursive: true, filter: (path) => !/node_modules|^\.git$/.test(relative(".", path)) });
  // Such a build would only repeat the one in `dist`.
  runCommand(checkout, "npm", "pkg", "delete", "scripts.prepare");
  symlinkSync(resolve("node_modules"), join(checkout, "node_modules"), "junction");
  runCommand(checkout, "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", directory);
  rmSync(checkout, { recursive: true });
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const flags = ["--prefer-offline", "--no-audit", "--no-fund", "--silent"];
  runCommand(project, "npm", "install", ...flags, join(directory, `${name}-${version}.tgz`), "@types/node@26");
}, 300_000);

afterAll(() => rmSync(directory, { recursive: true }));

test("the installed tarball serves the app, and a table that can be played, exported and imported", async () => {
  const flags = ["--host", "127.0.0.1", "--port", "0", "--data", join(directory, "data"), "--json"];
  const server = await spawnServer(magister, flags);
  onTestFinished(server.kill);
  const address = `http://127.0.0.1:${server.port}`;
  const script = /src="(.*?\.js)"/.exec(await (await fetch(address)).text())[1];
  expect((await fetch(address + script)).headers.get("content-type")).toContain("javascript");

  const grant = await fetchJson(server.port, "/api/tables", { game: "espresso", demo: true });
  const device = await new Device(grant).connect(server.port);
  await device.sendOrThrow({ type: "test", who: device.parts.scene.fight.turn, attitude: "corpus" });
  expect(device.logTexts.at(-1)).toContain("tests Corpus");
  const body = await (await fetchWithKey(server.port, grant, "campaign")).text();
  expect(await (await fetch(`${address}/api/campaigns`, { method: "POST", body })).json()).toHaveProperty("key");
});

test("its server plays a shipped adventure to an ending", async () => {
  const flags = ["--host", "127.0.0.1", "--port", "0", "--data", join(directory, "adventure"), "--pace", "1", "--json"];
  const server = await spawnServer(magister, flags);
  onTestFinished(server.kill);
  const grant = await fetchJson(server.port, "/api/tables", { pack: "runaway-cake", owner: { name: "Anna" } });
  expect(await playToEnding(await new Device(grant).connect(server.port))).toHaveProperty("outcome");
});

test("its command line reads its own examples, and simulates on two threads", () => {
  const encounter = `node_modules/${name}/examples/espresso/encounter.yaml`;
  expect(
    JSON.parse(runCommand(project, magister, "sim", encounter, "--runs", "20000", "--workers", "2", "--json")).runs,
  ).toBe(20_000);
});

test("its command line finds the shipped packs, and each passes `pack check`", () => {
  const packs = JSON.parse(runCommand(project, magister, "pack", "list", "--json"));
  expect(packs.map(({ id }) => id).sort()).toEqual(readdirSync("packs").sort());
  for (const { name: packName, game, path } of packs) {
    expect(path).toContain(join("node_modules", name, "packs"));
    const summary = JSON.parse(runCommand(project, magister, "pack", "check", path, "--json"));
    expect(summary).toMatchObject({ name: packName, game });
  }
});

test("every entry point imports, with its types", () => {
  const usages = {
    ".": "const used: string = entry.games.espresso.title",
    "./dice": 'const used: number = entry.roll("4d6kh3").total',
    "./odds": 'const used: number = entry.odds("4d6kh3").mean',
    "./sim": "const used: (...given: never[]) => Promise<{ runs: number }> = entry.simulate",
    "./server": "const used: number = entry.RATES.commands",
  };
  expect([...Object.keys(usages), "./package.json"]).toEqual(Object.keys(exports));
  const files = Object.entries(usages).map(([path, usage], index) => {
    // Without type declarations, the last line would not be a type error.
    const lines = [`import * as entry from "${join(name, path)}"`, usage, "console.log(typeof used)"];
    writeFileSync(join(project, `${index}.ts`), [...lines, "// @ts-expect-error", "entry.missing"].join("\n"));
    return `${index}.ts`;
  });
  runCommand(
    project,
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--types",
    "node",
    ...files,
  );
  const outputs = files.map((file) => runCommand(project, process.execPath, file.replace("ts", "js")).trim());
  expect(outputs).toEqual(["string", "number", "number", "function", "number"]);
});
