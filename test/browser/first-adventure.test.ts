import { expect } from "vitest";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { browserTest, PHONE } from "./support/fixture.ts";

browserTest("The Warm Well teaches a move, a door and a search, and the other heroes follow", async (fixture) => {
  await fixture.server.kill();
  await fixture.startServer({ args: ["--pace", "20"] });
  const response = await fetch(`http://127.0.0.1:${fixture.port}/api/tables`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ pack: "the-warm-well", owner: { name: "Anna" } }),
  });
  const grant = await response.json();
  const anna = await fixture.openDevice(PHONE, formatSeatLink("", grant.table, grant.seat, grant.key));
  await anna.clickButton(/^Marta/, "Start");
  await anna.waitForText(/Tap what the party does/);
  await anna.checkScreen("warm-well-start");
  await anna.clickButton("Got it", /^Climb down/);

  await anna.waitForText(/Tap Move/);
  await anna.clickButton("Move", "C3");
  await anna.waitForText(/You can open a door/);
  await anna.clickButton("Open door");
  // A tap that sent its move twice would have had the second one refused.
  expect(await anna.page.getByText("Marta is in the way.").count()).toBe(0);
  await anna.waitForText(/Go to the doormat/);
  await anna.clickButton("Move", "F2", /^Search/);
  await anna.waitForText(/A test is one ten-sided die/);
  await anna.checkScreen("warm-well-search");
  await anna.rollRealDice(1);
  await anna.clickButton("F2", "Examine 1 space");
  await anna.waitForText(/The spare key/);
  await anna.waitForLog(/Finch moves \d+ spaces/);
});

const LONG_HALL = `game: espresso
name: The Long Hall
heroes:
  - { name: Ada, corpus: 2, celeritas: 5, animus: 3 }
  - { name: Bo, corpus: 2, celeritas: 6, animus: 2 }
handouts: [{ name: Warning, text: Mind the **wire**. }]
scenes:
  - name: The hall
    grid: { width: 30, height: 30, start: { x: 10, y: 10 } }
    npcs: [{ character: { name: Rat, corpus: 1, celeritas: 1, animus: 1 }, at: { x: 18, y: 12 }, hidden: false }]
    triggers: [{ on: enter, effects: [{ showHandout: Warning }] }]
    hints: [{ control: move, text: Tap **Move** to walk. }]
    choices: [{ text: Touch the wire, effects: [{ harm: 99, who: Ada }, { startFight: true }] }]
`;

browserTest(
  "a phone overlaps nothing, frames both fighters, and offers a survivor when its hero falls",
  async (fixture) => {
    const response = await fetch(`http://127.0.0.1:${fixture.port}/api/tables/from-pack`, {
      method: "POST",
      body: `${JSON.stringify({ owner: { name: "Anna" } })}\n${LONG_HALL}`,
    });
    const grant = await response.json();
    const anna = await fixture.openDevice(PHONE, formatSeatLink("", grant.table, grant.seat, grant.key));
    const { page } = anna;
    await anna.clickButton(/^Ada/, "Start");
    await page.getByRole("figure", { name: "Warning" }).locator("strong", { hasText: "wire" }).waitFor();
    await page.getByText("New handout").waitFor({ state: "detached" });
    const hint = page.getByRole("note", { name: "Hint" });
    await hint.locator("strong", { hasText: "Move" }).waitFor();
    const [storyBox, hintBox, choicesBox] = await Promise.all(
      [page.getByRole("region", { name: "Story" }), hint, page.getByRole("list", { name: "Choices" })].map((locator) =>
        locator.boundingBox(),
      ),
    );
    expect(storyBox.y + storyBox.height).toBeLessThanOrEqual(hintBox.y);
    expect(hintBox.y + hintBox.height).toBeLessThanOrEqual(choicesBox.y);

    await anna.clickButton("Got it", "Touch the wire");
    await anna.waitForText("Your hero has fallen.");
    await anna.clickButton("Bo");
    await anna.waitForText("Your move, Bo");
    const isUncovered = (name: RegExp) =>
      page
        .locator(".board")
        .getByRole("button", { name })
        .evaluate((token) => {
          const { x, y, width, height } = token.getBoundingClientRect();
          return token.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        });
    await expect.poll(() => Promise.all([/^Bo,/, /^Rat,/].map(isUncovered))).toEqual([true, true]);
    await anna.checkScreen("adventure-successor");
  },
);
