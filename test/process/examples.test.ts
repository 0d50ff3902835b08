import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { GAME_IDS } from "../../src/games/index.ts";
import { getCliJson, getCliOutput, writeTempFile } from "../support/command-line.ts";

describe.each(GAME_IDS)("the examples of %s", (game) => {
  const [character, script] = [`examples/${game}/character.yaml`, `examples/${game}/play.yaml`];
  const readYaml = (file) => parse(readFileSync(file, "utf8"));

  test("the character has a sheet, the same from YAML and from JSON", () => {
    const { name } = readYaml(character);
    const sheet = getCliJson("sheet", character);
    expect(sheet).toMatchObject({ game, name, derived: expect.any(Object) });
    expect(getCliJson("sheet", writeTempFile(JSON.stringify(readYaml(character))))).toEqual(sheet);
    expect(getCliOutput("sheet", character)).toContain(name);
  });

  test("the script runs to completion, seeded or not, and every log line is in the catalogue", () => {
    const { log, ...rest } = getCliJson("play", script, "--seed", "1");
    expect(rest).toEqual({ game, state: expect.any(Object) });
    expect(log.length).toBeGreaterThan(0);
    expect(getCliOutput("play", script)).not.toMatch(/undefined|\[object|NaN|\b[a-z]+\.[a-z]+\.[a-z]\w+/);
  });

  test("both validate against the published JSON schemas", () => {
    for (const [kind, file] of Object.entries({ character, script })) {
      const schema = z.fromJSONSchema(JSON.parse(getCliOutput("schema", game, kind)));
      expect(schema.safeParse(readYaml(file)).error).toBeUndefined();
      expect(schema.safeParse({ ...readYaml(file), stray: 1 }).success).toBe(false);
    }
  });
});

test("the dungeon example shows its player the ghoul only after the door opens", () => {
  const log = getCliOutput("play", "examples/espresso/dungeon.yaml", "--seed", "1", "--as", "Luca");
  const [before, after] = log.split("Rogar opens Oak door.");
  expect(before).not.toMatch(/Ghoul|darts/);
  expect(after).toMatch(/Ghoul comes into view.*Rogar sets off Poisoned darts/s);
});
