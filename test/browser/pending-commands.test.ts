import { expect } from "vitest";
import { browserTest, PHONE } from "./support/fixture.ts";

browserTest("pending commands are listed, can be withdrawn, and expire with their turn", async (fixture) => {
  const magister = await fixture.openMagister("ARS Espresso", { demo: true });
  const player = await fixture.joinPlayer(magister, "Anna");
  await player.clickButton(/^Play as Tiber/);
  await player.setOffline(true);
  await player.waitForText("Offline. Reconnecting…");

  await player.clickButton("More", /Corpus: make a test/);
  await player.fillField("What for (optional)", "to hear");
  await player.clickButton("Roll");
  await player.waitForText("This will wait and be sent");
  await player.checkScreen("waiting-in-dialog");
  await player.clickButton("Close", "More", /Corpus: make a test/, "Roll");
  await player.waitForText("That is already waiting");
  await player.checkScreen("waiting-duplicate");
  await player.clickButton("Leave it at that", "Close", "End turn", "2 waiting");
  await player.checkScreen("waiting-list");
  await player.clickButton("Withdraw: Test Tiber", "Close");
  await player.checkScreen("waiting-status");
  await player.clickButton("More", /Corpus: make a test/);
  expect(await player.activeRoot.getByLabel("What for").inputValue()).toBe("to hear");
  await player.clickButton("Close");

  await magister.clickButton("End turn");
  await magister.waitForStatus("Smuggler 1 is up");
  await magister.checkScreen("undo-named");
  await player.setOffline(false);
  await player.waitForText("That turn is over, so this was not done.");
  expect(await magister.getLogText()).not.toMatch(/Tiber tests/);
});

browserTest(
  "undo requires confirmation for another seat's entry, and then reverts only that entry",
  async (fixture) => {
    const magister = await fixture.openMagister("ARS Espresso", { demo: true });
    const player = await fixture.joinPlayer(magister, "Anna", PHONE);
    await player.clickButton(/^Play as Tiber/, "End turn", /^Undo: End the turn/);
    await player.waitForText("Undo your last action?");
    await player.checkScreen("undo-own");
    await player.clickButton("Undo");
    await magister.waitForStatus("Tiber is up");

    await magister.clickButton(/^Undo: /);
    await magister.waitForText("Undo what Anna did?");
    await magister.checkScreen("undo-other");
    await player.clickButton("End turn");
    await magister.clickButton("Undo");
    await magister.waitForText("Something else has happened since");
    await player.waitForStatus("Smuggler 1 is up");
  },
);

browserTest("Play for all skips a connected player unless they are selected", async (fixture) => {
  const guide = await fixture.openMagister("Trinity", { demo: true });
  const player = await fixture.joinPlayer(guide, "Anna");
  await player.clickButton(/^Play as Tam/);
  await guide.clickButton("Play for all");
  await guide.waitForText("Their player is here");
  await guide.checkScreen("trinity-play-for");
  await guide.clickButton(/^Play for \d/);
  await expect.poll(() => guide.getStatusText()).toMatch(/Waiting for Tam/);
  await guide.clickButton("Play for all");
  expect(await guide.activeRoot.getByRole("checkbox").count()).toBe(1);
});
