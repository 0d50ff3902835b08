import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { type Door, getDoorId, isSameSpace, type Space } from "../src/map/grid.ts";
import { findNearestReachable } from "../src/map/paths.ts";
import { hasSpace } from "../src/map/space-set.ts";
import { getTerrainWith, listSpacesBesideDoor } from "../src/map/terrain.ts";
import { formatSeatLink } from "../src/protocol/links.ts";
import type { SeatGrant } from "../src/protocol/messages.ts";
import { createBattleMap } from "../test/support/battle-map.ts";
import { startServerForBrowser } from "../test/support/browser-server.ts";
import { HOST } from "../test/support/chromium.ts";
import { connectSeat, createTable, requestApi } from "./client.ts";
import { createDragMeter } from "./dragging.ts";
import { generateDungeon } from "./dungeon-map.ts";
import { compareWithBudget, computeMedian, computePercentile, type Figure, measureDuration } from "./measure.ts";

const IMAGE_SIDE_PX = 6000;
const MOVE_BUDGET_MS = 5;
const ROOM_BUDGET_MS = 300;
/** The doors that are opened while a phone watches, and then with no browser running. */
const [WATCHED_DOOR_COUNT, UNWATCHED_DOOR_COUNT] = [11, 60];
/** A phone has finished loading once it has added no tile for this long. */
const TILE_IDLE_MS = 700;

const SCORES = { corpus: 3, celeritas: 5, animus: 2 };
const { grid, heroPositions, npcPositions } = generateDungeon();

/** Creates the dungeon under fog, with an image, and connects the Magister and a player for each hero. */
async function createDungeonTable(port: number) {
  const postJson = async (path: string, body: object, key?: string) =>
    (await requestApi(port, path, { body, key })).json();
  const grant = await createTable(port, "espresso");
  const magister = await connectSeat(port, grant.key);
  const image = await createBattleMap({
    width: IMAGE_SIDE_PX,
    height: IMAGE_SIDE_PX,
    step: IMAGE_SIDE_PX / grid.width,
  });
  const { id: picture } = await postJson("pictures", image, grant.key);
  const map = { picture, x: 0, y: 0, width: grid.width, height: grid.height };
  await magister.send({ type: "openScene", name: "Dungeon", grid: { ...grid, map, fog: true } });
  const playerGrants: SeatGrant[] = [];
  for (const [index, at] of heroPositions.entries()) {
    const name = `Hero ${index + 1}`;
    const playerGrant = await postJson(`codes/${magister.code}/seats`, { name });
    await magister.send({ type: "createCharacter", character: { name, ...SCORES }, seat: playerGrant.seat, at });
    playerGrants.push(playerGrant);
  }
  for (const at of npcPositions)
    await magister.send({ type: "addNpcs", character: { name: "Guard", ...SCORES }, hidden: false, at });
  const [scout] = await Promise.all(playerGrants.map(({ key }) => connectSeat(port, key)));
  const buildLink = ({ table, seat, key }: SeatGrant) => formatSeatLink(`http://${HOST}:${port}`, table, seat, key);
  return { magister, scout, links: { laptop: buildLink(grant), phone: buildLink(playerGrants[0]) } };
}

/** Leads the first hero from each door to the nearest closed one, and times its moves. */
function createExplorer({ magister, scout }: Awaited<ReturnType<typeof createDungeonTable>>) {
  const who = "Hero 1";
  const openDoors = new Set<Door>();
  const listTokens = (): { name: string; at: Space }[] =>
    Object.entries(magister.recorder.parts).flatMap(([key, token]) => (key.startsWith("token/") ? [token] : []));
  const getPosition = () => listTokens().find(({ name }) => name === who)?.at as Space;
  const findClosedDoor = (space: Space) =>
    grid.doors.find(
      (door, index) => !openDoors.has(door) && listSpacesBesideDoor(grid, index).some((at) => isSameSpace(at, space)),
    );
  const isDestination = (space: Space) =>
    hasSpace(magister.recorder.parts.explored, space) &&
    !listTokens().some(({ name, at }) => name !== who && isSameSpace(at, space)) &&
    findClosedDoor(space) !== undefined;
  return {
    moveTimes: [] as number[],

    /** Returns the command that opens the door. A move is repeated if a foe that came into view has cut it short. */
    async approachDoor() {
      await magister.ping();
      const terrain = getTerrainWith(grid, (door) => openDoors.has(door));
      const to = findNearestReachable(terrain, getPosition(), isDestination);
      if (!to) throw new Error(`No closed door is reachable after ${openDoors.size} were opened`);
      while (!isSameSpace(getPosition(), to)) {
        this.moveTimes.push(await measureDuration(() => scout.send({ type: "move", who, to })));
        await magister.ping();
      }
      const door = findClosedDoor(to) as Door;
      openDoors.add(door);
      return { type: "openDoor", who, door: getDoorId(door) };
    },
  };
}

/** Records the time of the frame that shows each new tile. */
async function watchTiles(page: Page) {
  await page.locator(".map-tiles img").first().waitFor({ state: "attached" });
  await page.evaluate(`window.lastTileTime = Date.now();
    new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => window.lastTileTime = Date.now())))
      .observe(document.querySelector(".map-tiles"), { childList: true })`);
  return async function waitForLastTileTime(): Promise<number> {
    for (;;) {
      await sleep(TILE_IDLE_MS);
      const time = await page.evaluate<number>("lastTileTime");
      if (Date.now() - time >= TILE_IDLE_MS) return time;
    }
  };
}

export async function benchmarkDungeon(browser: Browser): Promise<Figure[]> {
  const server = await startServerForBrowser();
  try {
    const table = await createDungeonTable(server.port);
    const explorer = createExplorer(table);
    const phone = await browser.newPage({
      viewport: { width: 360, height: 740 },
      deviceScaleFactor: 2,
      hasTouch: true,
    });
    await phone.goto(table.links.phone);
    const waitForLastTileTime = await watchTiles(phone);
    const roomTimes: number[] = [];
    for (let index = 0; index < WATCHED_DOOR_COUNT; index++) {
      const command = await explorer.approachDoor();
      await waitForLastTileTime();
      const startTime = Date.now();
      await table.scout.send(command);
      const roomTime = (await waitForLastTileTime()) - startTime;
      // A door to a space that is already explored changes no tile.
      if (roomTime > 0) roomTimes.push(roomTime);
    }
    const dragFigures = await measureDrags(phone, "phone");
    const laptop = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await laptop.goto(table.links.laptop);
    await (await watchTiles(laptop))();
    dragFigures.push(...(await measureDrags(laptop, "laptop")));

    explorer.moveTimes = [];
    for (let index = 0; index < UNWATCHED_DOOR_COUNT; index++) await table.scout.send(await explorer.approachDoor());
    const moveTime = computeMedian(explorer.moveTimes);
    const slowMoveTime = computePercentile(explorer.moveTimes, 95);
    return [
      compareWithBudget("dungeon: the server stores and answers a move", moveTime, MOVE_BUDGET_MS, "ms"),
      compareWithBudget("dungeon: the same, 95th percentile", slowMoveTime, MOVE_BUDGET_MS, "ms"),
      compareWithBudget(
        "dungeon: from opening a door to its room drawn",
        computeMedian(roomTimes),
        ROOM_BUDGET_MS,
        "ms",
      ),
      compareWithBudget("dungeon: the same, slowest", Math.max(...roomTimes), ROOM_BUDGET_MS, "ms"),
      ...dragFigures,
    ];
  } finally {
    await server.stop();
    rmSync(server.data, { recursive: true });
  }
}

/** Measures dragging a hero and the map, and then closes `page`. */
async function measureDrags(page: Page, device: "phone" | "laptop"): Promise<Figure[]> {
  await page.getByRole("button", { name: /^Centre on/ }).click();
  const measureDrag = await createDragMeter(page, `dungeon: ${device}`, device === "phone");
  const figures = [...(await measureDrag("a token", 0, "token")), ...(await measureDrag("the map", 44, "map"))];
  await page.close();
  return figures;
}
