import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { crc32 } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { loadAllCatalogues } from "../../../src/games/catalogues.ts";
import { MANIFESTS } from "../../../src/games/index.ts";
import { formatSeatLink } from "../../../src/protocol/links.ts";
import { HOST } from "../../support/chromium.ts";
import { fetchJson } from "../../support/device.ts";
import { findFreePort } from "../../support/free-port.ts";
import { startServerProcess } from "../../support/server-process.ts";
import { disablePainting } from "./crawler.ts";
import { WorkerResources } from "./worker-resources.ts";

const SCREENSHOT_DIRECTORY = process.env.MAGISTER_SCREENSHOTS;
/** Whether the checks that are sampled by default are run in full. */
export const IS_EXHAUSTIVE = Boolean(SCREENSHOT_DIRECTORY) || Number(process.env.PROPERTY_EFFORT) > 1;
export const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const MESSAGE_KEYS = new Set(
  Object.values(await loadAllCatalogues("en"))
    .flatMap(Object.keys)
    .filter((key) => key.includes(".")),
);

/** The schemes differ only in colour, so the other axe rules run once. */
const COLOR_SCHEMES = [
  ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }],
  ["light", {}],
] as const;

/**
 * The schemes in which axe checks the screen `name`. Checking every screen in both takes a third of the browser tests' time, so by
 * default one screen in twelve is checked. PROPERTY_SEED changes which.
 */
function listAuditedSchemes(name: string) {
  if (IS_EXHAUSTIVE) return COLOR_SCHEMES;
  return (crc32(name) + SEED) % 12 === 0 ? COLOR_SCHEMES : [];
}

export const PHONE = { width: 360, height: 740 };
export const LAPTOP = { width: 1280, height: 800 };
const TELEVISION = { width: 1920, height: 1080 };

/** Runs in the page. Queues outgoing WebSocket messages until a `release-messages` event. */
function holdSocketMessages() {
  const { send } = WebSocket.prototype;
  const heldMessages: [WebSocket, string][] = [];
  WebSocket.prototype.send = function (data) {
    heldMessages.push([this, data as string]);
  };
  const releaseMessages = () => {
    WebSocket.prototype.send = send;
    for (const [socket, data] of heldMessages) if (socket.readyState === WebSocket.OPEN) socket.send(data);
  };
  addEventListener("release-messages", releaseMessages, { once: true });
}

/** One user's browser window, with the actions that the tests share. */
export class Device {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** The topmost dialog if one is open, and otherwise the page. */
  get activeRoot() {
    // XPath is evaluated natively, whereas Playwright's CSS engine visits every element in JavaScript.
    return this.page.locator("xpath=(//dialog[@open])[last()] | /html/body[not(.//dialog[@open])]");
  }

  getButton(name: string | RegExp) {
    return this.activeRoot.getByRole("button", { name, exact: true });
  }

  /** Clicks each named button in order, waiting after each until its command is acknowledged. */
  async clickButton(...names: (string | RegExp)[]) {
    for (const name of names) {
      await this.getButton(name).click();
      await this.waitUntilIdle();
    }
  }

  async waitUntilIdle() {
    const isIdle = () => {
      // A button may stay busy while a dialog that it opened is showing.
      const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      return !root.querySelector('[aria-busy="true"]') || Boolean(document.querySelector(".status .offline"));
    };
    // A single check is much cheaper than `waitForFunction`, and usually suffices.
    if (!(await this.page.evaluate(isIdle).catch(() => false))) await this.page.waitForFunction(isIdle);
  }

  /** Emulates a lost network. Outgoing WebSocket messages wait in the page, since Chromium polls a blocked one at full speed. */
  async setOffline(isOffline: boolean) {
    if (isOffline) await this.page.evaluate(holdSocketMessages);
    await this.page.context().setOffline(isOffline);
    if (!isOffline) await this.page.evaluate(() => dispatchEvent(new Event("release-messages")));
  }

  async selectRadio(name: string | RegExp) {
    await this.activeRoot.getByRole("radio", { name }).check();
  }

  async toggleCheckbox(name: string | RegExp) {
    await this.activeRoot.getByRole("checkbox", { name }).click();
  }

  async fillField(label: string, text: string) {
    await this.activeRoot.getByLabel(label, { exact: true }).fill(text);
  }

  /** Enters `faces` as real dice, which makes the roll deterministic. */
  async rollRealDice(...faces: (number | string)[]) {
    await this.clickButton("Real dice");
    for (const face of faces) {
      await this.page
        .locator(".dice-pad")
        .getByRole("button", { name: new RegExp(`^${face}( |$)`) })
        .click();
    }
    await this.waitUntilIdle();
  }

  /** Waits until `text` is visible. */
  async waitForText(text: string | RegExp) {
    const seenSelector = `xpath=self::*[not(contains(concat(" ", @class, " "), " unseen "))]`;
    await this.page.getByText(text).filter({ visible: true }).locator(seenSelector).first().waitFor();
  }

  /** Returns the text of the whole log, whether or not its tab is open. */
  async getLogText() {
    return (await this.page.locator(".log-text, .log-breakdown").allTextContents()).join("\n");
  }

  async waitForLog(text: string | RegExp) {
    await expect.poll(() => this.getLogText()).toMatch(text);
  }

  /**
   * Returns the page's HTML without the announcer's content, which repeats the log after a delay and is then cleared.
   */
  async getMarkup() {
    return (await this.page.content()).replace(/(<div class="announcer[^>]*>).*?(<\/div>)/g, "$1$2");
  }

  async getStatusText() {
    return (await this.page.getByRole("status").innerText()).replace(/\s+/g, " ");
  }

  async waitForStatus(text: string) {
    await expect.poll(() => this.getStatusText()).toContain(text);
  }

  /** Returns the controls that are still covered after scrolling, or are smaller than the minimum touch target. */
  listUnreachableControls() {
    return this.activeRoot.locator("button, a, input, select, textarea, summary").evaluateAll((controls) =>
      controls
        .filter((control) => control.checkVisibility() && !control.matches(".covered, .skip-link"))
        .filter((control) => {
          const target = control.closest("label") ?? control;
          control.scrollIntoView({ block: "center", inline: "center" });
          const { x, y, width, height } = control.getBoundingClientRect();
          const size = target.getBoundingClientRect();
          return (
            !target.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ||
            Math.min(size.width, size.height) < 43.5
          );
        })
        .map((control) => control.outerHTML.slice(0, 160)),
    );
  }

  /**
   * Checks for horizontal overflow, untranslated text and axe violations. With MAGISTER_SCREENSHOTS, also saves
   * screenshots.
   */
  async checkScreen(name: string) {
    const { page } = this;
    await page.locator("main").first().waitFor({ state: "attached" });
    for (const [colorScheme, axeOptions] of listAuditedSchemes(name)) {
      if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`(() => { ${AXE_SOURCE} })()`);
      await page.emulateMedia({ colorScheme });
      // Enables painting, since axe skips the contrast of transparent text.
      await page.evaluate("void (document.adoptedStyleSheets = [])");
      if (SCREENSHOT_DIRECTORY) {
        mkdirSync(SCREENSHOT_DIRECTORY, { recursive: true });
        await page.screenshot({ path: `${SCREENSHOT_DIRECTORY}/${name}-${colorScheme}.png` });
      }
      const options = JSON.stringify({ resultTypes: ["violations"], selectors: false, preload: false, ...axeOptions });
      const violations = await page.evaluate(`axe.run(${options}).then(({ violations }) =>
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html.slice(0, 160))))`);
      expect.soft(violations, `${name}, ${colorScheme}`).toEqual([]);
      if (!IS_EXHAUSTIVE) await page.evaluate(disablePainting);
    }
    const overflowing = await page.evaluate(() =>
      [...document.querySelectorAll("html, .shell, .panel, .dock, .log-scroll, .dialog-body, .dialog-footer")]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => element.className || element.tagName),
    );
    expect.soft(overflowing, `${name} overflows horizontally`).toEqual([]);
    // A message key is displayed when its catalogue has not been loaded.
    const tokens = (await page.locator("body").innerText()).split(/\s+/);
    const rawTokens = tokens.filter((token) => MESSAGE_KEYS.has(token) || /^(undefined|NaN|\[object)/.test(token));
    expect.soft(rawTokens, `${name} shows a message key or an unformatted value`).toEqual([]);
  }
}

/** A real server process and the browser windows connected to it. */
export class BrowserFixture {
  address: string;
  readonly errors: string[] = [];
  server!: Awaited<ReturnType<typeof startServerProcess>>;

  readonly browser: Browser;
  readonly port: number;

  constructor(browser: Browser, port: number) {
    this.browser = browser;
    this.port = port;
    this.address = `http://${HOST}:${port}`;
  }

  /** Starts the server, reusing the data directory of any earlier run. */
  async startServer({ clockOffsetMs = 0, args = [] as string[] } = {}) {
    this.server = await startServerProcess({
      port: this.port,
      data: this.server?.data,
      clockOffsetMs,
      args: ["--public-url", this.address, ...args],
    });
  }

  /** Starts a second, empty server, which is stopped when the test finishes. */
  async createSecondFixture() {
    const secondFixture = Object.assign(new BrowserFixture(this.browser, await findFreePort()), {
      errors: this.errors,
    });
    onTestFinished(() => secondFixture.server?.kill());
    await secondFixture.startServer();
    return secondFixture;
  }

  async openDevice(viewport: typeof PHONE, path = "/") {
    const context = await this.browser.newContext({
      viewport,
      hasTouch: viewport.width < 1000,
      reducedMotion: "reduce",
    });
    if (!IS_EXHAUSTIVE) await context.addInitScript(disablePainting);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.errors.push(error.stack ?? error.message));
    page.on("console", (message) => {
      const isNetworkError = /WebSocket|Failed to load resource/.test(message.text());
      if (message.type() === "error" && !isNetworkError) this.errors.push(message.text());
    });
    page.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(this.address)
      )
        this.errors.push(`Request to another origin: ${request.url()}`);
    });
    await page.goto(new URL(path, this.address).href);
    return new Device(page);
  }

  /** Creates the demo of the game `gameTitle`, and returns the link to its Magister's seat. */
  async #createDemo(gameTitle: string) {
    const game = MANIFESTS.find(({ title }) => title === gameTitle)?.id;
    const { table, seat, key } = await fetchJson(this.port, "/api/tables", { game, demo: true });
    return formatSeatLink(this.address, table, seat, key);
  }

  /** Opens a Magister's device at a new table of `game`, or at its demo. */
  async openMagister(game: string, { demo = false, viewport = LAPTOP } = {}) {
    // The API is cheaper than the home page, whose demo buttons first-visit.test.ts covers. Node rejects a test certificate.
    const usesApi = demo && this.address.startsWith("http:");
    const magister = await this.openDevice(viewport, usesApi ? await this.#createDemo(game) : "/");
    const card = magister.page.getByRole("listitem", { name: game, exact: true });
    if (!usesApi) await card.getByRole("button", { name: demo ? "Try a demo" : /^Create/ }).click();
    if (!demo) await magister.clickButton(/^Open the (table|event)$/);
    await magister.page.getByRole("status").waitFor();
    return magister;
  }

  /** Returns the link in the table's QR code. */
  async getInvitationLink(magister: Device) {
    await magister.clickButton(/here · Invite$/);
    const link = await magister.activeRoot.locator(".link").innerText();
    await magister.clickButton("Close");
    return link;
  }

  async openSharedScreen(magister: Device) {
    await magister.clickButton(/here · Invite$/, "Shared screen");
    expect(await magister.getButton("Turn it off").count()).toBe(0);
    await magister.clickButton("Make a link");
    const link = await magister.activeRoot.locator(".link").innerText();
    await magister.clickButton("Close", "Close");
    const screen = await this.openDevice(TELEVISION, link);
    await screen.page.getByRole("img", { name: /QR/ }).waitFor();
    return screen;
  }

  async joinPlayer(magister: Device, name: string, viewport = PHONE) {
    const player = await this.openDevice(viewport, await this.getInvitationLink(magister));
    await player.fillField("Your name", name);
    await player.clickButton("Take a seat");
    // The crew of a live event need the organiser's approval.
    const waitingNotice = player.page.getByText("Waiting to be let in");
    await player.page.getByRole("status").or(waitingNotice).waitFor();
    if (await waitingNotice.isVisible()) await magister.clickButton(`Let in: ${name}`);
    await player.page.getByRole("status").waitFor();
    return player;
  }
}

const testWithResources = test.extend<{ resources: WorkerResources }>({
  resources: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern
    async ({}, provideResources) => {
      const resources = new WorkerResources();
      await provideResources(resources);
      await resources.close();
    },
    { scope: "worker" },
  ],
});

/** Defines a test with its own `BrowserFixture`. Any error on any page fails it. */
export function browserTest(
  title: string,
  runTest: (fixture: BrowserFixture) => Promise<void>,
  browserFlags: string[] = [],
) {
  const executablePath = inject("chromium");
  testWithResources.skipIf(!executablePath)(title, async ({ resources }) => {
    const [browser, server] = await Promise.all([
      resources.getBrowser(executablePath as string, browserFlags),
      resources.getServer(),
    ]);
    const fixture = Object.assign(new BrowserFixture(browser, server.port), { server });
    onTestFinished(async ({ task }) => {
      if (SCREENSHOT_DIRECTORY && task.result?.state === "fail") {
        const pages = browser.contexts().flatMap((context) => context.pages());
        for (const [index, page] of pages.entries())
          await page.screenshot({ path: `${SCREENSHOT_DIRECTORY}/failed-${index}.png` });
      }
      await Promise.all(browser.contexts().map((context) => context.close()));
      // The next test must not inherit a restarted server's settings, and a retry must not inherit a fault.
      if (fixture.server !== server) await fixture.server.kill();
      if (task.result?.state === "fail") await resources.close();
    });
    await runTest(fixture).finally(() => expect(fixture.errors).toEqual([]));
  });
}
