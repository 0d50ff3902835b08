import { expect, it } from "vitest";
import { createHostedTable } from "../testing/hosted-table.ts";
import { handleContents } from "./handlers.ts";

it("warns before an export of each scene of an adventure that nothing leads to", async () => {
  const { dependencies, host, sendOrThrow } = await createHostedTable();
  const prepareScene = (id, name, effect) =>
    sendOrThrow({ type: "prepareScene", id, scene: { name }, choices: [{ text: "Go on", effects: [effect] }] });
  const listWarnings = async () =>
    (await handleContents(dependencies.store, host, { query: { language: "en" } })).problems;
  await prepareScene("gate", "Gate", { end: "Home" });
  await prepareScene("yard", "Yard", { end: "Free" });
  expect(await listWarnings()).toEqual([
    { text: expect.stringContaining("Nothing leads from the first scene to “Yard”") },
  ]);

  await prepareScene("gate", "Gate", { goTo: "yard" });
  expect(await listWarnings()).toEqual([]);
});
