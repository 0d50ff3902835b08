import { rmSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { formatSeatLink } from "../src/protocol/links.ts";
import { createBattleMap } from "../test/support/battle-map.ts";
import { startServerForBrowser } from "../test/support/browser-server.ts";
import { HOST } from "../test/support/chromium.ts";
import { connectSeat, requestApi } from "./client.ts";
import { createDragMeter, measureFrames } from "./dragging.ts";
import { compareWithBudget, computeMedian, type Figure } from "./measure.ts";

const GRID_SIZE = 100;
const TOKEN_COUNT = 200;
const DROP_BUDGET_MS = 250;
const MOVE_COUNT = 60;

const HERO = { name: "Scout", corpus: 3, celeritas: 5, animus: 2 };
const GUARD = {
  name: "Guard",
  corpus: 3,
  celeritas: 2,
  animus: 2,
  items: [{ name: "Spear", attitude: "corpus", bonus: 1 }],
};

/**
 * Creates a fight on a 4,000 × 4,000 pixel map, with a hero in the centre and guards with portraits spread across it.
 */
async function createCrowdedTable(port: number) {
  const postJson = async (path: string, body: object, key?: string) =>
    (await requestApi(port, path, { body, key })).json();
  const grant = await postJson("tables", { game: "espresso", name: "Battlefield" });
  const uploadImage = async (sizePixels: number) =>
    (await postJson("pictures", await createBattleMap({ width: sizePixels, height: sizePixels }), grant.key)).id;
  const magister = await connectSeat(port, grant.key);
  const playerGrant = await postJson(`codes/${magister.code}/seats`, { name: "Anna" });
  const map = { picture: await uploadImage(4000), x: 0, y: 0, width: GRID_SIZE, height: GRID_SIZE };
  await magister.send({ type: "openScene", name: "Field", grid: { width: GRID_SIZE, height: GRID_SIZE, map } });
  await magister.send({ type: "createCharacter", character: HERO, seat: playerGrant.seat, at: { x: 50, y: 50 } });
  const portraits = await Promise.all([500, 504, 508, 512].map(uploadImage));
  for (let guardIndex = 1; guardIndex < TOKEN_COUNT; guardIndex++) {
    const at = { x: 1 + (guardIndex % 14) * 7 + (guardIndex % 3), y: 1 + Math.floor((guardIndex / 14) * 6.8) };
    await magister.send({ type: "addNpcs", character: GUARD, hidden: false, at, portrait: portraits[guardIndex % 4] });
  }
  await magister.send({ type: "startFight" });
  const buildLink = ({ table, seat, key }: typeof grant) => formatSeatLink(`http://${HOST}:${port}`, table, seat, key);
  return { magister, links: { laptop: buildLink(grant), phone: buildLink(playerGrant) } };
}

/**
 * Returns the median time from dropping the hero by keyboard until the server's response is rendered. Moves alternate
 * left and right.
 */
async function timeDrops(page: Page, afterMove: () => Promise<void>): Promise<number> {
  const delays: number[] = [];
  await page.locator(".cursor").focus();
  for (const arrow of ["ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight"]) {
    for (const key of ["c", "Space", arrow]) await page.keyboard.press(key);
    await page.waitForTimeout(300);
    await page.evaluate(`addEventListener("keydown", ({ timeStamp }) => window.drawn = new Promise((resolve) => {
      const check = () => document.querySelector(".ghost") ? requestAnimationFrame(check) : setTimeout(() => resolve(performance.now() - timeStamp));
      check();
    }), { once: true, capture: true })`);
    await page.keyboard.press("Space");
    delays.push(await page.evaluate<number>("drawn"));
    await afterMove();
  }
  return computeMedian(delays);
}

async function benchmarkDragging(
  browser: Browser,
  device: "laptop" | "phone",
  link: string,
  afterMove: () => Promise<void>,
): Promise<Figure[]> {
  const isPhone = device === "phone";
  const viewport = isPhone ? { width: 360, height: 740 } : { width: 1280, height: 800 };
  const page = await browser.newPage({ viewport, hasTouch: isPhone });
  try {
    await page.goto(link);
    await page
      .locator(".map-plane .avatar-image")
      .nth(TOKEN_COUNT - 2)
      .waitFor({ state: "attached" });
    const measureDrag = await createDragMeter(page, `map: ${device}`, isPhone);
    const pressButton = (name: string) => page.getByRole("button", { name }).click();

    const figures = [
      ...(await measureDrag("a token, close up", 0, "token")),
      ...(await measureDrag("the map, close up", 44, "map")),
    ];
    figures.push(
      compareWithBudget(
        `map: ${device}, from a drop to its answer drawn`,
        await timeDrops(page, afterMove),
        DROP_BUDGET_MS,
        "ms",
      ),
    );
    if (isPhone) return figures;
    await pressButton("Show the whole map");
    figures.push(...(await measureDrag("a token, all 200 in sight", 0, "token")));
    await pressButton("Zoom in");
    figures.push(...(await measureDrag("the map, from afar", 13, "map")));
    const scrollWheel = (step: number) => page.mouse.wheel(0, step % 60 < 30 ? -40 : 40);
    return [...figures, ...(await measureFrames(page, "map: laptop, zooming", scrollWheel))];
  } finally {
    await page.close();
  }
}

export async function benchmarkMap(browser: Browser): Promise<Figure[]> {
  const server = await startServerForBrowser();
  try {
    const { magister, links } = await createCrowdedTable(server.port);
    const resetMovement = () => magister.send({ type: "set", who: "Scout", spent: 0 });
    const responseTimes: number[] = [];
    for (let move = 0; move < MOVE_COUNT; move++) {
      const startTime = performance.now();
      await magister.send({ type: "move", who: "Scout", to: { x: 50, y: move % 2 ? 50 : 49 } });
      responseTimes.push(performance.now() - startTime);
      await resetMovement();
    }
    return [
      compareWithBudget("map: the server stores and answers a move", computeMedian(responseTimes), 20, "ms"),
      ...(await benchmarkDragging(browser, "laptop", links.laptop, resetMovement)),
      ...(await benchmarkDragging(browser, "phone", links.phone, resetMovement)),
    ];
  } finally {
    await server.stop();
    rmSync(server.data, { recursive: true });
  }
}
