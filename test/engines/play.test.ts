import { randomBytes } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test } from "vitest";
import { formatSeatLink, getJoinPath } from "../../src/protocol/links.ts";
import { createTempDirectory } from "../../src/storage/testing/temp-directory.ts";
import { HOST } from "../support/chromium.ts";
import { Device, fetchJson, fetchWithKey } from "../support/device.ts";
import { buildLargeWorkbook } from "../support/roster.ts";
import { startServerProcess } from "../support/server-process.ts";
import { EnginePage } from "./engine-page.ts";
import { launchFirefox } from "./firefox.ts";
import { startSocksProxy } from "./socks-proxy.ts";
import { launchWebKit } from "./webkit.ts";

const ADDRESS = `http://${HOST}`;
const [PHONE, LAPTOP] = [
  { width: 500, height: 800 },
  { width: 1280, height: 900 },
];

/** Random pixels, which no lossless format can compress. */
const createNoise = (width: number, height: number, channels: 3 | 4) =>
  sharp(randomBytes(width * height * channels), { raw: { width, height, channels } });

const LARGE_MAPS = [
  {
    title: "an opaque map of 7,000 pixels is stored as a JPEG of 6,000",
    createImage: () => createNoise(1400, 800, 3).resize(7000).webp({ effort: 0 }),
    expected: { format: "jpeg", width: 6000 },
  },
  {
    title: "a transparent map of 23 MB is scaled until it fits, and stays transparent",
    createImage: () => createNoise(2450, 2450, 4).png({ compressionLevel: 0 }),
    expected: { format: "png", hasAlpha: true, width: expect.toSatisfy((width) => width > 2000 && width < 2450) },
  },
];

describe.each([
  { name: "Firefox", executablePath: inject("firefox"), launch: launchFirefox },
  { name: "WebKit", executablePath: inject("webkit"), launch: launchWebKit },
])("in $name", ({ name, executablePath, launch }) => {
  if (!executablePath) return void test.skip("the browser is missing");
  const cleanup = new AsyncDisposableStack();
  let [page, port, directory]: [EnginePage, number, string] = [];

  beforeAll(async () => {
    directory = cleanup.adopt(createTempDirectory(), (path) => rmSync(path, { recursive: true, maxRetries: 5 }));
    const server = await startServerProcess({ data: join(directory, "data"), args: ["--public-url", ADDRESS] });
    cleanup.defer(server.kill);
    port = server.port;
    const proxyPort = await startSocksProxy(port, cleanup);
    page = new EnginePage(await launch(executablePath, { homeDirectory: directory, proxyPort, cleanup }));
  });
  afterEach(async () => expect(await page.getErrors()).toEqual([]));
  afterAll(() => cleanup.disposeAsync());

  /** Creates a table, and connects a second Magister device for observing the server's state. */
  async function createTable(game: string) {
    const grant = await fetchJson(port, "/api/tables", { game, name: "Quay" });
    const magister = await new Device(grant).connect(port);
    return { magister, magisterLink: formatSeatLink(ADDRESS, grant.table, grant.seat, grant.key) };
  }

  function saveFile(fileName: string, content: Uint8Array): string {
    const path = join(directory, fileName);
    writeFileSync(path, content);
    return path;
  }

  test("a scene is set, and a player joins over plain HTTP and fights in it", async () => {
    const { magister, magisterLink } = await createTable("espresso");
    await page.open(ADDRESS + getJoinPath(magister.code), PHONE);
    expect(await page.driver.evaluate("isSecureContext")).toBe(false);
    await page.typeText(/^Your name/, "Anna");
    await page.clickButtons(/^Take a seat/, /^Brenna/, /^Play as Brenna/);
    await page.waitForText("The Magister is setting the scene");
    const playerLink = await page.driver.evaluate("location.href");

    await page.open(magisterLink, LAPTOP);
    await page.clickButtons(/^Set the scene/, /^A new scene/);
    await page.typeText(/^Name/, "The toll bridge");
    await page.clickButtons(/^Open the scene/, /^Add NPCs/, /^Guard/, /^Add Guard/);
    await page.clickButtons(/^Start a fight/, /^Reveal it and start/);
    await page.waitForText("Round 1");
    expect(await page.getErrors()).toEqual([]);

    await magister.sendOrThrow({ type: "describeScene", grid: { width: 8, height: 7 } });
    await magister.sendOrThrow({ type: "place", what: "Guard", at: { x: 3, y: 4 } });
    await page.open(playerLink, PHONE);
    await page.waitForText("Your turn");
    await page.clickButtons(/^Guard, .*D5/, /^Real dice/, /^1(\s|$)/);
    await expect.poll(() => magister.logTexts.join("\n")).toMatch(/Guard takes \d+ damage/);
    await magister.sendOrThrow({ type: "say", text: "Well struck" });
    await page.waitForText("Well struck");
  });

  test("a workbook of 300 characters with backgrounds is imported", async () => {
    const { magister, magisterLink } = await createTable("espresso-live");
    await page.open(magisterLink, LAPTOP);
    await page.clickButtons(/^Event$/, /^Import a roster/);
    await page.uploadFile(/^Choose the file/, saveFile("cast.xlsx", await buildLargeWorkbook()));
    await page.clickButtons(/^Import 300 characters/);
    await expect
      .poll(() => Object.keys(magister.parts).filter((key) => key.startsWith("character/")))
      .toHaveLength(300);
  });

  // Only WebKit cannot write WebP.
  if (name !== "WebKit") return;
  for (const { title, createImage, expected } of LARGE_MAPS)
    test(title, async () => {
      const { magister, magisterLink } = await createTable("espresso");
      const { data, info } = await createImage().toBuffer({ resolveWithObject: true });
      await page.open(magisterLink, LAPTOP);
      await page.clickButtons(/^Set the scene/, /^A new scene/);
      await page.typeText(/^Name/, "The marsh");
      await page.uploadFile(/^Map/, saveFile(`map.${info.format}`, data));
      await page.clickButtons(/^Use \d+ × \d+ spaces/, /^Open the scene/);
      await expect.poll(() => magister.parts.scene.grid?.map).toBeDefined();
      const imageResponse = await fetchWithKey(port, magister, `pictures/${magister.parts.scene.grid.map.picture}`);
      expect(await sharp(await imageResponse.bytes()).metadata()).toMatchObject(expected);
    });
});
