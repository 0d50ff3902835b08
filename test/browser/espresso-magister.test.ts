import { expect } from "vitest";
import { countButtonTaps, countTaps } from "./support/count-taps.ts";
import { browserTest, LAPTOP, PHONE } from "./support/fixture.ts";

browserTest("the demo opens on a ready fight that one person can play alone, on a phone", async (fixture) => {
  const home = await fixture.openDevice(PHONE);
  await home.checkScreen("home-phone");
  const magister = await fixture.openMagister("ARS Espresso", { demo: true, viewport: PHONE });
  await magister.waitForStatus("Round 1 Tiber is up");
  await magister.checkScreen("espresso-demo-phone");
  // The tapped character is listed first, although others are nearer.
  await magister.clickButton(/^Lookout,/);
  const firstTarget = magister.activeRoot.getByRole("group", { name: "Target" }).getByRole("radio").first();
  expect(await firstTarget.isChecked()).toBe(true);
  await magister.checkScreen("espresso-demo-attack");
  await magister.clickButton("Close");
  expect(await countButtonTaps(magister, /^Ranged/, "Roll")).toBe(2);
  await magister.waitForLog(/Tiber takes aim at Smuggler \d/);
  expect(await countButtonTaps(magister, "End turn")).toBe(1);
  const dockBox = await magister.page.locator(".dock").boundingBox();
  expect(dockBox?.height).toBeLessThan(0.3 * PHONE.height);
  expect(await countButtonTaps(magister, /^Assassin,/, "Reveal")).toBe(2);
  await magister.waitForLog("Assassin enters the scene.");

  // The dock returns to whoever is up when the selected character dies.
  await magister.clickButton("Harm or heal");
  await magister.fillField("Amount", "99");
  await magister.clickButton("Deal 99");
  expect(await countButtonTaps(magister, "Play turn")).toBe(1);
  const askForTest = async () => {
    await magister.clickButton("Ask for a test");
    await magister.selectRadio("Animus");
    await magister.clickButton("Ask Isaura");
  };
  expect(await countTaps(magister, askForTest)).toBe(3);
  await magister.waitForText("Isaura must test Animus.");
  await magister.clickButton("Cast");
  await magister.checkScreen("espresso-demo-cast");
  await magister.clickButton("Sheet of Brenna");
  await magister.checkScreen("espresso-demo-character");
  await magister.clickButton("Close", "Rules");
  await magister.waitForText("roll low");
  await magister.checkScreen("rules");

  await magister.page.goto(fixture.address);
  await magister.page.getByRole("link", { name: /The Last Coffee/ }).click();
  await magister.waitForStatus("Round 1");
});

browserTest(
  "the Magister requests tests, rolls in secret, overrides values and replaces a dead hero",
  async (fixture) => {
    const magister = await fixture.openMagister("ARS Espresso", { demo: true });
    await magister.checkScreen("espresso-demo");
    const anna = await fixture.joinPlayer(magister, "Anna");
    await anna.clickButton(/^Play as Brenna/);
    await magister.clickButton("End the fight");

    // A named penalty on a requested test.
    await magister.clickButton("Ask for a test");
    await magister.activeRoot.getByText("Ask several heroes").click();
    await magister.toggleCheckbox("Brenna");
    await magister.fillField("What for (optional)", "leap aboard");
    await magister.activeRoot.getByText("One-off bonus or penalty").click();
    await magister.fillField("Bonus or penalty", "-2");
    await magister.fillField("Because of", "wet planks");
    await magister.checkScreen("espresso-ask");
    await magister.clickButton("Ask 1 player");
    await anna.checkScreen("espresso-asked");
    await anna.waitForText("Corpus 6 − wet planks 2 = 4");
    await anna.clickButton("Real dice");
    await anna.checkScreen("dice-pad");
    await anna.page.keyboard.press("0");
    await magister.waitForLog("Corpus 6 − wet planks 2 = 4; rolled 10; critical failure, 6 failuresreal dice");

    expect(await countButtonTaps(anna, "Test", "Roll")).toBe(2);

    // The result of a blind test does not reach the phone, whose ticker says so.
    await magister.clickButton("Ask for a test");
    await magister.selectRadio("Animus");
    await magister.toggleCheckbox(/^Blind/);
    await magister.clickButton("Ask Brenna");
    await anna.waitForText("Blind: only the Magister sees the result");
    expect(await countButtonTaps(anna, "Roll")).toBe(1);
    await anna.getButton("Brenna tests Animus blind: only the Magister sees the result.").waitFor();
    await magister.waitForLog("Brenna tests Animus and");

    // The hidden assassin rolls, and Anna's markup is unchanged.
    await anna.page.locator(".outcome-banner").waitFor({ state: "detached" });
    const markupBefore = await anna.getMarkup();
    await magister.clickButton(/^Assassin \d/, "Test", "Roll");
    await magister.waitForLog("Assassin tests Corpus");
    await magister.clickButton(/^Brenna \d/, "Test");
    await magister.toggleCheckbox(/^Secret/);
    await magister.clickButton("Roll in secret");
    await expect.poll(async () => (await magister.getLogText()).match(/Brenna tests Corpus and/g)).toHaveLength(2);
    expect(await anna.getMarkup()).toBe(markupBefore);
    expect(markupBefore).not.toMatch(/assassin|tally/i);

    // A search examines adjacent spaces, and finds the clue.
    await anna.clickButton("Move", "C4", /^Search/);
    await anna.rollRealDice(1);
    await anna.clickButton("B4");
    await anna.checkScreen("espresso-examine");
    await anna.clickButton("Examine 1 space");
    await anna.waitForLog("Knock twice, then once.");

    // A contest waits for the other side.
    await anna.clickButton("More");
    await anna.checkScreen("espresso-more");
    await anna.clickButton("Close", /^Smuggler 1,/, "Contest");
    await anna.rollRealDice(2);
    await anna.waitForStatus("must answer a contest with Brenna");
    await magister.clickButton("Make the test");
    await magister.rollRealDice(9);
    await anna.waitForLog("Brenna wins the contest.");

    // Buying, handing over and picking up.
    await anna.clickButton("Gear", "Buy gear");
    await anna.selectRadio("Supplies");
    await anna.clickButton(/^Fire flask/);
    await anna.waitForText("Fire flask costs 25 coins, and the purse holds 10.");
    await anna.clickButton("Design an item");
    await anna.fillField("Name", "Tonic");
    await anna.clickButton("Raise Healing");
    await anna.toggleCheckbox(/^Single use/);
    await anna.checkScreen("espresso-item-editor");
    await anna.clickButton("Take it", "Done");
    await anna.waitForLog("Brenna buys Tonic (heals 1 · single use) for 5 coins.");
    await anna.clickButton(/^Tonic/);
    await anna.checkScreen("espresso-item");
    await anna.clickButton("Drop", "Scene", "Pick up Tonic");
    await anna.waitForLog("Brenna picks up Tonic.");

    // A wound forces a drop, and the prompt survives a reload.
    await magister.clickButton(/^Brenna \d/, "Harm or heal");
    await magister.fillField("Amount", "12");
    await magister.clickButton("Deal 12");
    await anna.page.reload();
    await anna.waitForText("Brenna carries too much, and must first drop 1 item.");
    await anna.checkScreen("espresso-overloaded");
    await anna.clickButton("Drop Rope");

    await magister.clickButton("Sheet of Brenna");
    await magister.checkScreen("espresso-character");
    await magister.clickButton("Set values");
    await magister.fillField("Hit points", "0");
    await magister.checkScreen("espresso-override");
    await magister.clickButton("Save", "Close");
    await anna.waitForLog("Brenna dies.");
    await anna.checkScreen("espresso-dead");
    await anna.clickButton("Make a new character", /^Nix/, "Play as Nix");
    await magister.waitForLog("Nix enters the scene.");

    // With no grid, the dialog prompts for the distance. Reinforcements join in mid-round.
    await magister.clickButton("Set the scene");
    await magister.checkScreen("espresso-scene-menu");
    await magister.clickButton(/The roastery door/, "Start a fight");
    await anna.waitForStatus("Your turn");
    await anna.checkScreen("espresso-no-grid");
    await anna.clickButton(/^Ranged/);
    await anna.fillField("Distance", "12");
    await anna.waitForText("Celeritas 5 + Sling 1 − beyond Range 2 = 4");
    await anna.rollRealDice(4);
    await magister.clickButton("Reveal Guard 1");
    await anna.page.getByRole("list", { name: "Turn order" }).getByTitle("Guard 1").waitFor();

    // The rules choose the weapon, and the dialog preselects it.
    await anna.clickButton(/^Ranged/);
    await expect.poll(() => anna.activeRoot.getByRole("checkbox", { name: /^Sling/ }).isChecked()).toBe(true);
    await anna.toggleCheckbox(/^Sling/);
    await anna.waitForText("Celeritas 5 − second action 2 = 3");
    await anna.clickButton("Close");

    await magister.clickButton("Settings");
    await magister.fillField("Second action", "-1");
    await magister.checkScreen("settings");
    await magister.clickButton("Save the house rules");
    await anna.clickButton(/^Melee/);
    await anna.waitForText("Corpus 3 − second action 1 = 2");

    const desktop = await fixture.joinPlayer(magister, "Ugo", LAPTOP);
    await desktop.checkScreen("espresso-builder-laptop");
    await desktop.clickButton(/^Play as Isaura/);
    await desktop.checkScreen("espresso-player-laptop");
  },
);
