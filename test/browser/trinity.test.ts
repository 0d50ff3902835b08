import { expect } from "vitest";
import { countButtonTaps, countTaps } from "./support/count-taps.ts";
import { browserTest, type Device } from "./support/fixture.ts";

const SMALL_PHONE = { width: 360, height: 640 };

async function assignDice(device: Device, lanes: Record<string, string[]>) {
  await device.clickButton("Clear");
  for (const [lane, traits] of Object.entries(lanes))
    for (const trait of traits) await device.clickButton(new RegExp(`^${trait}`), new RegExp(`^${lane} \\d/`));
}

async function checkScreenAndControls(device: Device, name: string) {
  await device.checkScreen(`trinity-${name}`);
  expect.soft(await device.listUnreachableControls(), name).toEqual([]);
}

browserTest(
  "a story guide and two phones play a whole scene of Trinity, reloading in the middle of choices",
  async (fixture) => {
    const guide = await fixture.openMagister("Trinity");
    const ada = await fixture.joinPlayer(guide, "Ada", SMALL_PHONE);
    const ben = await fixture.joinPlayer(guide, "Ben", SMALL_PHONE);
    await ada.clickButton(/^Halla/);
    await checkScreenAndControls(ada, "builder");
    await ada.clickButton("Play as Halla");
    await ben.fillField("Character’s name", "Wick");
    await ben.waitForText("A name is missing under Experience and Trouble.");
    await ben.activeRoot.getByRole("group", { name: "Experience" }).getByLabel("Name").fill("Lamplighter");
    await ben.activeRoot.getByRole("group", { name: "Trouble" }).getByLabel("Name").fill("Owes everyone");
    await ben.activeRoot.getByRole("group", { name: "Grace" }).getByRole("radio", { name: "5" }).check();
    await ben.clickButton("Play as Wick");

    await guide.clickButton("Set the scene", /^A new scene/);
    await guide.fillField("Name", "Lantern Wharf");
    await guide.clickButton("Open the scene", "Add a resource");
    await guide.fillField("Name", "River fog");
    await guide.checkScreen("trinity-situation");
    await guide.clickButton("Put it on the table", "Add NPCs", /^Thug/, "Add Thug");
    await ada.waitForText("River fog");
    expect(await ada.page.content()).not.toContain("Thug");
    await guide.clickButton("Reveal Thug", "Start a challenge");
    await guide.clickButton("Heroes: move Wick to the other side", "Foes: move Wick to the other side");
    await guide.checkScreen("trinity-start");
    await guide.clickButton("Begin");

    await ada.waitForStatus("Round 1 · Assign Your move");
    await ada.clickButton("Aim");
    await ada.fillField("What do you aim for?", "Put him in the river");
    await ada.clickButton("Declare");
    await ben.clickButton("Hindrance", "Story guide");
    await ben.waitForText("/5");
    await guide.waitForLog("hands its d8 to the story guide, and gains 1 Determination");

    await assignDice(ada, { Force: ["Sociality", "Dockside"] });
    // A second attribute replaces the first, in its lane.
    await ada.clickButton(/^Physicality/);
    await ada.page.reload();
    await ada.clickButton(/^River fog/, /^Speed \d/);
    await ada.waitForText("91% success");
    await checkScreenAndControls(ada, "assign");
    await ada.clickButton("Place 3 dice");
    await ben.waitForText("Halla used “River fog”, so its d6 is now a d4.");
    await ben.waitForLog("Halla uses “River fog”, so it drops to d4.");
    // From the start of the round, the suggested pool is one tap.
    expect(await countButtonTaps(ben, "Place 2 dice")).toBe(1);
    await guide.clickButton("By hand");
    await assignDice(guide, { Force: ["Owes everyone", "Cudgel"], Grace: ["Physicality"] });
    await guide.checkScreen("trinity-guide-assign");
    await guide.rollRealDice(5, 4, 4);

    await ada.rollRealDice(10, 5, 1);
    await ada.page.reload();
    await ada.waitForText("Force gives a bonus d10");
    await checkScreenAndControls(ada, "bonus");
    await ada.getButton("Real dice").last().click();
    await ada.clickButton("2", "Spend");
    await ada.clickButton(/Speed: 1 \+ 3 = 4/);
    await checkScreenAndControls(ada, "improve");
    await ada.clickButton("Keep 3 successes");
    await ben.rollRealDice(2, 3);
    await ben.clickButton("Reroll");
    await ben.checkScreen("trinity-reroll");
    await ben.rollRealDice(7, 2);
    await ben.clickButton("Keep 1 success");

    const cancelTapCount = await countTaps(ada, async () => {
      await ada.clickButton("Cancel Thug’s Grace");
      await checkScreenAndControls(ada, "cancel");
      await ada.clickButton("Spend 1, and keep 2");
    });
    expect(cancelTapCount).toBe(2);
    await ada.waitForText("cancel 1 of Thug’s Grace");
    expect(await countButtonTaps(ben, "Cancel nothing")).toBe(1);
    await guide.waitForStatus("Waiting for Thug");
    expect(await guide.page.content()).not.toMatch(/of Thug’s Grace|against Thug’s/);
    // "By hand" was chosen two steps ago.
    await guide.getButton("Cancel Halla’s Speed").waitFor();
    await guide.checkScreen("trinity-guide-cancel");
    await guide.clickButton("Thug: cancel");
    await ben.waitForLog("Halla spends 1 Force against Thug’s Grace.");

    // Halla alone has Speed. Wick and the thug then act at the same moment.
    await ada.clickButton("Other outcomes", /^Buy “Hurt” for Thug \(d6/, /^Buy “An advantage” \(d4/);
    await ada.activeRoot.getByRole("group", { name: "New resource" }).getByLabel("Name").fill("Slippery planks");
    await checkScreenAndControls(ada, "outcomes");
    await ada.clickButton("Spend 2 of 2");
    await guide.clickButton("Thug: take it", "Thug: resolve");
    await checkScreenAndControls(ben, "resolve");
    expect(await countButtonTaps(ben, "Other outcomes", /^Buy “Hurt” for Thug/, "Spend 1 of 1")).toBe(3);
    await checkScreenAndControls(ada, "suffer");
    await ada.clickButton(/^Take Physicality stress/);
    await guide.clickButton(/^Take it in Physicality’s d8 slot/);
    for (const device of [guide, ada, ben]) await device.waitForLog("The heroes win the challenge.");

    await ben.clickButton("Write a setback for Halla");
    await ben.fillField("A setback: agree on what goes wrong", "The ferry leaves");
    await ben.clickButton("Write it");
    await ada.waitForLog("A setback for Halla: The ferry leaves");
    await ada.clickButton("Sheet");
    await ada.waitForText("d10 − 2 stress");
    await checkScreenAndControls(ada, "sheet");

    // A task with no opponent is three taps.
    await guide.clickButton("Start a challenge");
    await guide.selectRadio("Task");

    await guide.toggleCheckbox("Halla");
    await guide.clickButton("Begin");
    // The suggested pool has the resource that Halla made.
    await ben.clickButton(/^Slippery planks In /, /^Intellect/);
    await ben.rollRealDice(4, 4);
    await ben.clickButton("Keep 2 successes");
    await ben.waitForLog("The heroes gain 2 toward their goal: 2 of 3.");
    // The next round starts with the pool of the last.
    await ben.getButton(/^Intellect In /).waitFor();
    await ben.rollRealDice(4, 2);
    await ben.clickButton("Keep 1 success");
    await ben.waitForLog("3 of 3.");
    await ben.checkScreen("trinity-won");
    await guide.clickButton("Set the scene", /^Begin game session 2/);
    await ada.waitForLog("Every approach is back at its full score.");
  },
);

browserTest("one person plays Trinity's demo, with every tool of the story guide", async (fixture) => {
  const guide = await fixture.openMagister("Trinity", { demo: true, viewport: SMALL_PHONE });
  await guide.getButton("Place 5 dice").waitFor();
  await checkScreenAndControls(guide, "guide-phone");
  await guide.clickButton(/1\+ success/);
  await guide.checkScreen("trinity-chances");
  await guide.clickButton("Close", "Goals");
  await checkScreenAndControls(guide, "goals");
  await guide.clickButton("Save", "Add a pool", "+d12");
  await guide.checkScreen("trinity-pool");
  await guide.clickButton("Bring it in", "Play for all");
  await guide.waitForLog("The odds places 4 dice.");

  await guide.clickButton("Cast", "Sheet of Tam");
  await checkScreenAndControls(guide, "character");
  await guide.clickButton("Set values", "Lower Determination");
  await guide.checkScreen("trinity-override");
  await guide.clickButton("Save", "Change Must know the secret");
  await guide.checkScreen("trinity-trait");
  await guide.clickButton("Suggest it", "Consequence");
  await guide.checkScreen("trinity-inflict");
  await guide.clickButton("Deal it", "Close", /^Tam/, "Bring it into play");
  await guide.checkScreen("trinity-invoke");
  await guide.clickButton("Halla", /^Avoid it/);
  await guide.waitForLog(/sets Tam: Determination 2\.[\s\S]*hands its d8 to Halla[\s\S]*to avoid “Hurt”/);

  await guide.clickButton("Sheet of Tam", "Perform a feat");
  await guide.fillField("What happens?", "He walks the mooring rope");
  await guide.checkScreen("trinity-feat");
  await guide.clickButton("Spend 1 Determination", "Hand over or lose Sling");
  await guide.checkScreen("trinity-give");
  await guide.clickButton("Halla", "Close", "Add NPCs");
  await guide.checkScreen("trinity-add-npcs");
  await guide.waitForLog(/on a feat: He walks the mooring rope[\s\S]*hands “Sling” to Halla/);

  await guide.clickButton("Close", "Scene", "End it", "The foes win the challenge.", "Settings");
  await guide.selectRadio("The slot below it");
  await guide.checkScreen("trinity-options");
  await guide.clickButton("Save the house rules");
  await guide.waitForLog("The house rules change.");
});
