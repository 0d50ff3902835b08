import sharp from "sharp";
import { expect } from "vitest";
import { buildUniversalVtt } from "../../src/formats/testing/universal-vtt.ts";
import { formatScreenLink, formatSeatLink } from "../../src/protocol/links.ts";
import { getDefaultContent } from "../../src/server/packs/testing/default-content.ts";
import { fetchJson, joinTable, Device as SocketClient } from "../support/device.ts";
import { BoardDriver } from "./support/board-driver.ts";
import { type BrowserFixture, browserTest, type Device, LAPTOP, PHONE } from "./support/fixture.ts";

const { heroes: HEROES } = getDefaultContent("espresso");

const toSegment = ([x0, y0, x1, y1]: number[]) => ({ from: { x: x0, y: y0 }, to: { x: x1, y: y1 } });

/** The hall is at the bottom, the gallery above it, and the crypt and the vault side by side at the top. */
const ROOMS = {
  hall: { x: 0, y: 6, width: 8, height: 3, rgb: [220, 220, 0] },
  gallery: { x: 0, y: 3, width: 8, height: 3, rgb: [0, 0, 220] },
  crypt: { x: 0, y: 0, width: 4, height: 3, rgb: [0, 220, 0] },
  vault: { x: 4, y: 0, width: 4, height: 3, rgb: [220, 0, 0] },
};
// biome-ignore format: one wall on each side of each door
const WALLS = [[0, 6, 6, 6], [7, 6, 8, 6], [0, 3, 1, 3], [2, 3, 8, 3], [4, 0, 4, 1], [4, 2, 4, 3]].map(toSegment);
// biome-ignore format: the doors of the gallery, the crypt and the vault
const DOORS = [[6, 6, 7, 6], [1, 3, 2, 3], [4, 1, 4, 2]].map(toSegment);

async function createMapFile(): Promise<string> {
  const rectangles = Object.values(ROOMS).map(
    ({ x, y, width, height, rgb }) =>
      `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="rgb(${rgb})"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="288" viewBox="0 0 8 9">${rectangles.join("")}</svg>`;
  sharp.unblock({ operation: ["VipsForeignLoadSvgBuffer"] });
  const doors = DOORS.map((door) => ({ ...door, state: "closed", secret: false }) as const);
  const image = await sharp(Buffer.from(svg)).png().toBuffer();
  return JSON.stringify(buildUniversalVtt({ width: 8, height: 9, walls: WALLS, doors }, image));
}

/** Opens `link`, and records the device's messages, and the rooms in every image that it fetches. */
async function openRecordedDevice(fixture: BrowserFixture, viewport: typeof PHONE, link: string) {
  const device = await fixture.openDevice(viewport, "about:blank");
  const { page } = device;
  const traffic = { messages: [] as string[], rooms: new Set<string>() };
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => traffic.messages.push(`${payload}`)));
  await page.exposeFunction("recordImage", async (base64: string) => {
    const pixels = await sharp(Buffer.from(base64, "base64")).removeAlpha().raw().toBuffer();
    for (const [name, { rgb }] of Object.entries(ROOMS))
      for (let offset = 0; offset < pixels.length && !traffic.rooms.has(name); offset += 3)
        if (rgb.every((value, channel) => Math.abs(pixels[offset + channel] - value) < 40)) traffic.rooms.add(name);
  });
  // Chromium does not retain a response that the page reads as a blob, so Playwright cannot return its body.
  await page.addInitScript(`const fetchOriginal = fetch;
    window.fetch = async (...args) => {
      const response = await fetchOriginal(...args);
      if (response.headers.get("content-type")?.startsWith("image/"))
        await recordImage((await response.clone().bytes()).toBase64());
      return response;
    }`);
  await page.goto(new URL(link, fixture.address).href);
  return { device, ...traffic };
}

browserTest("four phones explore a dropped map, and never receive its secret room", async (fixture) => {
  const grant = await fetchJson(fixture.port, "/api/tables", { game: "espresso", name: "Crypt" });
  const client = await new SocketClient(grant).connect(fixture.port);
  const getLink = ({ table, seat, key }) => formatSeatLink(fixture.address, table, seat, key);
  const links: string[] = [];
  for (const character of Object.values(HEROES).slice(0, 4)) {
    const playerGrant = await joinTable(fixture.port, client, character.name);
    await client.sendOrThrow({ type: "createCharacter", character, seat: playerGrant.seat });
    links.push(getLink(playerGrant));
  }
  const { key: screenKey } = await client.sendRequest({ type: "shareScreen", action: "renew" });
  const [magister, ...recordings] = await Promise.all([
    fixture.openDevice(LAPTOP, getLink(grant)),
    ...links.map((link) => openRecordedDevice(fixture, PHONE, link)),
    openRecordedDevice(fixture, LAPTOP, formatScreenLink(screenKey)),
  ]);
  const [firstPhone, secondPhone, , , screen] = recordings.map(({ device }) => device);
  const expectRooms = (...rooms: string[]) =>
    expect.poll(() => recordings.map((traffic) => [...traffic.rooms])).toEqual(Array(5).fill(rooms));
  async function tapSpace(device: Device, name: string) {
    await device.clickButton("Show the whole map");
    const { x, y } = await new BoardDriver(device).locateSpace(name);
    await device.page.mouse.click(x, y);
  }

  const dataTransfer = await magister.page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "old_crypt.dd2vtt"));
      return transfer;
    },
    await createMapFile(),
  );
  await magister.page.dispatchEvent(".scene", "drop", { dataTransfer });
  await magister.waitForText("8 × 9 spaces, 6 walls, 3 doors");
  await magister.checkScreen("map-import");
  await magister.clickButton("Use this map");
  await tapSpace(magister, "E2");
  await magister.toggleCheckbox(/^Secret/);
  await magister.clickButton("Close");
  await expectRooms("hall");

  await tapSpace(firstPhone, "G7");
  await firstPhone.clickButton(/^Go and open it/);
  await expectRooms("hall", "gallery");
  await new BoardDriver(firstPhone).dragMouse("G7", "G5");
  await magister.waitForLog(/moves .*G5/);
  await tapSpace(secondPhone, "B4");
  await secondPhone.clickButton(/^Go and open it/);
  await expectRooms("hall", "gallery", "crypt");
  await new BoardDriver(secondPhone).dragMouse("B4", "B2");
  await screen.page.locator(`.map-plane [aria-label*="B2"]`).waitFor();
  await secondPhone.checkScreen("dungeon-phone");
  await screen.checkScreen("dungeon-screen");

  await expectRooms("hall", "gallery", "crypt");
  const formatDoor = (index: number) => JSON.stringify(DOORS[index]).slice(1, -1);
  for (const text of recordings.map(({ messages }) => messages.join())) {
    expect(text).toContain(`${formatDoor(1)},"state"`);
    expect(text).not.toContain(`${formatDoor(2)},"state"`);
    expect(text).not.toMatch(/"secret":true|"picture"/);
  }
});
