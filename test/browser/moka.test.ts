import { expect } from "vitest";
import { browserTest, PHONE } from "./support/fixture.ts";

const SMALL_PHONE = { width: 360, height: 640 };

const selectOption = (device, label: string, option: string) =>
  device.activeRoot.getByLabel(label, { exact: true }).selectOption({ label: option });
const getSelectedOption = (device, label: string) =>
  device.activeRoot.getByLabel(label, { exact: true }).locator(":checked").innerText();
const expandSection = (device, title: string | RegExp) =>
  device.activeRoot.locator("summary").filter({ hasText: title }).click();

async function checkScreenAndControls(device, name: string) {
  await device.checkScreen(`moka-${name}`);
  expect.soft(await device.listUnreachableControls(), name).toEqual([]);
}

browserTest("a Magister and two phones build heroes, fight, break a gate and hold a lesson", async (fixture) => {
  const magister = await fixture.openMagister("ARS Moka");
  const eva = await fixture.joinPlayer(magister, "Eva", SMALL_PHONE);
  const ugo = await fixture.joinPlayer(magister, "Ugo", SMALL_PHONE);

  // Eva alone is given a larger budget, and spends some of it on a race.
  await magister.clickButton(/^Eva 100 Creation Points/);
  await magister.fillField("Creation Points", "110");
  await magister.checkScreen("moka-budget");
  await magister.clickButton("Save");
  await eva.waitForStatus("110 points");
  await ugo.waitForStatus("100 points");
  await checkScreenAndControls(eva, "builder");
  await eva.fillField("Character’s name", "Elikki");
  await expandSection(eva, "Race: Human");
  await eva.fillField("Name of the race", "Elf");
  await eva.clickButton("Add an ability or flaw");
  await eva.fillField("Name", "Night sight");
  await eva.checkScreen("moka-trait");
  await eva.clickButton("Take it");
  await eva.checkScreen("moka-race");
  await eva.fillField("Corpus", "20");
  await eva.fillField("Celeritas", "40");
  await eva.fillField("Animus", "40");
  await eva.clickButton("Add an Art of Corpus", "Melee attack", "knives");
  await checkScreenAndControls(eva, "art-picker");
  await eva.clickButton("Take Melee attack, knives");
  await eva.waitForText("beginner");
  await eva.fillField("Melee attack, knives", "25");
  await eva.waitForText("The Arts of Corpus total 25, which is more than Corpus 20.");
  await eva.clickButton("Lower Melee attack, knives", "Add an Art of Celeritas", "Use", "horses", "Take Use, horses");
  await eva.fillField("Use, horses", "20");
  await checkScreenAndControls(eva, "builder-arts");
  await eva.clickButton("Add gear", /^Dagger/, /^Lantern/, "Done");
  // Gear whose Art is missing offers that Art.
  await eva.clickButton(/^Take Search Without it, Lantern gives no bonus/, "Remove Search", "Remove Lantern");
  await eva.clickButton("Play as Elikki");
  await ugo.clickButton(/^Old Boiler/, "Play as Old Boiler");

  await magister.clickButton("Set the scene", /^A new scene/);
  await magister.fillField("Name", "The goods yard");
  await magister.toggleCheckbox("On a grid");
  await magister.clickButton("Open the scene", "Add NPCs", /^Brigand/);
  await magister.getButton(/^Hill giant.*size 8$/).waitFor();
  await magister.checkScreen("moka-add-npcs");
  await magister.clickButton("Add Brigand", "Set the scene", /^Set up an object/);
  await magister.fillField("Name", "Gate");
  await selectOption(magister, "Material", "glass (× 10)");
  await magister.fillField("Space", "c2");
  await magister.waitForText("It will have 40 hit points.");
  await magister.checkScreen("moka-object");
  await magister.clickButton("Put it in the scene");

  // Elikki moves onto the hidden brigand's space, and both tokens remain reachable.
  expect(await eva.page.content()).not.toMatch(/Brigand/);
  await eva.clickButton("Move", "D2");
  await magister.clickButton("Reveal Brigand", "Start a fight");
  await eva.waitForStatus("Round 1 Your turn");
  await checkScreenAndControls(eva, "player");
  await eva.clickButton("Elikki and Brigand, on D2");
  await checkScreenAndControls(eva, "crowd");
  await eva.clickButton(/^Brigand,/);
  await eva.waitForText("Corpus 20 + Melee attack, knives 20 + Dagger 5 = 45");
  expect([await getSelectedOption(eva, "Art"), await getSelectedOption(eva, "Using")]).toEqual(["knives 20", "Dagger"]);
  await checkScreenAndControls(eva, "attack");
  await selectOption(eva, "Using", "Nothing");
  await expect.poll(() => getSelectedOption(eva, "Art")).toBe("No Art");
  await selectOption(eva, "Art", "knives 20");
  await eva.waitForText("Dagger 5 = 45");
  await eva.rollRealDice("60", "0");
  await ugo.waitForLog("= 45; rolled 60; 15 failures");
  await eva.clickButton(/^Melee/);
  await eva.rollRealDice("00", "0");
  await ugo.waitForLog("− second action 20 = 25; rolled 100; critical failure");
  await eva.clickButton(/^Melee/);
  await eva.rollRealDice("00", "1");
  await ugo.waitForLog("− third action 30 = 15; rolled 1; critical success, 14 damage");

  await magister.waitForStatus("Brigand is up");
  await magister.checkScreen("moka-magister");
  await magister.clickButton("End turn");
  await ugo.clickButton("More");
  await ugo.checkScreen("moka-more");
  await ugo.clickButton(/^Run/, "C1");
  await eva.waitForLog("Old Boiler runs 5 spaces (10 m) to C1.");
  await eva.clickButton("End turn");
  await magister.waitForStatus("Round 2 Brigand is up");
  await magister.clickButton("End turn");
  await ugo.clickButton("Attack Gate");
  await ugo.waitForText("Corpus 50 + Melee attack, clubs 25 + Sledgehammer 10 − smaller target 10 = 75");
  await ugo.rollRealDice("30", "5");
  await eva.waitForLog("Gate breaks.");
  await magister.clickButton("End the fight");

  // A related Art substitutes for the requested one.
  await magister.clickButton("Ask for a test", /^The Art that it calls for/);
  await magister.selectRadio("Animus");
  await magister.clickButton("Knowledge", "horses", "Take Knowledge, horses");
  await magister.checkScreen("moka-ask");
  await magister.clickButton("Ask Elikki");
  await eva.waitForText("Animus 40 + half of Use, horses 10 = 50");
  await eva.checkScreen("moka-related");
  await eva.clickButton("Roll");

  // The lesson's prompt for the pupil survives a reload.
  await magister.clickButton("Award coins and experience");
  await magister.fillField("Experience", "20");
  await magister.checkScreen("moka-award");
  await magister.clickButton(/^Award to/);
  await ugo.clickButton("More", /^Teach/);
  await ugo.selectRadio(/^Craft, engines/);
  await checkScreenAndControls(ugo, "teach");
  await ugo.clickButton("Offer the lesson");
  await eva.rollRealDice("90", "0");
  await eva.page.reload();
  await eva.waitForText("Old Boiler teaches Craft, engines to Elikki: 1 hour so far.");
  await checkScreenAndControls(eva, "lesson");
  await eva.rollRealDice("10", "2");
  await ugo.waitForLog("Elikki learns Craft, engines from Old Boiler in 2 hours.");
  await eva.clickButton("Sheet");
  await eva.waitForText("0 experience");
  expect(await eva.listUnreachableControls()).toEqual([]);
  await eva.checkScreen("moka-sheet");
  await eva.clickButton(/^Craft, engines/);
  await eva.waitForText("Corpus 20 + Craft, engines 5 = 25");
});

browserTest("the demo opens on a fight, and the Magister edits it from a phone", async (fixture) => {
  const magister = await fixture.openMagister("ARS Moka", { demo: true, viewport: PHONE });
  await magister.waitForStatus("Round 1 Pell is up");
  await magister.checkScreen("moka-demo");
  await magister.clickButton(/^Brigand 1,/);
  await magister.waitForText("Celeritas 50 + Ranged attack, darts 25 + Blowpipe 10 + larger target 10 = 95");
  await magister.clickButton("Roll");
  await magister.getButton("Change Barricade").scrollIntoViewIfNeeded();
  await magister.checkScreen("moka-things");
  await magister.clickButton("Change Barricade");
  await magister.fillField("Hit points", "0");
  await magister.checkScreen("moka-change-object");
  await magister.clickButton("Save");
  await magister.waitForLog("Barricade breaks.");

  await magister.clickButton("Cast", "Sheet of Ottavia", "Arts and experience", "Raise Climb", "Raise Experience");
  await checkScreenAndControls(magister, "growth");
  await magister.clickButton("Save", "Race and size", "Lower Size");
  await magister.checkScreen("moka-reshape");
  await magister.clickButton("Save");
  await magister.waitForLog(/Climb for Ottavia: from 15 to 20[\s\S]*gains 5 experience[\s\S]*now of size 4 \(small\)/);
  await magister.clickButton("Grant gear");
  await magister.checkScreen("moka-shop");
  await magister.clickButton("Design an item");
  await magister.fillField("Name", "Great sword");
  await magister.fillField("Bonus", "30");
  await expandSection(magister, "Size, material and hands");
  await magister.fillField("Size", "6");
  await magister.checkScreen("moka-item-editor");
  await magister.clickButton("Take it", "Done", "Give the turn", "Scene", /^Melee/);
  await selectOption(magister, "Using", "Great sword");
  await magister.waitForText("Great sword 30 − too large for one hand 20 = 85");
  await magister.clickButton("Raise Hands");
  await magister.waitForText("too large for 2 hands 10 = 95");
  await magister.checkScreen("moka-hands");

  await magister.clickButton("Close", "More", /Corpus: make a test/);
  await magister.fillField("What for (optional)", "climb over it");
  await expandSection(magister, "At a target");
  await selectOption(magister, "Aimed at", "Old Boiler");
  await magister.waitForText("Corpus 45 + Climb 20 + larger target 10 = 75");
  await checkScreenAndControls(magister, "test");

  await magister.clickButton("Close", /^Ranged/);
  await selectOption(magister, "Using", "Sword");
  await magister.waitForText("Sword is thrown");
  await magister.clickButton("Roll");
  await magister.waitForLog("Sword falls to the ground");

  await magister.clickButton("Settings");
  await expandSection(magister, "Materials");
  await magister.fillField("iron", "50");
  await magister.fillField("Another material", "Brass");
  await magister.clickButton("Add the material");
  await checkScreenAndControls(magister, "settings");
  await magister.clickButton("Save the house rules", "Settings", "Work out hit points again");
  await magister.waitForLog("Hit points for Old Boiler: from 210 to 300");
});
