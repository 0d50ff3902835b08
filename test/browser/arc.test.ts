import { expect } from "vitest";
import { countButtonTaps } from "./support/count-taps.ts";
import { browserTest, type Device } from "./support/fixture.ts";

const SMALL_PHONE = { width: 360, height: 640 };

async function checkScreenAndControls(device: Device, name: string) {
  await device.checkScreen(`arc-${name}`);
  expect.soft(await device.listUnreachableControls(), name).toEqual([]);
}

async function selectRandomiser(gm: Device, name: RegExp) {
  await gm.clickButton("Settings");
  await gm.selectRadio(name);
  await gm.clickButton("Save the house rules");
}

browserTest("a GM and two phones play a page of ARC, with every randomiser", async (fixture) => {
  const gm = await fixture.openMagister("ARC");
  const luca = await fixture.joinPlayer(gm, "Luca", SMALL_PHONE);
  const marta = await fixture.joinPlayer(gm, "Marta", SMALL_PHONE);

  await luca.fillField("Character’s name", "Rook");
  await luca.clickButton("+ Coordination", "Raise Coordination", "New characteristic", "+ One with no rank");
  await luca.page.keyboard.type("Sailor");
  await luca.fillField("Name of characteristic 2", "Clumsy");
  await luca.fillField("Clumsy", "-1");
  await checkScreenAndControls(luca, "builder");
  await luca.clickButton("Play as Rook");
  await marta.clickButton(/^Tobias/, "Play as Tobias");
  await gm.clickButton("Set the scene", /The roof of the night mail/);
  await luca.waitForText("Midnight, sixty miles an hour");
  expect(await luca.page.content()).not.toMatch(/Sniper|skylight|Swaying/);

  await luca.clickButton("Act", /^Coordination/, /^Clumsy/, /^Sailor/);
  await luca.fillField("The attempt, not how others react", "I leap the gap between the carriages!");
  await luca.waitForText("Coordination 2 + Sailor 1 − Clumsy 1 = 2");
  await checkScreenAndControls(luca, "declare");
  await luca.clickButton("Declare");
  expect(await countButtonTaps(gm, "+1 Hard")).toBe(1);
  await marta.waitForLog("Difficulty: Hard 1 · Margin +1");

  // The hidden sniper cuts in, and Marta selects her own defence.
  expect(await countButtonTaps(marta, "Act", /^Physique/, "Declare")).toBe(3);
  await gm.clickButton(/^Sniper/, "Cut in", /^Shooting/);
  await gm.selectRadio("Tobias");
  await gm.clickButton("Wound +1");
  await marta.clickButton("Answer", /^Former stoker/);
  await checkScreenAndControls(marta, "resist");
  await marta.clickButton("Resist");
  await gm.waitForLog("Tobias resists Sniper.");
  await gm.clickButton("0 Average");
  await luca.waitForLog("Tobias is Wounded.");
  expect(await countButtonTaps(gm, "Trivial")).toBe(1);

  // An opening, amended, against a secret difficulty.
  await luca.clickButton("Act", /^Coordination/);
  await luca.selectRadio("Henchman 1");
  await luca.selectRadio("Opening");
  expect(await luca.getButton("Declare").isDisabled()).toBe(true);
  await luca.fillField("The weakness", "Off balance");
  // The withdrawn panel is the draft of the next declaration.
  await luca.clickButton("Declare", "Withdraw", "Act", "Declare");
  await gm.clickButton("Swaying roof +1", /^Cudgel/, "More", "Amend", /^Sailor/);
  await gm.checkScreen("arc-amend");
  await gm.clickButton("Save");
  await gm.toggleCheckbox("Keep it secret");
  await gm.waitForText("Margin +3: Critical success");
  await gm.checkScreen("arc-rule");
  await gm.clickButton("Give the result");
  await luca.waitForLog("There is an opening in Henchman 1: Off balance");
  expect(await luca.page.content()).not.toMatch(/Swaying|Cudgel|Goon|Margin \+3/);
  await checkScreenAndControls(luca, "page");

  expect(await countButtonTaps(marta, "Act against Henchman 2", /^Physique/, "Disarm")).toBe(3);
  expect(await countButtonTaps(gm, /^Cudgel/, "0 Average")).toBe(2);
  await luca.waitForLog("Henchman 2 is Disarmed.");

  // Cards between two players, one of whom reloads before choosing and again after.
  await selectRandomiser(gm, /^Cards/);
  await luca.clickButton("Act", /^Sailor/);
  await luca.selectRadio("Tobias");
  await luca.clickButton("Declare with no aim");
  expect(await countButtonTaps(marta, "Answer", /^Physique/, "Resist")).toBe(3);
  await gm.waitForLog("Tobias resists Rook.");
  await gm.clickButton("Clubs Coordination", "0 Average");
  await luca.waitForText("Coordination ♣: cards for Rook");
  const cards = luca.page.locator(".dock .arc-hand button");
  const getHand = () => cards.getByRole("img").evaluateAll((images) => images.map((card) => card.ariaLabel));
  await cards.first().waitFor();
  const dealtCards = await getHand();
  await luca.page.reload();
  await cards.nth(0).click();
  await cards.nth(2).click();
  expect(await getHand()).toEqual(dealtCards);
  await checkScreenAndControls(luca, "cards");
  await luca.clickButton(/^Play 2 cards/);
  await luca.page.reload();
  await luca.clickButton("Change");
  await luca.activeRoot.locator(".arc-hand button").first().click();
  await luca.checkScreen("arc-change");
  await luca.clickButton(/^Play 1 card/);
  await luca.page.locator("dialog").waitFor({ state: "detached" });
  await gm.waitForStatus("Marta is to choose cards");
  for (const device of [gm, marta]) expect(await device.page.content()).not.toMatch(new RegExp(dealtCards.join("|")));
  await marta.page.locator(".dock .arc-hand button").first().click();
  await marta.clickButton(/^Play 1 card/);
  await gm.waitForLog(/Together, Luca shows \S+ and Marta shows \S+\./);
  await luca.clickButton("Sheet");
  await luca.waitForText("Your hand");
  await luca.checkScreen("arc-sheet");
  await luca.clickButton("Cast");
  await luca.checkScreen("arc-company");

  // Marta does not respond, so the GM stands in.
  await selectRandomiser(gm, /^Scissors/);
  await marta.clickButton("Act", "Declare");
  await gm.clickButton("−1 Easy", "Paper");
  await checkScreenAndControls(marta, "signs");
  await gm.clickButton("Stand in");
  await luca.waitForLog("GM shows Paper");

  await selectRandomiser(gm, /^Coins/);
  await luca.clickButton("Act", "Declare");
  await gm.clickButton("+4 Extreme");
  await luca.rollRealDice("Heads");
  await gm.rollRealDice("Heads");
  await marta.waitForLog("Score: coins 1 · Difficulty: Extreme 4 · Margin −3");
  await gm.getButton("Rook’s panel").last().click();
  await gm.fillField("Caption: how it came out", "Straight through the skylight.");
  await gm.clickButton("Save the caption");
  await marta.waitForText("Straight through the skylight.");
  await gm.checkScreen("arc-gm");
  await gm.clickButton(/^Undo: /, /^Undo: /);
  await luca.waitForStatus("GM is to flip a coin");
});

browserTest("one person plays the ARC demo on a phone, and edits its cast and tables", async (fixture) => {
  const gm = await fixture.openMagister("ARC", { demo: true, viewport: SMALL_PHONE });
  await checkScreenAndControls(gm, "demo");
  await (await fixture.openMagister("ARC", { demo: true })).checkScreen("arc-demo-laptop");
  await gm.clickButton("More");
  await gm.activeRoot.getByText(/^No numbers/).click();
  await checkScreenAndControls(gm, "rule-phone");
  await gm.clickButton("Close");
  const chipRows = gm.page.locator(".dock .arc-chips");
  expect(await chipRows.evaluateAll((rows) => rows.map((row) => row.scrollWidth - row.clientWidth))).toEqual([0, 0]);
  expect(await countButtonTaps(gm, "Must succeed")).toBe(1);
  await gm.waitForText("Henchman 2 is Scared off!");
  await gm.clickButton("Vesna’s panel");
  await gm.waitForText("Margin +1");
  await checkScreenAndControls(gm, "panel");

  await gm.clickButton("Close", "Cast", "Sheet of Henchman 2", "Remove Scared off", "Add an opening");
  await gm.fillField("The weakness", "Vertigo");
  await gm.checkScreen("arc-mark");
  await gm.clickButton("Save", "Edit the sheet", "Raise Cudgel");
  await gm.selectRadio("Major");
  await gm.checkScreen("arc-edit");
  await gm.clickButton("Save");
  await gm.waitForLog("Major · Physique (+) · Intellect (−) · Cudgel (++)");
  await checkScreenAndControls(gm, "character");
  await gm.clickButton("Close", "Scene", "Set the scene", "Edit this scene", "New factor");
  await gm.fillField("Name of factor 3", "Tunnel");
  await gm.checkScreen("arc-scene");

  await gm.clickButton("Save", "Settings");
  for (const tableName of ["Base difficulties", "Aims and openings", "Attributes, suits and decks"])
    await gm.activeRoot.getByText(tableName, { exact: true }).click();
  await gm.fillField("Name of difficulty 7", "Mythic");
  await gm.clickButton("Raise Mythic");
  await checkScreenAndControls(gm, "options");
  await gm.clickButton("Save the house rules", "Act as Vesna", "Declare", "Tunnel +1", "+7 Mythic");
  await gm.waitForLog("Difficulty: Mythic 7 + Tunnel 1 = 8");

  const longName = "Wolfeschlegelsteinhausenbergerdorff".padEnd(60, "f");
  await gm.clickButton("Cast", "Add NPCs", /^Henchman/);
  await gm.activeRoot.getByText("Change it, or make your own").click();
  await gm.fillField("Character’s name", longName);
  await gm.checkScreen("arc-add-npcs");
  await gm.clickButton(`Add ${longName}`, /^Wolfe.* Goon$/, "Cut in");
  await gm.selectRadio("Vesna");
  await gm.clickButton("Kill +3");
  await gm.waitForText("Kill: Vesna");
  await checkScreenAndControls(gm, "long-name");
});
