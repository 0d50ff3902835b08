import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createTestDirectory } from "../../src/storage/testing/test-store.ts";
import { getCliError, getCliJson, getCliOutput } from "../support/command-line.ts";
import { CLI_PATH, getCleanEnv } from "../support/server-process.ts";

it.each([
  [{ LANG: "it_IT.UTF-8" }, [], "1 dado"],
  [{ LANG: "it_IT.UTF-8", LC_ALL: "C" }, [], "1 die"],
  [{ LANG: "fr_FR.UTF-8" }, [], "1 die"],
  [{ LANG: "en_GB.UTF-8", MAGISTER_LANGUAGE: "it" }, [], "1 dado"],
  [{ MAGISTER_LANGUAGE: "it" }, ["--language=en"], "1 die"],
])("selects the language from the flag, then the variable, then the locale: %o %o", (environment, flags, expected) => {
  const env = { ...getCleanEnv(), MAGISTER_LANGUAGE: "", LC_ALL: "", LC_MESSAGES: "", ...environment };
  expect(spawnSync(process.execPath, [CLI_PATH, "roll", "d6", ...flags], { encoding: "utf8", env }).stdout).toContain(
    expected,
  );
});

it("narrates a script in Italian, with the same JSON except for its text", () => {
  const [english, italian] = ["en", "it"].map((language) =>
    getCliJson("play", "examples/moka/play.yaml", "--seed", "1", "--language", language),
  );
  expect(italian.state).toEqual(english.state);
  expect(italian.log.map(Object.keys)).toEqual(english.log.map(Object.keys));
  expect(italian.log.map(({ text }) => text)).toContain("Inizia uno scontro");
});

it("narrates the texts of a script's pack in the chosen language", () => {
  const path = join(createTestDirectory(), "play.yaml");
  const steps = [
    { do: "writeTranslations", language: "it", texts: [{ text: "The gate", translation: "Il cancello" }] },
    { do: "openScene", name: "The gate" },
  ];
  writeFileSync(path, JSON.stringify({ game: "arc", steps }));
  const [english, italian] = ["en", "it"].map((language) => getCliOutput("play", path, "--language", language));
  expect([english, italian].map((output) => [...new Set(output.match(/The gate|Il cancello/g))])).toEqual([
    ["The gate"],
    ["Il cancello"],
  ]);
});

it("prints help and input errors in Italian", () => {
  expect(getCliOutput("--language", "it", "--help")).toMatch(/^Uso: magister[\s\S]*Comandi:[\s\S]*tira dei dadi/);
  expect(getCliError("sheet", "--language", "it")).toContain("A questo comando serve «file»");
  expect(getCliError("roll", "d6", "--seed", "x", "--language", "it")).toContain(
    "non può valere «x». Indica un numero",
  );
  expect(getCliError("roll", "d6", "--language", "fr")).toContain("The languages are en, it.");
});
