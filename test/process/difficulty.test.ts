import { expect, test } from "vitest";
import { OGRE_ADVENTURE } from "../../src/engine/testing/difficulty-pack.ts";
import { createAdventure } from "../support/adventure.ts";
import { getCliJson, writeTempFile } from "../support/command-line.ts";
import { startTestServer } from "../support/device.ts";
import { waitUntil } from "../support/servers.ts";

test("a server's foe attacks the first hero on normal, and on hard the one that its worker thread finds", async () => {
  const { port } = await startTestServer({ args: ["--pace", "10"] });
  for (const [difficulty, expectedTarget] of [
    ["normal", "Ada"],
    ["hard", "Bo"],
  ]) {
    const owner = await createAdventure(port, OGRE_ADVENTURE, { difficulty });
    await owner.sendOrThrow({ type: "startAdventure" });
    await waitUntil(() => owner.parts.adventure?.ending).toBeTruthy();
    expect(owner.logTexts.find((text) => /^Ogre .*(hits|misses)/.test(text))).toContain(expectedTarget);
  }
});

test("lookahead gives one result for a seed, with any number of workers", () => {
  const file = writeTempFile(`game: espresso
sides:
  - { name: A, tactic: lookahead, members: [{ name: Hero, corpus: 7, celeritas: 3, animus: 1 }] }
  - { name: B, members: [{ name: Foe, corpus: 5, celeritas: 2, animus: 1, count: 2 }] }
`);
  const [single, parallel] = ["1", "2"].map((workers) => ({
    ...getCliJson("sim", file, "--runs", "12", "--workers", workers),
    seconds: undefined,
  }));
  expect(parallel).toEqual(single);
});
