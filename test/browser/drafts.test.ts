import { expect } from "vitest";
import { browserTest, type Device, PHONE } from "./support/fixture.ts";

const getValue = (device: Device, label: string) => device.activeRoot.getByLabel(label, { exact: true }).inputValue();

const countDialogs = (device: Device) => device.page.locator("dialog[open]").count();

const listDraftKeys = (device: Device) =>
  device.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("magister/form-drafts/")));

async function reloadTable(device: Device) {
  await device.page.reload();
  await device.page.getByRole("status").waitFor();
}

async function pressBack(device: Device, expectedDialogCount: number) {
  await device.page.goBack();
  await expect.poll(() => countDialogs(device)).toBe(expectedDialogCount);
}

/** Waits until the current history entry does not belong to a closed dialog. */
const waitForCleanHistory = (device: Device) => device.page.waitForFunction(() => !history.state?.dialogDepth);

browserTest("forms persist their drafts, reject invalid input, and close on Back", async (fixture) => {
  const magister = await fixture.openMagister("ARS Espresso", { viewport: PHONE });
  const tableUrl = magister.page.url();

  // Escape, reload and Back preserve a draft. An accepted command discards it.
  await magister.clickButton("Set the scene", /^A new scene/);
  await magister.fillField("Name", "The cellar");
  await magister.page.keyboard.press("Escape");
  await waitForCleanHistory(magister);
  await reloadTable(magister);
  await magister.clickButton("Set the scene", /^A new scene/);
  await pressBack(magister, 0);
  await magister.clickButton("Set the scene", /^A new scene/);
  expect(await getValue(magister, "Name")).toBe("The cellar");
  await magister.checkScreen("draft-restored");
  await magister.clickButton("Open the scene");
  await magister.waitForLog("The cellar");
  expect(await listDraftKeys(magister)).toEqual([]);

  // A paste over the length limit is not truncated, and cannot be saved.
  await magister.clickButton("Binder");
  await magister.selectRadio("Handouts");
  await magister.clickButton("Write a handout");
  await magister.fillField("Title", "A letter");
  await magister.activeRoot.getByLabel("Text", { exact: true }).focus();
  await magister.page.keyboard.insertText("ten chars ".repeat(1100));
  await magister.clickButton("Save in the binder");
  await magister.waitForText("The limit is 10,000 characters, and this is 1,000 over.");
  expect(await getValue(magister, "Text")).toHaveLength(11_000);
  await magister.checkScreen("draft-too-long");
  await magister.fillField("Text", "Come at dawn.");
  await magister.clickButton("Save in the binder");

  // An edit merges changes made elsewhere, and reports a conflict.
  await magister.clickButton(/^A letter/, "Edit the handout");
  await magister.fillField("Text", "Come at dusk.");
  const laptop = await fixture.openDevice(PHONE, `${tableUrl}#${await getSeatKey(magister)}`);
  await laptop.clickButton("Binder");
  await laptop.selectRadio("Handouts");
  await laptop.clickButton(/^A letter/, "Edit the handout");
  await laptop.fillField("Title", "A sealed letter");
  await laptop.fillField("Text", "Come at noon.");
  await laptop.clickButton("Save in the binder");
  await magister.waitForText("This has been changed elsewhere");
  expect([await getValue(magister, "Title"), await getValue(magister, "Text")]).toEqual([
    "A sealed letter",
    "Come at dusk.",
  ]);
  await magister.checkScreen("draft-conflict");
  await magister.clickButton("Discard changes");
  expect(await getValue(magister, "Text")).toBe("Come at noon.");
  for (const dialogCount of [2, 1, 0]) await pressBack(magister, dialogCount);
  expect(magister.page.url()).toBe(tableUrl);

  // The builder restores a draft after a ready-made hero is selected, and after an undo.
  const anna = await fixture.joinPlayer(magister, "Anna");
  await anna.page.locator(".template-list button").first().click();
  await anna.fillField("Character’s name", "Alba");
  await anna.fillField("Background", "Born at sea.");
  await anna.page.locator(".template-list button").last().click();
  await anna.checkScreen("draft-builder");
  await anna.clickButton("Back to your draft of Alba", "Play as Alba");
  await magister.clickButton(/^Undo: .*Alba/, "Undo");
  await anna.clickButton("Back to your draft of Alba");
  expect(await getValue(anna, "Background")).toBe("Born at sea.");
  await anna.clickButton("Play as Alba");

  // A number is parsed in full or rejected.
  await magister.clickButton("Settings", /^Award/);
  await magister.fillField("Coins", "25");
  await magister.page.keyboard.press("Tab");
  await magister.page.keyboard.press("Shift+Tab");
  await magister.page.keyboard.type("99999");
  await magister.clickButton(/^Award to/);
  await magister.waitForText("It goes no higher than 9999.");
  await magister.checkScreen("draft-number");
  await magister.fillField("Coins", "1,000");
  await magister.clickButton(/^Award to/);
  await anna.waitForLog(/gains 1,?000 coins/);
  expect((await anna.getLogText()).match(/gains/g)).toHaveLength(1);

  // Unsent journal text is sent after a reload, without opening its tab.
  await anna.clickButton("Notebook");
  await anna.fillField("Your journal", "I trust nobody.");
  await reloadTable(anna);
  const tablet = await fixture.openDevice(PHONE, `${anna.page.url()}#${await getSeatKey(anna)}`);
  await tablet.clickButton("Notebook");
  await expect.poll(() => getValue(tablet, "Your journal")).toBe("I trust nobody.");

  // An unsent background does not overwrite one that was changed on another device.
  await tablet.clickButton("Close", "Sheet");
  await anna.clickButton("Sheet");
  await anna.page.evaluate(() => {
    // Stops the debounce timer, as a frozen tab does.
    const { setTimeout } = window;
    Object.assign(window, {
      setTimeout: (callback: () => void, delayMs = 0) => setTimeout(callback, delayMs > 1000 ? 1e9 : delayMs),
    });
  });
  await anna.fillField("Background", "Born in a storm.");
  await tablet.fillField("Background", "Born on land.");
  await tablet.activeRoot.getByLabel("Background", { exact: true }).blur();
  await anna.waitForText("Your text is not saved");
  await reloadTable(anna);
  await anna.clickButton("Sheet");
  await anna.getButton("Replace it with mine").scrollIntoViewIfNeeded();
  await anna.checkScreen("draft-newer-text");
  expect(await getValue(tablet, "Background")).toBe("Born on land.");
  await anna.clickButton("Replace it with mine");
  await expect.poll(() => getValue(tablet, "Background")).toBe("Born in a storm.");

  // Neither a reload nor a link in a dialog leaves a history entry behind.
  await magister.clickButton("Settings");
  await reloadTable(magister);
  await waitForCleanHistory(magister);
  await magister.clickButton("Settings");
  await magister.activeRoot.getByRole("link", { name: "Home" }).click();
  await magister.page.waitForURL(`${fixture.address}/`);
  await magister.page.goBack();
  await magister.page.getByRole("status").waitFor();
  await magister.page.goBack();
  expect(magister.page.url()).toBe(`${fixture.address}/`);
});

const getSeatKey = (device: Device) =>
  device.page.evaluate(() => {
    const [, savedSeat] = Object.entries(localStorage).find(([key]) => key.startsWith("magister/seats/")) ?? [];
    return JSON.parse(savedSeat).key as string;
  });

browserTest("each ARC panel has its own ruling draft, and the settings have their own draft", async (fixture) => {
  const gm = await fixture.openMagister("ARC");
  const luca = await fixture.joinPlayer(gm, "Luca");
  const marta = await fixture.joinPlayer(gm, "Marta");
  await luca.page.locator(".template-list button").first().click();
  await luca.clickButton(/^Play as/);
  await marta.clickButton(/^Tobias/, "Play as Tobias");
  await gm.clickButton("Set the scene", /The roof of the night mail/);
  const isPressed = (name: string | RegExp) => gm.getButton(name).getAttribute("aria-pressed");

  await luca.clickButton("Act");
  await luca.selectRadio("Henchman 1");
  await luca.clickButton("Declare with no aim");
  await gm.clickButton("Keep it secret", /^Cudgel/);
  await marta.clickButton("Cut in");
  await marta.selectRadio("Henchman 1");
  await marta.clickButton("Declare with no aim");
  await expect.poll(() => isPressed("Keep it secret")).toBe("false");
  expect(await isPressed(/^Cudgel/)).toBe("false");
  await gm.clickButton("Trivial");
  await expect.poll(() => isPressed("Keep it secret")).toBe("true");
  expect(await isPressed(/^Cudgel/)).toBe("true");
  await gm.clickButton("+1 Hard");
  await gm.waitForLog(/Hard 1.*Cudgel/);
  expect(await luca.getLogText()).not.toMatch(/Hard|Cudgel/);
  expect(await listDraftKeys(gm)).toEqual([]);

  await gm.clickButton("Settings");
  await gm.selectRadio(/^Cards/);
  await gm.clickButton("Close", "Settings");
  expect(await gm.activeRoot.getByRole("radio", { name: /^Cards/ }).isChecked()).toBe(true);
  await gm.checkScreen("draft-settings");
});

browserTest("an unsent Trinity pool is not restored in another challenge", async (fixture) => {
  const guide = await fixture.openMagister("Trinity");
  const ada = await fixture.joinPlayer(guide, "Ada");
  await ada.clickButton(/^Halla/, "Play as Halla");
  async function startTask() {
    await guide.clickButton("Start a challenge", "Begin");
    await ada.getButton(/^Roll \d dice/).waitFor();
  }
  // The suggested pool never has this die.
  const placedDice = ada.page.locator(".tri-placed:visible", { hasText: "Determination" });

  await startTask();
  await ada.clickButton(/^Determination/);
  await reloadTable(ada);
  await placedDice.first().waitFor();
  await guide.clickButton("End it", /^The heroes/);
  await placedDice.first().waitFor({ state: "detached" });
  await startTask();
  expect(await placedDice.count()).toBe(0);
});
