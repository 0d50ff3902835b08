import { expect } from "vitest";
import { LIMITS } from "../../src/engine/limits.ts";
import type { CharacterDesign } from "../../src/games/cappuccino/rules/state.ts";
import { formatScreenLink } from "../../src/protocol/links.ts";
import { buildHero } from "../../src/server/testing/message-recorder.ts";
import { fetchJson, Device as Socket } from "../support/device.ts";
import { type BrowserFixture, browserTest, type Device, IS_EXHAUSTIVE, LAPTOP } from "./support/fixture.ts";

const MIN_TEXT_PX = 24;
const HERO_COUNT = 30;
const DESCRIPTION = "Black water laps at the casks, and something has been dragged this way. ".repeat(24);

/** The command that gives a game's table somebody who is up. The demos of the other games have somebody already. */
const TURN_COMMANDS = {
  espresso: { type: "startFight" },
  moka: { type: "startFight" },
  cappuccino: undefined,
  trinity: { type: "startChallenge" },
  arc: undefined,
};

async function openScreen(fixture: BrowserFixture, table: object) {
  const socket = await new Socket(await fetchJson(fixture.port, "/api/tables", table)).connect(fixture.port);
  const { key } = (await socket.sendRequest({ type: "shareScreen", action: "renew" })) as { key: string };
  return { socket, screen: await fixture.openDevice(LAPTOP, formatScreenLink(key)) };
}

/** Returns the smallest rendered font size, in pixels, of the elements that match `selector`, with every transform applied. */
async function measureText({ page }: Device, selector: string) {
  await page.locator(selector).first().waitFor();
  return page.locator(selector).evaluateAll((elements: HTMLElement[]) => {
    function measureElement(element: HTMLElement) {
      let size = Number.parseFloat(getComputedStyle(element).fontSize);
      for (let ancestor = element; ancestor; ancestor = ancestor.parentElement)
        size *= Number.parseFloat(getComputedStyle(ancestor).scale) || 1;
      return size;
    }
    return Math.min(...elements.map(measureElement));
  });
}

const getBox = ({ page }: Device, selector: string) => page.locator(selector).first().boundingBox();

/** Expects that each element that matches `selector` is inside the first `containerSelector`, and is at the reading size. */
async function expectReadableText(screen: Device, selector: string, containerSelector: string) {
  await expect.poll(() => measureText(screen, selector)).toBeGreaterThanOrEqual(MIN_TEXT_PX);
  const container = await getBox(screen, containerSelector);
  for (const element of await screen.page.locator(selector).all()) {
    const { x, y, width, height } = await element.boundingBox();
    expect(Math.min(x - container.x, container.x + container.width - x - width)).toBeGreaterThanOrEqual(0);
    expect(Math.min(y - container.y, container.y + container.height - y - height)).toBeGreaterThanOrEqual(0);
  }
}

const createText = (length: number) => "I swing across the gap and kick the lamp over. ".repeat(5).slice(0, length);

/** Expects that the text of `selector` is at the reading size, and that its pages cycle until its last character is in view. */
async function expectPagedText(screen: Device, selector: string) {
  await expect.poll(() => measureText(screen, selector)).toBeGreaterThanOrEqual(MIN_TEXT_PX);
  const isEndInView = () =>
    screen.page.locator(selector).evaluate((element) => {
      const range = document.createRange();
      range.setStart(element.lastChild, element.lastChild.textContent.length - 1);
      range.setEndAfter(element.lastChild);
      const [end, frame] = [range.getBoundingClientRect(), element.closest(".fit").getBoundingClientRect()];
      return end.left >= frame.left && end.right <= frame.right && end.bottom <= frame.bottom;
    });
  expect(await isEndInView()).toBe(false);
  await expect.poll(() => screen.page.clock.fastForward(60_000).then(isEndInView)).toBe(true);
}

async function expectReadablePanels(socket: Socket, screen: Device) {
  const expectReadablePage = () =>
    expectReadableText(screen, ":is(.arc-balloon, .arc-caption, .arc-totals):visible", ".screen-scene");
  for (const [who, length] of [
    ["Hero 27", 140],
    ["Hero 28", 139],
    ["Hero 29", 200],
  ] as const) {
    await socket.sendOrThrow({ type: "declare", who, text: createText(length), target: "Hero 26", aim: "Wound" });
    await socket.sendOrThrow({ type: "decree", panel: who, verdict: "trivial" });
    await screen.page.locator('.arc-panel[data-grade="success"]', { hasText: who }).waitFor();
    await expectReadablePage();
  }
  await socket.sendOrThrow({ type: "writeHandout", name: "Letter", text: "Come alone" });
  await socket.sendOrThrow({ type: "showHandout", handout: "Letter", to: "everyone" });
  await screen.waitForText("Come alone");
  await expectReadablePage();
  await screen.page.clock.install();
  await socket.sendOrThrow({ type: "caption", panel: "Hero 29", text: createText(LIMITS.phraseLength) });
  await screen.page.locator(".screen-scene .fit-pages").waitFor();
  expect(await measureText(screen, ".arc-balloon")).toBeGreaterThanOrEqual(MIN_TEXT_PX);
  await expectPagedText(screen, ".arc-closing");
}

async function expectReadablePhrases(socket: Socket, screen: Device, design: CharacterDesign) {
  await socket.sendOrThrow({ type: "giveTurn", who: "Hero 29" });
  await expectReadableText(screen, ".cap-text", ".cap-hand");
  const phrase = await screen.page.locator(".cap-text").first().textContent();
  await socket.sendOrThrow({ type: "usePhrase", who: "Hero 29", phrase, outcome: "The door flies open." });
  await screen.waitForText(`Hero 29: “${phrase}” The door flies open.`);
  await expectReadableText(screen, ".cap-latest p", ".cap-latest");
  await screen.waitForText("Ready in 3 turns");
  await expectReadableText(screen, ".cap-text", ".cap-hand");

  await screen.page.clock.install();
  const phrases = design.phrases.with(0, { name: createText(LIMITS.phraseLength) });
  await socket.sendOrThrow({ type: "createCharacter", character: { ...design, name: "Verbose", phrases } });
  await socket.sendOrThrow({ type: "giveTurn", who: "Verbose" });
  await screen.page.locator(".cap-card .fit-pages").waitFor();
  await expectPagedText(screen, ".cap-slot:first-child .cap-text");
}

browserTest(
  "with 30 heroes at 1280 × 800, the story and whoever is up are 24 px high in every game",
  async (fixture) => {
    for (const [game, turnCommand] of Object.entries(TURN_COMMANDS)) {
      const { socket, screen } = await openScreen(fixture, { game, demo: true });
      const listFragments = (kind: string) =>
        Object.entries(socket.parts).flatMap(([key, value]) => (key.startsWith(`${kind}/`) ? [value] : []));
      const [{ design }] = listFragments("libraryHero");
      for (let index = listFragments("token").filter(({ npc }) => !npc).length; index < HERO_COUNT; index++)
        await socket.sendOrThrow({ type: "createCharacter", character: { ...design, name: `Hero ${index}` } });
      const activeNames = '.screen-order [aria-current="true"] strong';
      if (!turnCommand)
        await expect.poll(() => screen.page.locator(".screen-order").textContent()).toContain(`Hero ${HERO_COUNT - 1}`);
      // A new scene ends the demo's turn.
      const demoPx = turnCommand ? undefined : await measureText(screen, activeNames);

      await socket.sendOrThrow({ type: "openScene", name: "The cellar", description: DESCRIPTION });
      await screen.waitForText("Black water laps");
      await screen.page.locator(".screen-story .fit-pages").waitFor();
      const storyPx = await measureText(screen, ".screen-prose p");
      expect((await getBox(screen, ".screen-story")).width, game).toBeGreaterThan(15 * MIN_TEXT_PX);
      const castPx = await measureText(screen, ".screen-order strong");
      const visibleCount = listFragments("token").filter(({ hidden }) => !hidden).length;
      expect(await screen.page.locator(".screen-order li").count(), game).toBe(visibleCount);

      if (turnCommand) await socket.sendOrThrow(turnCommand);
      const activePx = demoPx ?? (await measureText(screen, activeNames));
      if (IS_EXHAUSTIVE) console.log(game, { storyPx, activePx, castPx });
      expect(Math.min(storyPx, activePx), game).toBeGreaterThanOrEqual(MIN_TEXT_PX);
      expect(castPx, game).toBeGreaterThanOrEqual(17);
      if (game === "arc") await expectReadablePanels(socket, screen);
      if (game === "cappuccino") await expectReadablePhrases(socket, screen, design);
      await screen.page.context().close();
    }
  },
);

browserTest(
  "in a Cappuccino adventure, the shared screen shows the choice, its question and its phrase",
  async (fixture) => {
    const { socket, screen } = await openScreen(fixture, { pack: "runaway-cake", owner: { name: "Anna" } });
    const { id, design } = Object.values(socket.parts).find((fragment) => fragment?.design?.name === "Mitzi");
    await socket.sendOrThrow({ type: "createCharacter", character: design, preset: id });
    await socket.sendOrThrow({ type: "startAdventure" });
    for (const choice of ["After that cake! (Show me how to play.)", "Get over the gate"]) {
      await screen.page.locator(".screen-choices li", { hasText: choice }).waitFor();
      await socket.sendOrThrow({ type: "choose", choice });
    }
    await screen.waitForText("Mitzi asks Fate");
    await socket.sendOrThrow({ type: "usePhrase", who: "Mitzi", phrase: "Watch me jump!" });
    await screen.waitForText("Mitzi: “Watch me jump!”");
    await screen.waitForText("➤ Get over the gate");
    await expectReadableText(screen, ".cap-played li", ".cap-played");
  },
);

browserTest(
  "the shared screen turns pages, follows the action, and ends a handout and a roll with their scene",
  async (fixture) => {
    const { socket, screen } = await openScreen(fixture, { game: "espresso", name: "Crypt" });
    const { page } = screen;
    await socket.sendOrThrow({ type: "createCharacter", character: buildHero("Mira") });
    await socket.sendOrThrow({
      type: "openScene",
      name: "Hall",
      grid: { width: 30, height: 20, start: { x: 1, y: 1 } },
    });
    async function isTokenInView() {
      const [token, frame] = [await getBox(screen, ".board .avatar"), await getBox(screen, ".map-frame")];
      const isWithin = (axis: "x" | "y", dimension: "width" | "height") =>
        token[axis] >= frame[axis] && token[axis] + token[dimension] <= frame[axis] + frame[dimension];
      return token.width >= 32 && isWithin("x", "width") && isWithin("y", "height");
    }
    await expect.poll(isTokenInView).toBe(true);
    await socket.sendOrThrow({ type: "move", who: "Mira", to: { x: 28, y: 18 } });
    await expect.poll(() => page.locator(".map-frame").evaluate((frame) => frame.scrollLeft)).toBeGreaterThan(0);
    await expect.poll(isTokenInView).toBe(true);

    await socket.sendOrThrow({ type: "writeHandout", name: "Letter", text: "Come alone" });
    await socket.sendOrThrow({ type: "showHandout", handout: "Letter", to: "everyone" });
    await socket.sendOrThrow({ type: "rollDice", text: "3d6" });
    const leftovers = page.locator(".screen-handout, .screen-roll");
    await expect.poll(() => leftovers.count()).toBe(2);
    await page.clock.install();
    await socket.sendOrThrow({ type: "openScene", name: "Cellar", description: `${DESCRIPTION}\n\n**The end**` });
    await page.locator(".screen-story .fit-pages").waitFor();
    expect(await leftovers.count()).toBe(0);

    async function isEndInView() {
      const [end, story] = [await getBox(screen, ".screen-prose strong"), await getBox(screen, ".screen-story")];
      return end.x >= story.x && end.x < story.x + story.width && end.y < story.y + story.height;
    }
    expect(await isEndInView()).toBe(false);
    await expect.poll(() => page.clock.fastForward(60_000).then(isEndInView)).toBe(true);

    await socket.sendOrThrow({ type: "featureHandout", handout: "Letter" });
    await screen.waitForText("Come alone");
  },
);

browserTest("Trinity's shared screen keeps the goals, whoever is up and the outcome at 24 px", async (fixture) => {
  const { socket, screen } = await openScreen(fixture, { game: "trinity", demo: true });
  const { design } = Object.entries(socket.parts).find(([key]) => key.startsWith("libraryHero/"))[1];
  const pendingNames = '.tri-scoreboard [data-pending="true"] strong';
  async function expectReadableChallenge() {
    for (const selector of [".tri-goal span", ".tri-situations span.truncate", pendingNames])
      await expectReadableText(screen, selector, ".screen-scene");
  }
  await expectReadableChallenge();

  await socket.sendOrThrow({ type: "endChallenge", winner: "heroes" });
  await expectReadableText(screen, ".tri-result h2", ".screen-scene");
  const heroCount = Object.entries(socket.parts).filter(([key, { npc }]) => key.startsWith("token/") && !npc).length;
  for (let index = heroCount; index < HERO_COUNT; index++)
    await socket.sendOrThrow({ type: "createCharacter", character: { ...design, name: `Hero ${index}` } });
  await socket.sendOrThrow({ type: "startChallenge", skipDeclare: true, goals: [{ kind: "consequence", die: "d8" }] });
  await socket.sendOrThrow({ type: "moveOn" });
  await screen.page.locator(".tri-omitted").waitFor();
  await expectReadableChallenge();

  // The last hero is listed once the others have rolled.
  const lastName = `Hero ${HERO_COUNT - 1}`;
  const otherIds = Object.entries(socket.parts).flatMap(([key, { id, name, task }]) =>
    key.startsWith("token/") && task && name !== lastName ? [id] : [],
  );
  await socket.sendOrThrow({ type: "autoplay", who: otherIds });
  await expect.poll(() => screen.page.locator(pendingNames).allTextContents()).toEqual([lastName]);
  await expectReadableChallenge();

  await socket.sendOrThrow({ type: "feat", who: lastName, text: "He cuts the rope" });
  await expect.poll(() => screen.page.locator(".screen-result").textContent()).toContain("He cuts the rope");
  await expectReadableText(screen, ".screen-result", ".screen-roll");
});
