import { rmSync } from "node:fs";
import type { Browser } from "playwright-core";
import { games } from "../src/games/all.ts";
import { formatSeatLink } from "../src/protocol/links.ts";
import { startServerForBrowser } from "../test/support/browser-server.ts";
import { HOST } from "../test/support/chromium.ts";
import { connectSeat, createTable } from "./client.ts";
import { compareWithBudget, computeMedian, type Figure, measureDuration } from "./measure.ts";
import { timeUntilText } from "./screen-timing.ts";

const CLASS_SIZES = [24, 240];
const SAMPLE_COUNT = 5;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** The budget of one step in milliseconds, which is ten times as long for ten times the children. */
const getBudgetMs = (childCount: number) => (100 * childCount) / 24;

const createNames = (count: number) =>
  Array.from({ length: count }, (_, index) => `Ann${LETTERS[index % 26]}${LETTERS[Math.floor(index / 26)]} Rossi`);

/** Times the command from its sending to its acknowledgement, which follows the commit and the updated view. */
async function measureCommand(port: number, game: string, names: string[]): Promise<number> {
  const magister = await connectSeat(port, (await createTable(port, game)).key);
  const heroes = names.map((name) => ({ name, children: [name] }));
  const durations = [];
  for (let sample = 0; sample < SAMPLE_COUNT; sample++) {
    durations.push(await measureDuration(() => magister.send({ type: "addClassList", heroes })));
    const tokenCount = Object.keys(magister.recorder.parts).filter((key) => key.startsWith("token/")).length;
    if (tokenCount !== names.length) throw new Error(`Expected ${names.length} tokens in ${game}, got ${tokenCount}`);
    await magister.send({ type: "undo" });
  }
  magister.disconnect();
  return computeMedian(durations);
}

/** Playwright's `fill` types each line as an edit of its own, which takes far longer than a paste. */
async function copyToClipboard(browser: Browser, text: string): Promise<void> {
  const page = await browser.newPage();
  await page.setContent("<textarea></textarea>");
  await page.fill("textarea", text);
  for (const key of ["A", "C"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  await page.close();
}

async function measureScreen(browser: Browser, port: number, names: string[]) {
  const { table, seat, key } = await createTable(port, "espresso");
  await copyToClipboard(browser, names.join("\n"));
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(formatSeatLink(`http://${HOST}:${port}`, table, seat, key));
  await page.getByRole("button", { name: "Add a class" }).click();
  const field = page.locator("dialog[open] textarea");
  const addLabel = `Add ${names.length} heroes`;
  const previewMs = await timeUntilText(field, addLabel, () => field.press("ControlOrMeta+V"));
  const addButton = page.locator("dialog[open] button", { hasText: addLabel });
  // The press guard ignores a button whose label has just changed.
  await page.waitForTimeout(500);
  const addMs = await timeUntilText(addButton, `${names.length} added.`);
  const rowCount = await page.locator(".cast-row").count();
  if (rowCount !== names.length) throw new Error(`Expected ${names.length} rows in the cast, got ${rowCount}`);
  await page.close();
  return { previewMs, addMs };
}

export async function benchmarkClassroom(browser: Browser): Promise<Figure[]> {
  const server = await startServerForBrowser();
  const figures: Figure[] = [];
  try {
    for (const childCount of CLASS_SIZES) {
      const names = createNames(childCount);
      const addFigure = (label: string, durationMs: number) =>
        figures.push(compareWithBudget(`A list of ${childCount}: ${label}`, durationMs, getBudgetMs(childCount), "ms"));
      for (const { id, title, tabletop } of Object.values(games))
        if (tabletop) addFigure(`${title}, through the server`, await measureCommand(server.port, id, names));
      const { previewMs, addMs } = await measureScreen(browser, server.port, names);
      addFigure("from the paste to its preview", previewMs);
      addFigure("from the tap to the cast on screen", addMs);
    }
    return figures;
  } finally {
    await server.stop();
    rmSync(server.data, { recursive: true });
  }
}
