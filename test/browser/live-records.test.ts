import { expect } from "vitest";
import { openCharacterRecord } from "./support/desk.ts";
import { browserTest, type Device } from "./support/fixture.ts";

const readStorage = ({ page }: Device) => page.evaluate(() => JSON.stringify({ ...localStorage }));

/** Returns the views that the browser has cached for offline use. */
const readLastViews = ({ page }: Device) =>
  page.evaluate(async () => {
    // Opening a database that the app has yet to create would create it with no store.
    if ((await indexedDB.databases()).length === 0) return "";
    return new Promise<string>((resolve) => {
      const openRequest = indexedDB.open("keyval-store");
      openRequest.onsuccess = () => {
        const readRequest = openRequest.result.transaction("keyval").objectStore("keyval").getAll();
        readRequest.onsuccess = () => resolve(JSON.stringify(readRequest.result));
      };
    });
  });

browserTest(
  "an offline walk-in, a late costume, an award, a clash and an edit leave the records consistent",
  async (fixture) => {
    const desk = await fixture.openMagister("ARS Moka Live", { demo: true });
    const rita = await fixture.joinPlayer(desk, "Rita");
    await desk.clickButton("Cards", /^3 A green flask/, "Edit");
    await desk.fillField("What is inside", "It tastes of mint.");
    await openCharacterRecord(rita, "fenn");
    await rita.clickButton("Read a card", /^3 A green flask/, "Record", "Close");
    await desk.waitForLog("Fenn reads “A green flask”, and tears it.");
    await desk.page.reload();
    await desk.clickButton("Cards", /^3 A green flask/, "Edit", "Save the card");
    await desk.waitForText("It tastes of mint.");
    expect(await desk.activeRoot.locator(".badge").innerText()).toMatch(/torn/i);
    await desk.clickButton("Close", "Field");

    await rita.setOffline(true);
    await rita.waitForText("Offline. Reconnecting…");
    async function typeWalkIn() {
      await rita.clickButton("Add a walk-in");
      await rita.fillField("Player’s name", "Ermengarda");
      await rita.fillField("Character’s name", "Vesna");
    }
    await typeWalkIn();
    await rita.clickButton("Add them");
    await rita.toggleCheckbox(/^In costume/);
    await rita.checkScreen("live-pending-walk-in");
    await rita.clickButton(/^Check in/);
    await rita.checkScreen("live-pending-list");
    await typeWalkIn();
    await rita.waitForText("Vesna is already in the event.");
    await rita.clickButton("Open their record", "Close");
    await openCharacterRecord(desk, "quill");
    await desk.clickButton("Dies", "Remove");
    await desk.waitForText("Quill has already played.");
    await desk.clickButton("Close", "Close");
    await openCharacterRecord(rita, "quill");
    await rita.clickButton(/^left arm/, "Close");
    await rita.setOffline(false);
    await desk.waitForText("Hit: Quill · left arm · Melee 1");
    await expect.poll(() => desk.page.locator(".desk-conflict").innerText()).toMatch(/conflicts with\s+Quill dies\./i);
    await desk.checkScreen("live-clash");
    await desk.waitForText("All 6");

    await desk.clickButton("Event", /^Award experience/);
    await desk.fillField("Experience", "2");
    await desk.fillField("Name, player or code", "vesna");
    await desk.waitForText(/^(0 experience|Experience 0)/);
    await desk.checkScreen("live-award");
    await desk.clickButton("Award +2 to 1 character");
    await desk.waitForLog("Vesna gains 2 experience, and has 2.");
    await openCharacterRecord(rita, "vesna");
    await rita.checkScreen("live-costume");
    await rita.clickButton(/^In costume/);
    await desk.waitForLog("Vesna is in costume: 3 experience in all.");
    await desk.clickButton(/^Start the next event/);
    expect(await desk.activeRoot.locator(".toggle", { hasText: "Vesna" }).innerText()).toMatch(
      /3 experience|Experience 3/,
    );

    await desk.clickButton("Close", "From paper", /^Record at/, "Field");
    await openCharacterRecord(desk, "fenn");
    await desk.fillField("When it happened", "2999-01-01T10:00");
    await desk.clickButton(/^left leg/);
    await desk.checkScreen("live-future-time");
    await desk.page.locator(".toast", { hasText: "Give a time that has passed." }).waitFor();
    expect(await desk.getLogText()).not.toContain("Fenn, left leg");

    // The record confirms a back-dated entry, although newer ones exist.
    await desk.fillField("When it happened", "2020-01-01T10:00");
    await desk.waitForText("That is not between Time in and Time out");
    expect(await desk.page.getByLabel("When it happened").getAttribute("aria-invalid")).toBeNull();
    await desk.clickButton(/^left leg/);
    await desk.page.locator(".desk-latest", { hasText: /10:00.*only between Time in and Time out/ }).waitFor();
  },
);

browserTest("erasing offers the earlier event too, and empties a referee's screen and storage", async (fixture) => {
  const desk = await fixture.openMagister("ARS Espresso Live");
  const rita = await fixture.joinPlayer(desk, "Rita");
  await rita.clickButton("Add a walk-in");
  await rita.fillField("Player’s name", "Ermengarda");
  await rita.activeRoot.locator(".template-list button").first().click();
  await rita.clickButton("Add them", "Close", "Add a walk-in");
  await rita.fillField("Player’s name", "Ermenegildo");
  await rita.clickButton("Close", /^Log/);
  await rita.fillField("Message", "Ermengarda has fainted");
  await rita.clickButton("Send");
  await desk.waitForLog("Ermengarda has fainted");
  await expect.poll(() => readLastViews(rita)).toContain("Ermengarda");
  expect(await readStorage(rita)).toContain("Ermenegildo");

  await desk.clickButton("Event", /^Start the next event/);
  await desk.fillField("Its name", "Autumn");
  await desk.getButton("Carry 1 into it").click();
  await desk.page.getByRole("heading", { name: "Autumn" }).waitFor();
  await desk.clickButton("Event", /^Erase personal data/);
  await desk.toggleCheckbox(/Players in common: 1/);
  await desk.checkScreen("live-erase");
  await desk.clickButton("Erase from 2 events for good");
  await desk.waitForText(/^Personal data is erased from Autumn and /);
  await desk.checkScreen("live-erased");

  await rita.waitForLog("personal data is erased");
  expect(await rita.getMarkup()).not.toContain("Ermen");
  await expect.poll(async () => (await readStorage(rita)) + (await readLastViews(rita))).not.toContain("Ermen");
  await expect.poll(() => readLastViews(desk)).not.toContain("Ermen");
  await desk.clickButton("Done", "Settings", /^Export/);
  await desk.checkScreen("live-export");
});
