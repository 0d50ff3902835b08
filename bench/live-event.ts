import { rmSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { formatSeatLink } from "../src/protocol/links.ts";
import { startServerForBrowser } from "../test/support/browser-server.ts";
import { HOST } from "../test/support/chromium.ts";
import { buildRosterFile, generateName } from "../test/support/roster.ts";
import { connectSeat, requestApi } from "./client.ts";
import { compareAtBothSizes, compareWithBudget, computeMedian, type Figure, measureDuration } from "./measure.ts";

const REPEAT_COUNT = 15;
/** Long enough for the server to restart and the desk to reconnect. */
const RECOVERY_LEAD_MS = 4000;

/** Each task's budget in ms at 200 characters, and the allowed growth factor at 2,000. */
const TASK_BUDGETS = {
  import: [1000, 10],
  "approving everyone": [200, 10],
  "laying out every pack": [3000, 10],
  "opening the desk": [1000, 10],
  "a check-in": [100, 2],
  "one entry": [100, 2],
  "a recovery, with everyone hurt": [200, 10],
  "a late entry, across a recovery": [20, 2],
  "checking everyone out": [200, 10],
  export: [100, 10],
} as const;

type TaskTimes = Record<keyof typeof TASK_BUDGETS, number>;

const buildTextCondition = (selector: string, text: string) =>
  `[...document.querySelectorAll(${JSON.stringify(selector)})].some((each) => each.textContent.includes(${JSON.stringify(text)}))`;

/** Returns a page expression that resolves at the end of the first frame in which `condition` holds. */
const buildFrameWait = (condition: string) => `new Promise((resolve) => {
  const check = () => requestAnimationFrame(() => (${condition}) ? setTimeout(resolve) : check());
  check();
})`;

/** Drives the organiser's page, and records its slowest tap. */
class DeskDriver {
  readonly page: Page;
  slowestTap = { name: "", time: 0 };

  constructor(page: Page) {
    this.page = page;
  }

  /** Returns the time from a tap until `condition` is rendered. The time to the first frame updates `slowestTap`. */
  async timeTap(name: string | RegExp, condition = "true"): Promise<number> {
    await this.page.evaluate(`window.timing = new Promise((resolve) => addEventListener("click", async ({ timeStamp }) => {
      const since = () => performance.now() - timeStamp;
      const newest = document.querySelector(".log-items > li:last-child");
      const isLogged = () => document.querySelector(".log-items > li:last-child") !== newest;
      resolve(await Promise.all([${buildFrameWait("true")}.then(since), ${buildFrameWait(condition)}.then(since)]));
    }, { once: true, capture: true })), 0`);
    await this.page.getByRole("button", { name, exact: true }).last().click();
    const [time, completionTime] = await this.page.evaluate<number[]>("timing");
    if (time > this.slowestTap.time) this.slowestTap = { name: `${name}`.replace(/[^A-Za-z ]|\\d/g, "").trim(), time };
    return completionTime;
  }

  async openCharacter(query: string): Promise<void> {
    await this.page.getByLabel("Name, player or code").fill(query);
    await this.timeTap(new RegExp(`${query} of the Fen`));
  }
}

async function measureMedian(run: (iteration: number) => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let iteration = 0; iteration < REPEAT_COUNT; iteration++) times.push(await run(iteration));
  return computeMedian(times);
}

/** Returns the slowest keystroke of several queries, from the key's timestamp to the end of the next frame. */
async function timeSearch(page: Page): Promise<number> {
  await page.evaluate(`window.delays = []; addEventListener("keydown", ({ timeStamp }) =>
    ${buildFrameWait("true")}.then(() => delays.push(performance.now() - timeStamp)), true)`);
  const searchBox = page.getByLabel("Name, player or code");
  for (const query of [generateName(150), "player 19", "fen", "zzz"]) {
    await searchBox.fill("");
    await searchBox.pressSequentially(query.replace("è", "e"), { delay: 80 });
  }
  return Math.max(...(await page.evaluate<number[]>("delays")));
}

/**
 * Times the steps from roster import to printing packs. The import is timed from choosing the file, including its
 * preview and confirmation.
 */
async function timePreparation(desk: DeskDriver, count: number) {
  const { page } = desk;
  await desk.timeTap(/^Import a roster/);
  const importTime = await measureDuration(async () => {
    await page.getByLabel("Choose the file").setInputFiles(buildRosterFile(count));
    await desk.timeTap(/^Import [\d,]+ characters/, buildTextCondition(".segment", `All ${count}`));
  });
  await desk.timeTap(/^Review and approve/);
  const approvalTime = await desk.timeTap(/^Approve /, "isLogged()");
  await desk.timeTap(/^Players’ packs/);
  await desk.timeTap(/^Prepare /);
  const packsTime = await desk.timeTap(
    "That is the address",
    `document.getElementsByClassName("print-page").length === ${count}`,
  );
  // With this many pages, a locator query by role would take longer than the whole benchmark.
  await page.keyboard.press("Escape");
  return { import: importTime, "approving everyone": approvalTime, "laying out every pack": packsTime };
}

async function timeCheckInAndEntry(desk: DeskDriver) {
  await desk.timeTap("Time in!", "isLogged()");
  const checkInTime = await measureMedian(async (iteration) => {
    await desk.openCharacter(generateName(10 * iteration));
    return desk.timeTap(/^Check in/, "isLogged()");
  });
  await desk.openCharacter(generateName(0));
  const entryTime = await measureMedian((iteration) =>
    desk.timeTap(iteration % 2 ? "Back in the game" : "Out of the game!", "isLogged()"),
  );
  await desk.timeTap("Close");
  return { "a check-in": checkInTime, "one entry": entryTime };
}

async function runEvent(browser: Browser, count: number) {
  let server = await startServerForBrowser();
  const { port, data } = server;
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  const desk = new DeskDriver(page);
  try {
    const { table, seat, key } = await (
      await requestApi(port, "tables", { body: { game: "espresso-live", name: "Fen" } })
    ).json();
    await page.goto(formatSeatLink(`http://${HOST}:${port}`, table, seat, key));
    const preparationTimes = await timePreparation(desk, count);
    const openTime = await measureDuration(async () => {
      await page.reload({ waitUntil: "commit" });
      await page.evaluate(buildFrameWait(buildTextCondition(".segment", `All ${count}`)));
    });
    const searchTime = await timeSearch(page);
    const playTimes = await timeCheckInAndEntry(desk);

    // The page stays closed while every character is checked in and wounded, and reopens just before the recovery.
    const address = page.url();
    await page.goto("about:blank");
    let crew = await connectSeat(port, key);
    const ids = Object.keys(crew.recorder.parts).flatMap(
      (fragmentKey) => /^character\/(.*)/.exec(fragmentKey)?.[1] ?? [],
    );
    await Promise.all(
      ids.flatMap((characterId) => [
        crew.send({ type: "checkIn", who: characterId }),
        crew.send({ type: "wound", who: characterId, amount: 1, waive: true }),
      ]),
    );
    const recoveryAt = crew.recorder.parts.clock.nextRecovery;
    await server.stop();
    const clockOffsetMs = recoveryAt - RECOVERY_LEAD_MS - Date.now();
    server = await startServerForBrowser({ port, data, clockOffsetMs });
    await page.goto(address);
    await page.getByRole("status").waitFor();
    if (Date.now() + clockOffsetMs > recoveryAt) throw new Error("The desk did not load before the recovery was due");
    const shownAt = await page.evaluate<number>(
      `${buildFrameWait(buildTextCondition(".log-items > li:last-child", "Recovery at"))}.then(Date.now)`,
    );

    crew = await connectSeat(port, key);
    const lateEntryTime = await measureMedian((iteration) =>
      measureDuration(() => crew.send({ type: "wound", who: ids[iteration], amount: 1, at: recoveryAt - 1000 })),
    );
    crew.disconnect();
    await desk.timeTap("Event");
    await desk.timeTap(/^Check everyone out/);
    const checkOutTime = await desk.timeTap("Check them out", "isLogged()");
    await desk.timeTap(/^Export CSV/);
    const [exportTime] = await Promise.all([desk.timeTap("Download"), page.waitForEvent("download")]);
    const times: TaskTimes = {
      ...preparationTimes,
      ...playTimes,
      "opening the desk": openTime,
      "a recovery, with everyone hurt": shownAt + clockOffsetMs - recoveryAt,
      "a late entry, across a recovery": lateEntryTime,
      "checking everyone out": checkOutTime,
      export: exportTime,
    };
    return { count, times, search: searchTime, slowest: desk.slowestTap };
  } finally {
    await Promise.all([page.close(), server.stop()]);
    rmSync(data, { recursive: true });
  }
}

export async function benchmarkLiveEvent(browser: Browser): Promise<Figure[]> {
  const events = [await runEvent(browser, 200), await runEvent(browser, 2000)];
  return [
    ...Object.entries(TASK_BUDGETS).flatMap(([taskName, [budget, growth]]) =>
      compareAtBothSizes(
        `live event of 200: ${taskName}`,
        events.map(({ times }) => times[taskName as keyof TaskTimes]),
        budget,
        growth,
      ),
    ),
    ...events.flatMap(({ count, search: searchTime, slowest }) => [
      compareWithBudget(`live event of ${count}: slowest key of a search`, searchTime, 50, "ms"),
      compareWithBudget(`live event of ${count}: slowest tap, “${slowest.name}”`, slowest.time, 100, "ms"),
    ]),
    compareWithBudget("live event of 2000: import", events[1].times.import, 3000, "ms"),
  ];
}
