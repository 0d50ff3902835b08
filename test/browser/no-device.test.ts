import { browserTest, type Device, LAPTOP } from "./support/fixture.ts";

browserTest("the Magister runs a hero who has no device, with real dice, in every table game", async (fixture) => {
  const magister: Device = await fixture.openDevice(LAPTOP);
  async function createTableWithHero(game: string, hero: RegExp) {
    await magister.page.goto(fixture.address);
    await magister.page
      .getByRole("listitem", { name: game, exact: true })
      .getByRole("button", { name: "Create a table" })
      .click();
    await magister.clickButton("Open the table", "Add a hero", hero, "Bring them in");
  }
  async function addFoe(name: string) {
    await magister.clickButton("Add NPCs", new RegExp(`^${name}`), `Add ${name}`, `Reveal ${name}`);
  }

  // A search still prompts for its spaces when it used the turn's last action.
  await createTableWithHero("ARS Espresso", /^Isaura/);
  await magister.clickButton("Set the scene", /^A new scene/);
  await magister.toggleCheckbox("On a grid");
  await magister.clickButton("Open the scene");
  await addFoe("Guard");
  await magister.clickButton("Start a fight", /^Move/);
  await magister.fillField("Or type its name", "d4");
  await magister.page.keyboard.press("Enter");
  await magister.waitForLog("Isaura moves 2 spaces to D4.");
  await magister.clickButton(/^Ranged/);
  await magister.rollRealDice(10);
  await magister.clickButton("More", /^Search/);
  await magister.rollRealDice(1);
  await magister.waitForStatus("Guard is up");
  await magister.clickButton("C3", "Examine 1 space");
  await magister.waitForLog(/Isaura .*C3/);

  await createTableWithHero("ARS Moka", /^Ottavia/);
  await magister.clickButton("Ask for a test");
  await magister.toggleCheckbox("Ottavia");
  await magister.clickButton(/^Ask 1/);
  // The tens die is displayed, and can be corrected.
  await magister.rollRealDice("40");
  await magister.activeRoot.getByRole("img", { name: "d10 showing 40" }).waitFor();
  await magister.clickButton("Take back the last", "10", "7");
  await magister.waitForLog(/rolled 17/);

  await createTableWithHero("ARS Cappuccino", /^Tilly/);
  await magister.clickButton("Pass to Tilly", /On guard/, "I said it!", "Ask Fate");
  await magister.rollRealDice(5);
  await magister.waitForLog("Fate tells Tilly: Yes!");

  await createTableWithHero("Trinity", /^Tam/);
  await magister.clickButton("Start a challenge");
  await magister.selectRadio("Task");
  await magister.selectRadio("d4");
  await magister.clickButton("Begin");
  await magister.clickButton("Real dice");
  const faceFourButton = magister.page.locator(".dice-pad").getByRole("button", { name: "4", exact: true });
  while (await faceFourButton.isVisible()) await faceFourButton.click();
  await magister.clickButton(/^Keep \d success/);
  await magister.waitForLog("The heroes win");

  await createTableWithHero("ARC", /^Tobias/);
  await magister.clickButton("Settings");
  await magister.selectRadio(/^Coins/);
  await magister.clickButton("Save the house rules", "Act as Tobias", /^Physique/, "Declare", "0 Average");
  await magister.rollRealDice("Heads");
  await magister.rollRealDice("Heads");
  await magister.waitForLog(/Score: .*coins 1/);
});
