import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { getCliError, getCliJson, getCliOutput, runCli, writeTempFile } from "../support/command-line.ts";

const [, documentedPack] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/packs.md", "utf8"));

test("the pack in the manual passes the check and the published JSON schema", () => {
  expect(getCliJson("pack", "check", writeTempFile(documentedPack))).toMatchObject({
    name: "The Toll Bridge",
    game: "espresso",
    isAdventure: false,
    items: 3,
  });
  const schema = z.fromJSONSchema(JSON.parse(getCliOutput("schema", "espresso", "pack")));
  expect(schema.safeParse(parse(documentedPack)).error).toBeUndefined();
  expect(schema.safeParse({ ...parse(documentedPack), stray: 1 }).success).toBe(false);
});

test("each problem is printed with the file's name and its line", () => {
  const file = writeTempFile(documentedPack.replace("bonus: 3", "bonus: high").replace("[The notice]", "[The sign]"));
  const { status, stdout, stderr } = runCli("pack", "check", file);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr.trim().split("\n")).toEqual([
    expect.stringMatching(/file\.yaml:6: .*bonus.*high/),
    expect.stringMatching(/file\.yaml:25: .*“The sign”/),
  ]);
});

test("a flag that is tested but never set gets a notice", () => {
  const file = writeTempFile(`game: espresso
name: The Wall
scenes:
  - name: The gate
    choices:
      - { text: Knock, effects: [{ setFlag: Alarm }] }
      - { text: Run, when: { any: [{ flag: alarm }, { not: { flag: allarm } }] }, effects: [{ end: Away }] }`);
  expect(getCliJson("pack", "check", file).notices).toEqual([expect.stringContaining("“allarm”")]);
});

test("a file that does not exist is named", () => {
  expect(getCliError("pack", "check", "no-such-pack.zip")).toContain("no-such-pack.zip");
});
