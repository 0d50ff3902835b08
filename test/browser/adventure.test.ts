import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import type { ShippedPackInfo } from "../../src/protocol/packs.ts";
import { type BrowserFixture, browserTest, type Device, LAPTOP, PHONE } from "./support/fixture.ts";

const TOLL_BRIDGE = `game: espresso
name: The Toll Bridge
icon: castle
heroes:
  - { name: Ada, corpus: 6, celeritas: 2, animus: 2, icon: archer, background: A smith who owes the toll keeper money. }
  - { name: Bo, corpus: 2, celeritas: 6, animus: 2, background: A courier who has never paid for anything. }
scenes:
  - id: gate
    name: The gate
    description: Rain runs down the gatehouse. The price on the board has been crossed out three times.
    hints:
      - { control: choices, text: Tap what the party does next. }
      - { control: sheet, text: Your three Attitudes are here. }
    choices:
      - text: Climb the wall
        test: { attitude: celeritas }
        success: [{ narrate: You drop into the straw. }, { setFlag: unseen }, { goTo: yard }]
        failure: [{ narrate: You land with a crash. }, { goTo: yard }]
      - { text: Knock, effects: [{ setFlag: announced }, { goTo: cell }] }
      - { text: Go home, effects: [{ end: The toll stands, outcome: bad }] }
  - { id: cell, name: The cell, description: The door locks behind you. }
  - id: yard
    name: The yard
    description: Something small blocks the way.
    npcs: [{ character: { name: Rat, corpus: 1, celeritas: 1, animus: 1 }, hidden: false }]
    triggers:
      - { on: enter, effects: [{ startFight: true }] }
      - { on: victory, effects: [{ narrate: The bar lifts. }, { end: The bridge is free }] }
`;

/** Creates a table from `TOLL_BRIDGE` with the request's `fields`, and opens its first seat. */
async function openTollBridge(fixture: BrowserFixture, viewport: typeof PHONE, fields: object) {
  const response = await fetch(`http://127.0.0.1:${fixture.port}/api/tables/from-pack`, {
    method: "POST",
    body: `${JSON.stringify(fields)}\n${TOLL_BRIDGE}`,
  });
  const grant = await response.json();
  expect(grant).toHaveProperty("key");
  return fixture.openDevice(viewport, formatSeatLink("", grant.table, grant.seat, grant.key));
}

async function restartServer(fixture: BrowserFixture, paceMs: number) {
  await fixture.server.kill();
  await fixture.startServer({ args: ["--pace", `${paceMs}`] });
}

const getHint = ({ page }: Device) => page.getByRole("note", { name: "Hint" });

browserTest("one person finishes an adventure on a phone, with a restart during a foe's turn", async (fixture) => {
  await restartServer(fixture, 500);
  const anna = await openTollBridge(fixture, PHONE, { owner: { name: "Anna" } });
  await anna.clickButton(/^Ada/, /^Bo/);
  await anna.checkScreen("adventure-lobby");
  await anna.clickButton("Start");

  await anna.waitForText("Tap what the party does next.");
  await anna.checkScreen("adventure-hint");
  const hintBox = await getHint(anna).boundingBox();
  const choicesBox = await anna.page.getByRole("list", { name: "Choices" }).boundingBox();
  expect((hintBox?.y ?? 0) + (hintBox?.height ?? 0)).toBeLessThanOrEqual(choicesBox?.y ?? 0);
  await anna.clickButton("Got it");
  await anna.page.reload();
  await anna.waitForText("Your three Attitudes are here.");
  await anna.clickButton("Skip all hints", /^Climb the wall.*Bo$/);

  // The seat's first hero is Ada, so the screen has switched to Bo.
  await anna.waitForText("Your move, Bo");
  await anna.page.locator('[data-control="answer"]').waitFor();
  await anna.rollRealDice(1);
  await anna.getButton("Into the action").waitFor();
  await anna.waitForText("You drop into the straw.");
  await anna.checkScreen("adventure-story");
  await anna.clickButton("Into the action");

  await anna.clickButton("End turn");
  await anna.waitForText("Your move, Ada");
  await anna.clickButton("End turn");
  await anna.waitForText("The foes are acting…");
  await fixture.server.kill();
  await anna.waitForStatus("Rat");
  await anna.checkScreen("adventure-foe-turn");
  await restartServer(fixture, 20);

  const ending = anna.page.getByRole("heading", { name: "The bridge is free" });
  await anna.clickButton("End turn");
  await anna.waitForText("Your move, Ada");
  await anna.clickButton(/^Melee/);
  await anna.rollRealDice(1);
  await ending.waitFor();
  await anna.waitForText("A good ending");
  await anna.waitForText("The bar lifts.");
  await anna.checkScreen("adventure-ending");
  await anna.clickButton("Play again");
  await anna.getButton("Start").waitFor();
});

browserTest(
  "a friend takes a self-playing hero and votes, and the owner goes back from a dead end",
  async (fixture) => {
    const anna = await openTollBridge(fixture, LAPTOP, { owner: { name: "Anna" } });
    await anna.clickButton(/^Ada/);
    await anna.checkScreen("adventure-lobby-laptop");
    await anna.clickButton("Start", "Skip all hints");
    const screen = await fixture.openSharedScreen(anna);
    const ben = await fixture.joinPlayer(anna, "Ben");
    await ben.checkScreen("adventure-late");
    await ben.clickButton(/^Bo Plays itself/, "Skip all hints");

    await anna.clickButton(/^Go home/);
    await ben.getButton("Go home Anna").waitFor();
    await anna.clickButton("Let Ada try: Climb the wall", /^Climb the wall/);
    await ben.getButton(/^Climb the wall.* Ada Anna$/).waitFor();
    await screen.waitForText(/^Waiting for Ben · \d+ s$/);
    await anna.checkScreen("adventure-vote-laptop");
    await ben.checkScreen("adventure-vote");
    await screen.checkScreen("adventure-vote-screen");
    await anna.clickButton(/^Knock/);
    await ben.clickButton(/^Knock/);

    await ben.waitForText("There is no way on from here.");
    await ben.waitForText("Anna can go back one choice, or start again.");
    await ben.checkScreen("adventure-dead-end");
    await ben.clickButton("Pause the game, without being named");
    await anna.clickButton("Resume", "Back one choice");
    await anna.clickButton(/^Go home/);
    await ben.clickButton(/^Go home/);
    await screen.waitForText("A bad ending");
    await screen.checkScreen("adventure-ending-screen");

    await anna.clickButton("Settings");
    await anna.activeRoot.getByRole("radio", { name: "Hard" }).click();
    await anna.checkScreen("adventure-settings");
    expect(await anna.getButton(/^Export/).count()).toBe(0);
    await anna.clickButton("Delete the table");
    await anna.toggleCheckbox(/./);
    await anna.activeRoot.getByRole("button", { name: /^Delete/ }).click();
    await anna.getButton("Play").waitFor();
  },
);

browserTest("a Magister runs an adventure from its prompts", async (fixture) => {
  const magister = await openTollBridge(fixture, LAPTOP, { game: "espresso", name: "Bridge" });
  const anna = await fixture.joinPlayer(magister, "Anna");
  await anna.clickButton(/^Ada/, "Play as Ada");
  await magister.clickButton("Set the scene", "Run the adventure");
  await magister.activeRoot.getByRole("checkbox", { name: /^NPCs play themselves/ }).click();
  await magister.waitForLog("NPCs now play themselves");
  await magister.clickButton("Start the adventure");
  await anna.waitForText("Your three Attitudes are here.");
  await magister.checkScreen("adventure-magister");
  expect(await anna.getMarkup()).not.toContain("Climb the wall");

  await magister.clickButton("Knock");
  await magister.waitForText("There is no way on from here.");
  await magister.clickButton("Adventure settings");
  await magister.waitForText("announced");
  await magister.checkScreen("adventure-magister-settings");
  await magister.clickButton("Close", "Back one choice", "Go home");
  await anna.waitForText("A bad ending");
  await magister.clickButton("Adventure settings", "Stop the adventure");
  await anna.page.getByText("A bad ending").waitFor({ state: "detached" });
});

browserTest("Play leads to the first choice of each shipped adventure, and remembers the name", async (fixture) => {
  await restartServer(fixture, 20);
  const anna = await fixture.openDevice(PHONE);
  const packs: ShippedPackInfo[] = await (await fetch(`http://127.0.0.1:${fixture.port}/api/packs`)).json();
  const adventures = packs.filter(({ isAdventure }) => isAdventure);
  expect(adventures.length).toBeGreaterThan(0);
  for (const [index, { id, name }] of adventures.entries()) {
    await anna.page.goto(fixture.address);
    await anna.clickButton("Play");
    await anna.activeRoot.getByRole("button", { name }).click();
    if (index === 0) {
      await anna.clickButton("Pick your hero");
      await anna.waitForText("Type your name first");
      await anna.fillField("Your name", "Anna");
    }
    await anna.clickButton("Pick your hero");
    await anna.page.locator(".hero-cards button").first().click();
    await anna.page.getByRole("button", { pressed: true }).waitFor();
    await anna.clickButton("Start");
    await anna.page.locator('[data-control="choices"]').waitFor();
    await anna.checkScreen(`adventure-${id}`);
  }
});
