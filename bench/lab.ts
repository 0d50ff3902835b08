import { rmSync } from "node:fs";
import type { Browser } from "playwright-core";
import { startServerForBrowser } from "../test/support/browser-server.ts";
import { HOST } from "../test/support/chromium.ts";
import { compareWithBudget, computeMedian, type Figure } from "./measure.ts";
import { timeUntilText } from "./screen-timing.ts";

/** Each measurement starts with an empty cache, so it includes fetching the worker and the rules. */
export async function benchmarkLab(browser: Browser): Promise<Figure[]> {
  const server = await startServerForBrowser();
  const figures: Figure[] = [];
  async function openPage(path: string) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(`http://${HOST}:${server.port}${path}`);
    return page;
  }
  try {
    for (const game of ["ARS Espresso", "ARS Moka", "Trinity"]) {
      const page = await openPage("/");
      await page.getByRole("listitem", { name: game, exact: true }).getByRole("button", { name: "Try a demo" }).click();
      const time = await timeUntilText(page.getByRole("button", { name: "Test this fight" }), "fights, with seed");
      figures.push(compareWithBudget(`${game}: Test this fight, to its last figure`, time, 1000, "ms"));
      await page.close();
    }
    const page = await openPage("/lab");
    await page.getByText("keeping the 3 highest").waitFor();
    const field = page.getByLabel("Dice expression");
    const keyTimes: number[] = [];
    for (const count of [7, 13, 29, 61, 97])
      keyTimes.push(await timeUntilText(field, `${count} dice`, () => field.fill(`${count}d12kh5`)));
    figures.push(compareWithBudget("the lab: from a key to its chart", computeMedian(keyTimes), 100, "ms"));
    const heatMapTime = await timeUntilText(page.getByRole("link", { name: "Builds" }), "Mean chance to win");
    return [...figures, compareWithBudget("the lab: the whole heat map", heatMapTime, 3000, "ms")];
  } finally {
    await server.stop();
    rmSync(server.data, { recursive: true });
  }
}
