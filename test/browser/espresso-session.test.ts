import { expect } from "vitest";
import { countButtonTaps, countTaps } from "./support/count-taps.ts";
import { browserTest, LAPTOP } from "./support/fixture.ts";

browserTest(
  "a Magister and two phones play Espresso from the home page to the end of a fight, across a server crash",
  async (fixture) => {
    const visitor = await fixture.openDevice(LAPTOP);
    expect(await visitor.page.evaluate(() => isSecureContext)).toBe(false);
    await visitor.checkScreen("home-laptop");

    const magister = await fixture.openMagister("ARS Espresso");
    await magister.checkScreen("espresso-new-table");
    const luca = await fixture.joinPlayer(magister, "Luca");
    const marta = await fixture.joinPlayer(magister, "Marta");
    await luca.checkScreen("espresso-builder");

    // Luca builds a character manually, overspends, and reloads halfway.
    await luca.fillField("Character’s name", "Rogar");
    await luca.fillField("Corpus", "5");
    await luca.fillField("Celeritas", "4");
    await luca.clickButton("Raise Animus");
    await luca.waitForText("spend 11 of 10 Creation Points");
    await luca.page.reload();
    await luca.clickButton("Lower Celeritas", "Add gear");
    await luca.checkScreen("espresso-shop");
    await luca.clickButton(/^Sword/, "Done");
    await luca.waitForText("The gear costs 20 coins, and there are only 10");
    await luca.checkScreen("espresso-builder-fault");
    await luca.clickButton("Remove Sword", "Add gear", /^Dagger/, "Done", "Play as Rogar");
    await marta.clickButton(/^Isaura/, "Play as Isaura");

    await magister.clickButton("Set the scene", /^A new scene/);
    await magister.fillField("Name", "The toll bridge");
    await magister.fillField("What everyone sees", "Two guards lean on the barrier, and neither looks bribable.");
    await magister.fillField("Notes for you alone", "Marzipan is the password.");
    await magister.toggleCheckbox("On a grid");
    await magister.clickButton("Open the scene", "Add NPCs", /^Guard/, "Raise How many");
    await magister.checkScreen("espresso-add-npcs");
    await magister.clickButton("Add Guard × 2");
    await magister.waitForLog("Guard 1 and Guard 2 wait unseen");
    await luca.waitForText("The toll bridge");
    expect(await luca.page.content()).not.toMatch(/Guard|Marzipan/);
    await magister.clickButton("Start a fight", "Reveal them and start");

    await luca.waitForStatus("Round 1 Your turn");
    await marta.waitForStatus("Rogar is up");
    await marta.getButton(/^Melee/).click({ force: true });
    await marta.waitForText("Someone else is up, so Isaura must wait.");
    const move = async () => {
      await luca.clickButton(/^Move/);
      await luca.checkScreen("espresso-move");
      await luca.clickButton("D3");
    };
    expect(await countTaps(luca, move)).toBe(2);
    await luca.waitForLog("Rogar moves 3 spaces to D3.");

    // The attack dialog makes the same approach, so its roll is the third tap.
    await luca.clickButton(/^Undo: /, "Undo");
    expect(await countButtonTaps(luca, /^Guard 1,/, "Move next to Guard 1")).toBe(2);
    await luca.waitForText("Corpus 5 + Dagger 1 − second action 2 = 4");
    await luca.checkScreen("espresso-attack");
    await luca.rollRealDice(1);
    await marta.waitForLog("Corpus 5 + Dagger 1 − second action 2 = 4; rolled 1; critical success, 3 damage");
    await marta.waitForLog("Guard 1 takes 3 damage: 1 off armour, 2 off hit points.");
    await luca.checkScreen("espresso-player");
    await magister.checkScreen("espresso-magister");

    // The server is killed between Rogar's second and third actions.
    const logsBefore = await Promise.all([magister, luca, marta].map((device) => device.getLogText()));
    await fixture.server.kill();
    await luca.waitForText("Offline. Reconnecting…");
    await luca.checkScreen("espresso-offline");
    await fixture.startServer();
    await marta.page.reload();
    for (const [index, device] of [magister, luca, marta].entries()) {
      await device.waitForStatus("Round 1");
      await expect.poll(() => device.getStatusText()).not.toContain("Offline");
      expect(await device.getLogText()).toBe(logsBefore[index]);
    }
    await luca.page.getByRole("img", { name: "1 action left" }).waitFor();
    await magister.getButton("3 here · Invite").waitFor();
    await luca.clickButton("Hold");

    await marta.waitForStatus("Your turn");
    await marta.clickButton("More", /^Help/);
    await marta.selectRadio("Animus 6");
    await marta.checkScreen("espresso-help");
    await marta.rollRealDice(2);
    await marta.waitForLog("With +2 from help, Rogar succeeds: critical success, 5 damage.");
    await marta.clickButton("Move 2 spaces", "C4");
    const castSpell = async () => {
      await marta.clickButton(/^Guard 1,/);
      await marta.checkScreen("espresso-spell");
      await marta.clickButton("Cast Spark");
    };
    expect(await countTaps(marta, castSpell)).toBe(2);
    await luca.waitForLog("Isaura casts Spark on Guard 1, for 2 Mana.");

    // It is Guard 1's turn, and Rogar interrupts with his held action.
    await luca.waitForStatus("Guard 1 is up");
    await luca.checkScreen("espresso-held");
    await luca.clickButton(/^Melee/);
    await luca.selectRadio(/^Guard 1/);
    await luca.rollRealDice(2);
    await luca.waitForLog("− held third action 3 = 3; rolled 2; 1 damage");
    await luca.waitForLog("Guard 1 dies.");

    await magister.waitForStatus("Guard 2 is up");
    await magister.clickButton("Play turn");
    await luca.waitForStatus("Round 2");
    await magister.clickButton(/^Undo/);
    await luca.waitForStatus("Round 1 Guard 2 is up");
    await magister.rollRealDice(2, 9);
    await luca.waitForLog("Rogar takes 2 damage.");

    await luca.clickButton(/^Guard 2,/);
    await luca.rollRealDice(1);
    await luca.clickButton(/^Melee/);
    await luca.rollRealDice(1);
    for (const device of [magister, luca, marta]) await device.waitForLog(/Guard 2 dies\.[\s\S]*The fight is over/);

    await luca.clickButton(/^Guard 2, dead/, "Pick up Buckler", "Pick up Spear", "Log");
    await luca.checkScreen("espresso-log");
    await luca.clickButton("Sheet");
    await luca.waitForText("8/10");
    await luca.checkScreen("espresso-sheet");
    await luca.clickButton("More", /^Rest/, /^For as long as it takes/);
    await luca.waitForText("10/10");
    const drinkPotion = async () => {
      await marta.clickButton("Use");
      await marta.selectRadio(/^Healing potion/);
      await marta.clickButton("Use Healing potion");
    };
    expect(await countTaps(marta, drinkPotion)).toBe(3);
    await luca.waitForLog("Isaura uses Healing potion.");
    await luca.clickButton("Gear");
    await luca.checkScreen("espresso-gear");
    await magister.clickButton("Set the scene", /^The heroes succeed/);
    await marta.waitForStatus("The heroes have succeeded");
  },
);
