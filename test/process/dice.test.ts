import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { getCliError, getCliJson, getCliOutput, runCli } from "../support/command-line.ts";
import { CLI_PATH } from "../support/server-process.ts";

test("roll loads neither the engine nor the games' catalogues", () => {
  const env = { ...process.env, NODE_DEBUG: "esm" };
  const { stderr } = spawnSync(process.execPath, [CLI_PATH, "roll", "d6"], { encoding: "utf8", env });
  const chunkNames = new Set(Array.from(stderr.matchAll(/dist\/cli\/([a-z]+)-/g), ([, name]) => name));
  expect(chunkNames.intersection(new Set(["dice", "engine", "registry"]))).toEqual(new Set(["dice"]));
});

test("roll joins its arguments into one expression, with given faces or a seed", () => {
  expect(getCliJson("roll", "-1", "+", "2dF", "dex", "save", "--dice", "-1,1")).toEqual({
    total: -1,
    meaning: "minus 1 plus 2 Fate dice",
    label: "dex save",
    dice: [-1, 1].map((face) => ({ sides: "F", face, status: "kept", exploded: false })),
  });
  expect(getCliOutput("roll", "20d100", "--seed", "3")).toBe(getCliOutput("roll", "20d100", "--seed", "3"));
  expect(getCliOutput("roll", "4d6k3", "\u001b[2J", "--dice", "1,2,3,4")).toMatch(
    /^9 {2}\ufffd\[2J\n.*: 1 \(dropped\), 2, 3, 4\n$/,
  );
});

test("roll shows labelled parts, and reads physical d10s as a script does", () => {
  expect(getCliOutput("roll", "1d8 cut + 2d6 fire", "--dice", "5,3,4")).toMatch(
    /^12\n.*\[fire\].* · cut = 5, fire = 7\n$/,
  );
  expect(getCliJson("roll", "d%[a] + d10[b] + d%[c]", "--dice", "60 and 0, 0 00 and 0").parts).toEqual([
    { label: "a", total: 60 },
    { label: "b", total: 10 },
    { label: "c", total: 100 },
  ]);
});

test("a notation error is marked at its offset", () => {
  for (const command of ["roll", "odds"])
    expect(runCli(command, "2d6 + d1!")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/never stop.*\n {2}2d6 \+ d1!\n {8}\^\n$/),
    });
  expect(getCliError("roll", "d6", "--sed", "3")).toContain("--sed");
  expect(getCliError("roll", "d6", "--dice", "1,2")).toContain("Too many faces");
});

test("odds prints fractions, and a chart of bounded height", () => {
  const { mean, cutOff, outcomes } = getCliJson("odds", "2d6");
  expect([mean, cutOff, outcomes[0]]).toEqual([7, 0, { value: 2, probability: 1 / 36, fraction: "1/36" }]);
  expect(getCliOutput("odds", "2d6")).toMatch(/^7 +16\.67% +58\.33% +█{40}$/m);
  expect(getCliOutput("odds", "100d100").split("\n").length).toBeLessThan(70);
});

test("odds supports the games' tests and pools", () => {
  expect(getCliJson("odds", "--game", "Espresso", "--value", "7")).toMatchObject({ success: 0.7, mean: 2.1 });
  expect(getCliJson("odds", "--game", "moka", "--value", "120").success).toBe(0.99);
  expect(getCliJson("odds", "--game", "trinity", "--pool", "d6, 2D8,d10,d12").outcomes[0].fraction).toBe("27/5120");
  expect(getCliJson("odds", "--game", "trinity", "--pool", "d4", "--caps", "1,1,0").mean).toBe(5 / 16);
  const laneArgs = ["--game", "trinity", "--pool", "force: d4", "--approach", "Speed"];
  expect(getCliJson("odds", ...laneArgs, "--bonus", "grace,force").mean).toBe(0);
  expect(getCliJson("odds", ...laneArgs).mean).toBeCloseTo(1 / 15, 5);
  expect(getCliOutput("odds", "--game", "espresso", "--value", "7", "--against", "5")).toMatch(
    /^The first wins +55\.00%$/m,
  );
  expect(getCliJson("odds", "--game", "arc", "--coins", "--value", "-1").success).toBe(0.25);
  expect(getCliError("odds", "--game", "moka", "--value", "7", "--turn", "--helpers", "3")).toContain("--helpers");
  expect(getCliError("odds", "--game", "trinity", "--pool", "d20")).toContain("not a Trinity die");
  expect(getCliError("odds", "2d6", "--game", "moka")).toContain("Give dice notation");
});
