import { expect } from "vitest";
import { countButtonTaps, countTaps } from "./support/count-taps.ts";
import { browserTest, type Device, PHONE } from "./support/fixture.ts";

const SMALL_PHONE = { width: 360, height: 640 };

const getCardRotation = (device: Device, text: string) =>
  device.page.locator(".cap-slot .cap-card", { hasText: text }).evaluate((card) => getComputedStyle(card).rotate);

async function checkScreenAndControls(device: Device, name: string) {
  await device.checkScreen(`cappuccino-${name}`);
  expect.soft(await device.listUnreachableControls(), name).toEqual([]);
}

browserTest("a Magister and two children play Cappuccino to both endings, typing only their names", async (fixture) => {
  const magister = await fixture.openMagister("ARS Cappuccino");
  const ada = await fixture.joinPlayer(magister, "Ada", SMALL_PHONE);
  const ben = await fixture.joinPlayer(magister, "Ben");
  await checkScreenAndControls(ada, "builder");
  expect(await countButtonTaps(ada, /^Tilly/, "Play as Tilly")).toBe(2);
  await ben.clickButton("Rex", /^Grab my rope/, /^Want to hear/, /^I can fix/, /^Animals/);
  await ben.waitForText("Pick 1 more.");
  await ben.clickButton(/^Wind, lift/, "How good: Want to hear a joke?");
  await ben.checkScreen("cappuccino-rank");
  await ben.clickButton(/^Signature/);
  await ben.checkScreen("cappuccino-own-hero");
  await ben.clickButton("Play as Rex");

  await magister.clickButton("Set the scene", /The troll’s bridge$/, "Seats", "Rex", "Tilly");
  await magister.waitForLog("After the Magister: Rex and Tilly.");
  await magister.clickButton("Close");
  await ada.clickButton("Table");
  await ada.waitForText("Someone has taken the Moon!");
  expect(await ada.page.content()).not.toMatch(/Owl|towel|ATCHOO/);
  await ada.checkScreen("cappuccino-table");
  expect(await countButtonTaps(magister, "Play Owl", "Reveal")).toBe(2);
  await ada.waitForLog("Owl enters the scene.");
  expect(await countButtonTaps(magister, "Play Troll", /Nobody crosses my bridge/, "I said it!")).toBe(3);
  await magister.clickButton("Pass to Rex");

  // Rex's third action ends his turn, and the veto restores it.
  await ben.waitForStatus("Your turn!");
  expect(await countButtonTaps(ben, "Move", "Go to Troll")).toBe(2);
  const giveTapCount = await countTaps(ben, async () => {
    await ben.clickButton("Things");
    await ben.checkScreen("cappuccino-things");
    await ben.clickButton("Give: Rope");
    await ben.checkScreen("cappuccino-give");
    await ben.clickButton("Tilly");
  });
  expect(giveTapCount).toBe(3);
  await ben.clickButton(/I can fix anything/);
  await ben.checkScreen("cappuccino-card");
  await ben.clickButton("I said it!");
  await ada.waitForStatus("Your turn!");
  expect(await getCardRotation(ben, "I can fix")).toBe("90deg");
  await ben.waitForText("Needs: Rope");
  await ben.checkScreen("cappuccino-resting");
  await magister.checkScreen("cappuccino-magister");
  expect(await countButtonTaps(magister, "Veto")).toBe(1);
  await ben.page.getByRole("img", { name: "1 action left" }).waitFor();
  expect(await getCardRotation(ben, "I can fix")).toBe("0deg");
  await ben.clickButton(/Grab my rope/);
  await ben.waitForText("Rex needs the Rope for this card.");
  await ben.clickButton("Take: Rope", "Back to the cards");

  // Tilly asks Fate, and reloads before she rolls.
  expect(await countButtonTaps(ada, /^Signature On guard/, "I said it!")).toBe(2);
  await checkScreenAndControls(ada, "cards");
  const askTapCount = await countTaps(ada, async () => {
    await ada.clickButton("Ask Fate");
    await ada.checkScreen("cappuccino-ask");
    await ada.clickButton("Can I sneak past?");
  });
  expect(askTapCount).toBe(2);
  await magister.clickButton("Raise Factors for", "Raise Factors for", "Raise Factors against");
  await magister.checkScreen("cappuccino-weigh");
  await magister.clickButton("Let Tilly roll");
  await ada.page.reload();
  await ada.waitForText("Yes: 6 in 10 (60%)");
  await checkScreenAndControls(ada, "fate");
  await ada.rollRealDice(6);
  await ada.waitForText(/^Yes!$/);
  await ben.waitForLog("Fate tells Tilly: Yes!\nYes up to 5 + 2 for − 1 against = 6; rolled 6");
  await ada.clickButton("Done");
  expect(await countButtonTaps(magister, "Pass to Rex")).toBe(1);
  await ben.waitForText("Put on: Rope");
  expect(await countButtonTaps(ben, /Grab my rope/, "Put on: Rope", "I said it!")).toBe(3);
  await ben.clickButton("Done");
  await expect.poll(() => getCardRotation(ada, "On guard")).toBe("180deg");

  expect(await countButtonTaps(magister, "Harm")).toBe(1);
  await magister.clickButton("Harm", "Treat");
  await ada.waitForLog("Tilly feels better, and is now worn.");
  await magister.clickButton("Harm", "Harm", "Harm");
  await ada.waitForText("Tilly is out for now.");
  await magister.clickButton("Sheet of Rex", "Defeated", "Close");
  await ben.waitForStatus("A sad ending");
  await magister.getButton("Bring back").waitFor();
  await magister.clickButton(/^Defeated Tilly/, "Bring back");
  await ada.waitForLog("Tilly is back!");
  await magister.clickButton("Set the scene", "End the story happily");
  await ada.waitForText("You did it!");
  await ben.waitForText("You did it!");
  expect(await ben.getButton("Make a new character").count()).toBe(0);
  await ada.checkScreen("cappuccino-ending");
});

browserTest("one person plays the Cappuccino demo on a phone, and overrules it", async (fixture) => {
  const magister = await fixture.openMagister("ARS Cappuccino", { demo: true, viewport: SMALL_PHONE });
  await magister.waitForStatus("Tilly’s turn");
  await magister.clickButton(/^Signature On guard/, "I said it!");
  await checkScreenAndControls(magister, "demo");
  await magister.clickButton(/^Signature On guard/);
  await magister.waitForText("This card is resting. It is ready in 3 turns.");
  await magister.checkScreen("cappuccino-not-yet");
  await magister.clickButton("Allow it anyway", "Ask Fate", "Raise Factors against");
  await magister.waitForLog("The Magister bends the rules for Tilly.");
  await magister.checkScreen("cappuccino-fate-dialog");
  await magister.rollRealDice(5);
  await magister.page.locator(".dock").getByText("Fate tells Tilly: No.").waitFor();

  await magister.page.setViewportSize(PHONE);
  await magister.clickButton("Move");
  await magister.checkScreen("cappuccino-move");
  await magister.clickButton("Close", "Scene", "Seats");
  await magister.checkScreen("cappuccino-seats");
  await magister.clickButton("Close", "Set the scene");
  await magister.checkScreen("cappuccino-scenes");
  await magister.clickButton("Close", "Cast", "Add a thing");
  await magister.checkScreen("cappuccino-add-thing");
  await magister.clickButton("Key", "Add extras", /^Pirate/, "Add Pirate", "Sheet of Milo");
  await magister.waitForLog(/lying here: Key[\s\S]*Pirate waits unseen/);
  await magister.checkScreen("cappuccino-sheet");
  await magister.clickButton("Change the cards", "Remove Wind, lift us up!");
  expect((await magister.getButton("Write your own card").boundingBox())?.y).toBeLessThan(PHONE.height / 2);
  await magister.clickButton("Write your own card");
  await magister.fillField("What do you say?", "Abracadbra");
  await magister.checkScreen("cappuccino-write");
  await magister.page.keyboard.press("Enter");
  await magister.clickButton("Change: Abracadbra");
  await magister.fillField("What do you say?", "Abracadabra!");
  await magister.clickButton("Keep this card", "Save", "Give them the turn", "Settings");
  await magister.clickButton("Lower Turns until a phrase is ready", "Save the house rules");
  await magister.clickButton("Table", /Abracadabra/, "I said it!");
  await magister.waitForText("Ready in 2 turns");
  expect(await getCardRotation(magister, "Abracadabra!")).toBe("120deg");
});
