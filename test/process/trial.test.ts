import { expect, test } from "vitest";
import { Device, fetchJson, joinTable, startTestServer } from "../support/device.ts";

test("a trial table plays a copy of an unfinished binder from one scene, for its Magister only", async () => {
  const { port } = await startTestServer();
  const grant = await fetchJson(port, "/api/tables", { game: "espresso", name: "Workshop" });
  const magister = await new Device(grant).connect(port);
  const player = await joinTable(port, magister, "Anna");
  const createTrial = (key, scene = "yard") => fetchJson(port, "/api/tables/trial", { key, scene, playerName: "Bo" });
  const buildScene = (id, goTo) => ({
    type: "prepareScene",
    id,
    scene: { name: `The ${id}` },
    choices: [{ text: `Leave the ${id}`, effects: [{ goTo }] }],
  });
  await magister.sendOrThrow(buildScene("gate", "yard"));
  await magister.sendOrThrow(buildScene("yard", "unwritten"));

  expect((await createTrial(player.key)).refused.key).toBe("refusal.magisterOnly");
  expect((await createTrial("unknown")).refused.key).toBe("refusal.noKey");
  expect((await createTrial(grant.key, "attic")).refused.key).toBe("refusal.notInBinder");

  const author = await new Device(await createTrial(grant.key)).connect(port);
  await author.sendOrThrow({ type: "startAdventure" });
  await expect.poll(() => author.parts.adventure.choices[0]?.text, { timeout: 20_000 }).toBe("Leave the yard");
  expect((await magister.waitForSync()).parts.adventure).toBeUndefined();
});
