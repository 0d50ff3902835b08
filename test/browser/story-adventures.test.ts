import { formatSeatLink } from "../../src/protocol/links.ts";
import { type BrowserFixture, browserTest, PHONE } from "./support/fixture.ts";

/** Starts the shipped adventure `pack` on a phone, with no Magister. Every hero but `hero` plays itself. */
async function startShippedAdventure(fixture: BrowserFixture, pack: string, hero: RegExp) {
  await fixture.server.kill();
  await fixture.startServer({ args: ["--pace", "20"] });
  const response = await fetch(`http://127.0.0.1:${fixture.port}/api/tables`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ pack, owner: { name: "Anna" } }),
  });
  const { table, seat, key } = await response.json();
  const device = await fixture.openDevice(PHONE, formatSeatLink("", table, seat, key));
  await device.clickButton(hero, "Start");
  return device;
}

browserTest("Cappuccino's adventure teaches a card and a Fate test, and is played to an ending", async (fixture) => {
  const anna = await startShippedAdventure(fixture, "runaway-cake", /^Mitzi/);
  await anna.waitForText("You decide what happens next. Tap one!");
  await anna.checkScreen("cake-start");
  await anna.clickButton("Got it", /Show me how to play/);
  await anna.getButton(/^Get over the gate/).waitFor();
  await anna.waitForStatus("What do you do?");
  await anna.checkScreen("cake-choices");
  await anna.clickButton(/^Get over the gate/);
  await anna.waitForText(/this one fits!/);
  await anna.checkScreen("cake-card");
  await anna.clickButton("Got it", /^Watch me jump! This card fits/, "I said it!");
  await anna.clickButton("Got it", "Take the umbrella", /^Sail across/);
  await anna.waitForText(/so 6 is a yes too!/);
  await anna.checkScreen("cake-fate");
  await anna.clickButton("Got it");
  await anna.rollRealDice(6);
  await anna.waitForText(/It floats!/);
  await anna.checkScreen("cake-result");
  await anna.clickButton("Go to the wood", /^Get the bear out/, /^Give him something to swallow/);
  await anna.clickButton(/^Teach them a shorter song/);
  await anna.clickButton(/This card fits/, "I said it!", /^Hide, and shout/);
  await anna.rollRealDice(1);
  await anna.clickButton(/^Scratch her with the umbrella/);
  await anna.rollRealDice(1);
  await anna.clickButton(
    "The Shark in the Toilet",
    /^Undo the knot/,
    /This card fits/,
    "I said it!",
    /^Make a parachute/,
  );
  await anna.clickButton("A cherry!", "A candle!", "Read the letter");
  await anna.waitForText(/PLEEZ COME TO MY PARTY/);
  await anna.clickButton(/^Bounce after the cake/);
  await anna.activeRoot.getByText("Save the card, and roll").click();
  await anna.rollRealDice(10);
  await anna.clickButton(/^Open our mouths, and run Ask Fate: 5 in 10/);
  await anna.rollRealDice(5);
  await anna.clickButton(/^Give her our biggest smile/);
  await anna.clickButton("MUD!", /^Say it back/);
  await anna.clickButton(/^Find the way out/, /This card fits/, "I said it!");
  await anna.clickButton("Call your big new friend", /^Ask the wind to stop/);
  await anna.clickButton(/^Pull him out/);
  await anna.clickButton(/^Show him the very big letter/, /This card fits/, "I said it!");
  await anna.clickButton("Give her your present", "Call all your new friends up here");
  await anna.page.getByRole("heading", { name: "The biggest party ever" }).waitFor();
  await anna.checkScreen("cake-ending");
});

browserTest("ARC's adventure teaches a sign, and shows its result on the comic page", async (fixture) => {
  const anna = await startShippedAdventure(fixture, "the-eraser", /^Captain Anvil/);
  await anna.clickButton("Got it", /^Start on page one/);
  await anna.waitForText(/There are no dice/);
  await anna.checkScreen("eraser-choices");
  await anna.clickButton("Got it", /^Stand in front of it Physique: 2 against 2/);
  await anna.waitForText(/Now for luck!/);
  await anna.checkScreen("eraser-sign");
  await anna.clickButton("Got it", "Stone");
  await anna.page.locator(".arc-burst").waitFor();
  await anna.checkScreen("eraser-result");
  await anna.clickButton("Turn the page");
  await anna.clickButton("Got it", /^Loom over it/, "Paper");
  await anna.waitForText(/You can also draw panels of your own/);
  await anna.checkScreen("eraser-declare");
});
