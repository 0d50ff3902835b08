import { rmSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { formatSeatLink } from "../src/protocol/links.ts";
import { startServerForBrowser } from "../test/support/browser-server.ts";
import { HOST } from "../test/support/chromium.ts";
import { createTable, requestApi } from "./client.ts";
import { compareAtBothSizes, type Figure, measureDuration } from "./measure.ts";
import { buildAdventureText } from "./samples.ts";
import { timeUntilText } from "./screen-timing.ts";

const BUDGETS_MS = {
  "importing an adventure": 1000,
  "drawing its graph": 500,
  "1,000 playtests in the binder": 5000,
  "opening it with no Magister": 2000,
  "a choice, until the next scene": 300,
};

const getButton = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).last();

async function measureScreens(browser: Browser, port: number, text: string): Promise<Record<string, number>> {
  const address = `http://${HOST}:${port}`;
  const { table, seat, key } = await createTable(port, "espresso");
  const author = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await author.goto(formatSeatLink(address, table, seat, key));
  await getButton(author, "Binder").click();
  await author.getByRole("radio", { name: "World" }).check();
  await getButton(author, /^Import a pack/).click();
  await getButton(author, /^The Last Coffee/).waitFor();
  const importMs = await measureDuration(async () => {
    const file = { name: "pack.yaml", mimeType: "application/yaml", buffer: Buffer.from(text) };
    await author.locator("dialog[open] input[type=file]").last().setInputFiles(file);
    await getButton(author, "Import").click();
    await author.getByText("is in your binder").first().waitFor();
  });
  const graphMs = await timeUntilText(author.getByRole("radio", { name: "Adventure" }), "nothing to fix");
  const playtestMs = await timeUntilText(getButton(author, "Playtest"), "1,000 runs, with seed");
  await author.close();

  const player = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const openMs = await measureDuration(async () => {
    const body = `${JSON.stringify({ owner: { name: "Anna" } })}\n${text}`;
    const grant = await (await requestApi(port, "tables/from-pack", { body })).json();
    await player.goto(formatSeatLink(address, grant.table, grant.seat, grant.key));
    await getButton(player, /^Hero 0/).waitFor();
  });
  await getButton(player, /^Hero 0/).click();
  await getButton(player, "Start").click();
  const choiceMs = await timeUntilText(getButton(player, /^Walk on/), "Prose of room 1.");
  await player.close();
  const times = [importMs, graphMs, playtestMs, openMs, choiceMs];
  return Object.fromEntries(Object.keys(BUDGETS_MS).map((name, index) => [name, times[index]]));
}

/** Times an author's and a player's screens, each with an empty cache. The server adds no delay between steps. */
export async function benchmarkAdventure(browser: Browser): Promise<Figure[]> {
  const server = await startServerForBrowser({ args: ["--pace", "0"] });
  try {
    const results = await Array.fromAsync([1, 10], (scale) =>
      measureScreens(browser, server.port, buildAdventureText(scale)),
    );
    return Object.entries(BUDGETS_MS).flatMap(([name, budget]) =>
      compareAtBothSizes(
        `on screen: ${name}`,
        results.map((times) => times[name]),
        budget,
      ),
    );
  } finally {
    await server.stop();
    rmSync(server.data, { recursive: true });
  }
}
