import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { SIGN_UP_LIMITS } from "../src/engine/characters/sign-up.ts";
import { formatSeatLink } from "../src/protocol/links.ts";
import { getSignUpPath, SIGN_UP_LINK_HEADER } from "../src/protocol/sign-up.ts";
import { startServerForBrowser } from "../test/support/browser-server.ts";
import { HOST } from "../test/support/chromium.ts";
import { generateName } from "../test/support/roster.ts";
import { connectSeat, createTable, requestApi } from "./client.ts";
import { compareAtBothSizes, computeMedian, type Figure, measureDuration } from "./measure.ts";

/** Each task's budget in ms at 60 sign-ups, and the allowed growth factor at 600. */
const TASK_BUDGETS = {
  "sending one": [20, 2],
  "reading a status": [10, 2],
  "opening the link": [1000, 2],
  "opening the queue": [200, 10],
  "approving everyone": [300, 10],
} as const;

const SAMPLE_COUNT = 30;
const BACKGROUND = "She rang the bells of the abbey until the river took it. ".repeat(20);

/** Returns the time from a tap on the button `name` until the end of the first frame in which `condition` holds. */
async function timeTap(page: Page, name: RegExp, condition: string): Promise<number> {
  await page.evaluate(`window.timing = new Promise((resolve) => addEventListener("click", ({ timeStamp }) => {
    const finish = () => resolve(performance.now() - timeStamp);
    const check = () => requestAnimationFrame(() => (${condition}) ? setTimeout(finish) : check());
    check();
  }, { once: true, capture: true })), 0`);
  await page.getByRole("button", { name }).last().click();
  return page.evaluate<number>("timing");
}

async function runSignUps(browser: Browser, count: number): Promise<Record<keyof typeof TASK_BUDGETS, number>> {
  const server = await startServerForBrowser({ args: ["--trust-proxy"] });
  const [{ port }, address] = [server, `http://${HOST}:${server.port}`];
  const desk = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  const phone = await browser.newPage({ viewport: { width: 360, height: 740 } });
  try {
    const { table, seat, key } = await createTable(port, "espresso-live");
    const organiser = await connectSeat(port, key);
    await organiser.send({ type: "configureSignUp", maxCount: SIGN_UP_LIMITS.count });
    const { linkKey } = await (await requestApi(port, "sign-up-link", { key })).json();
    const personalKeys = Array.from({ length: count }, () => randomUUID());
    // Each player has an address of their own, as the rate limit is per address.
    const timeRequest = (index: number, body?: object) =>
      measureDuration(async () => {
        const headers = { [SIGN_UP_LINK_HEADER]: linkKey, "x-forwarded-for": `10.0.${index >> 8}.${index & 255}` };
        const options = { key: personalKeys[index], headers, body, method: body ? "PUT" : "GET" };
        const { own } = await (await requestApi(port, `tables/${table}/sign-up`, options)).json();
        if (own?.status !== "waiting") throw new Error(`Sign-up ${index} has status=${own?.status}`);
      });
    const [sendTimes, readTimes]: number[][] = [[], []];
    for (let index = 0; index < count; index++) {
      const character = { name: generateName(index), corpus: 3, celeritas: 3, animus: 4, background: BACKGROUND };
      sendTimes.push(await timeRequest(index, { player: `Player ${index}`, contact: "player@example.org", character }));
    }
    for (let index = 0; index < SAMPLE_COUNT; index++) readTimes.push(await timeRequest(index));
    organiser.disconnect();

    const openTime = await measureDuration(async () => {
      await phone.goto(address + getSignUpPath(table, { linkKey }), { waitUntil: "commit" });
      await phone.locator(".sign-up-bar").waitFor();
    });
    await desk.goto(formatSeatLink(address, table, seat, key));
    return {
      "sending one": computeMedian(sendTimes.slice(-SAMPLE_COUNT)),
      "reading a status": computeMedian(readTimes),
      "opening the link": openTime,
      "opening the queue": await timeTap(desk, /^Review and approve/, `document.querySelector(".sign-up-review")`),
      "approving everyone": await timeTap(desk, /^Approve \d/, `!document.querySelector("dialog[open]")`),
    };
  } finally {
    await Promise.all([desk.close(), phone.close(), server.stop()]);
    rmSync(server.data, { recursive: true });
  }
}

export async function benchmarkSignUp(browser: Browser): Promise<Figure[]> {
  const runs = [await runSignUps(browser, 60), await runSignUps(browser, 600)];
  return Object.entries(TASK_BUDGETS).flatMap(([taskName, [budget, growth]]) =>
    compareAtBothSizes(
      `60 sign-ups: ${taskName}`,
      runs.map((times) => times[taskName as keyof typeof TASK_BUDGETS]),
      budget,
      growth,
    ),
  );
}
