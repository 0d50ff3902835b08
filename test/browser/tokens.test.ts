import { expect } from "vitest";
import { browserTest } from "./support/fixture.ts";

browserTest("a token shows its icon, its conditions and its damage, and replays nothing on reload", async (fixture) => {
  const magister = await fixture.openMagister("ARS Espresso", { demo: true });
  const anna = await fixture.joinPlayer(magister, "Anna");
  await anna.clickButton(/^Play as Tiber/, /^Sheet$/, "Choose an icon", "Dwarf", /^Scene$/);
  const token = anna.page.locator(".map-cell.own");
  await token.locator('.avatar[style*="dwarf.svg"][data-player="0"]').waitFor();

  await magister.clickButton("Sheet of Tiber", "Conditions", "Poisoned", "Add the condition");
  await token.locator('.condition-badge[style*="poisoned.svg"]').waitFor();
  expect(await token.getAttribute("aria-label")).toMatch(/, Poisoned$/);
  await magister.clickButton("Remove Poisoned");
  await token.locator(".condition-badge").waitFor({ state: "detached" });

  // An impact is removed after a moment, so each is recorded as it is added.
  const recordImpacts = `window.impacts = [];
    new MutationObserver((records) => {
      for (const { addedNodes } of records) for (const node of addedNodes) if (node.matches?.(".impact")) impacts.push(node.dataset.text);
    }).observe(document, { childList: true, subtree: true })`;
  await anna.page.addInitScript(recordImpacts);
  await anna.page.evaluate(recordImpacts);
  await magister.clickButton("Harm or heal", /^Deal 1/);
  await expect.poll(() => anna.page.evaluate("impacts")).toEqual(["−1"]);

  await anna.page.reload();
  await token.waitFor();
  await magister.clickButton("Harm or heal", /^Heal 1/);
  await expect.poll(() => anna.page.evaluate("impacts")).toEqual(["+1"]);
});
