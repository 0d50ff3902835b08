import { expect } from "vitest";
import { browserTest, LAPTOP, PHONE } from "./support/fixture.ts";

browserTest("a scene is resumed or restarted from the binder, and an undone reveal is retracted", async (fixture) => {
  const magister = await fixture.openMagister("ARS Espresso");
  const anna = await fixture.joinPlayer(magister, "Anna");
  await anna.clickButton(/^Brenna/, "Play as Brenna");
  const countGuards = () =>
    magister.page
      .locator(".side-row")
      .getByRole("button", { name: /^Guard/ })
      .count();

  await magister.clickButton("Binder", "Prepare a scene");
  await magister.fillField("Name", "The crypt");
  await magister.clickButton("Add NPCs", /^Guard/, /^Add Guard/, "Write a handout");
  await magister.fillField("Title", "Epitaph");
  await magister.clickButton("Save in the binder");
  await magister.activeRoot.getByText("Epitaph").waitFor();
  await magister.clickButton("Save in the binder", "Open The crypt", "Reveal Guard");
  await anna.waitForLog("Guard");

  await magister.clickButton(/^Undo: /);
  await expect.poll(() => anna.getLogText()).not.toContain("Guard");
  await magister.page.locator(".undone", { hasText: "Guard" }).waitFor();

  await magister.clickButton("Reveal Guard", "Set the scene", /^Edit this scene/);
  await magister.fillField("Name", "The open tomb");
  await magister.clickButton("Save");
  await anna.waitForText("The open tomb");
  await magister.getButton(/^Epitaph/).waitFor();

  await magister.clickButton("Set the scene", /^A new scene/);
  await magister.fillField("Name", "The road");
  await magister.clickButton("Open the scene");
  await expect.poll(countGuards).toBe(0);
  await magister.clickButton("Binder", "Open The crypt");
  await anna.getButton(/^Guard,/).waitFor();

  await magister.clickButton("Binder");
  await magister.checkScreen("scenes-binder");
  await magister.page.setViewportSize(PHONE);
  await magister.checkScreen("scenes-binder-phone");
  await magister.page.setViewportSize(LAPTOP);
  await magister.clickButton("Start The crypt afresh", "Start afresh");
  await magister.getButton("Reveal Guard").waitFor();
  await anna.getButton(/^Guard,/).waitFor({ state: "detached" });
  expect(await countGuards()).toBe(1);

  await magister.clickButton("Set the scene", /The quay at midnight/, "Set the scene");
  await magister.page.setViewportSize(PHONE);
  await magister.getButton("Start The quay at midnight afresh").scrollIntoViewIfNeeded();
  await magister.checkScreen("scenes-menu-phone");
  await magister.clickButton("The road");
  await anna.page.getByRole("heading", { name: "The road" }).waitFor();
});
