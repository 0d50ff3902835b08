import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { getCliError, getCliJson, getCliOutput } from "../support/command-line.ts";
import { CLI_PATH, getCleanEnv } from "../support/server-process.ts";

const DUEL = "examples/espresso/encounter.yaml";

test("sim returns the same result for any worker count, and agrees with --exact", () => {
  const [singleWorker, threeWorkers] = ["1", "3"].map((workers) =>
    getCliJson("sim", DUEL, "--runs", "60000", "--workers", workers),
  );
  expect({ ...threeWorkers, seconds: 0 }).toEqual({ ...singleWorker, seconds: 0 });
  expect(singleWorker.sides[0].wins + singleWorker.sides[1].wins + singleWorker.stalemates).toBe(60_000);
  const { sides, stalemate } = getCliJson("sim", DUEL, "--exact");
  expect([sides[0], stalemate]).toEqual([{ name: "Heroes", probability: expect.closeTo(0.597953505711566, 13) }, 0]);
  expect(Math.abs(singleWorker.sides[0].chance - sides[0].probability)).toBeLessThan(0.008);
});

test.each(["espresso/ambush", "espresso/guardroom", "espresso/mage-duel", "moka/encounter", "trinity/encounter"])(
  "%s runs, replays and validates against its schema",
  (name) => {
    const file = `examples/${name}.yaml`;
    const replayText = getCliOutput("sim", file, "--replay", "2");
    expect(replayText).toMatch(/Victory for \w+\.\n$/);
    expect(replayText + getCliOutput("sim", file, "--runs", "50")).not.toMatch(
      /undefined|\[object|NaN|\b[a-z]+\.[a-z]+\.[a-z]\w+/,
    );
    const schema = z.fromJSONSchema(JSON.parse(getCliOutput("schema", name.split("/")[0], "encounter")));
    expect(schema.safeParse(parse(readFileSync(file, "utf8"))).error).toBeUndefined();
  },
);

test("SIGINT prints the partial result", async () => {
  // Progress is printed only on a TTY, and signals that the trials have started.
  const asTerminal = ["--import", "data:text/javascript,process.stderr.isTTY=true"];
  const child = spawn(process.execPath, [...asTerminal, CLI_PATH, "sim", DUEL, "--runs", "1000000000", "--json"], {
    env: getCleanEnv(),
  });
  const output = text(child.stdout);
  expect(`${await once(child.stderr, "data")}`).toContain("of 1,000,000,000 fights");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  expect(JSON.parse(await output).runs).toBeGreaterThan(0);
});

test("--exact rejects an unsolvable encounter in one line", () => {
  expect(getCliError("sim", "examples/espresso/ambush.yaml", "--exact")).toContain("one against one");
});
