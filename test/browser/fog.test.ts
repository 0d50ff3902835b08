import { expect } from "vitest";
import { createTwoRooms } from "../../src/games/ars/tabletop/testing/dungeon.ts";
import { formatScreenLink, formatSeatLink } from "../../src/protocol/links.ts";
import { createSolidImage } from "../../src/server/testing/images.ts";
import { buildHero } from "../../src/server/testing/message-recorder.ts";
import { fetchJson, fetchWithKey, joinTable, Device as Socket } from "../support/device.ts";
import { BoardDriver } from "./support/board-driver.ts";
import { browserTest, type Device, LAPTOP, PHONE } from "./support/fixture.ts";

/** Whether any tile that `device` displays has a blue pixel. */
const hasBluePixel = ({ page }: Device) =>
  page.locator(".map-tiles img").evaluateAll((images: HTMLImageElement[]) =>
    images.some((image) => {
      const context = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.naturalWidth, image.naturalHeight);
      return data.some((value, index) => index % 4 === 2 && value > 128);
    }),
  );

browserTest("tiles follow the fog, and pings, rulers and the chime reach other devices", async (fixture) => {
  const { port } = fixture;
  const grant = await fetchJson(port, "/api/tables", { game: "espresso", name: "Crypt" });
  const socket = await new Socket(grant).connect(port);
  const annaGrant = await joinTable(port, socket, "Anna");
  const annaSocket = await new Socket(annaGrant).connect(port);
  await annaSocket.sendOrThrow({ type: "createCharacter", character: buildHero("Mira") });
  const body = await createSolidImage(64, 96, "red").extend({ right: 64, background: "blue" }).png().toBuffer();
  const { id } = await (await fetchWithKey(port, grant, "pictures", { method: "POST", body })).json();
  const map = { picture: id, x: 0, y: 0, width: 8, height: 6 };
  await socket.sendOrThrow({
    type: "openScene",
    name: "Crypt",
    grid: createTwoRooms({}, { map, fog: true, start: { x: 1, y: 1 } }),
    npcs: [{ character: buildHero("Lurker"), hidden: true, at: { x: 0, y: 4 } }],
  });
  const { key: screenKey } = await socket.sendRequest({ type: "shareScreen", action: "renew" });
  const magister = await fixture.openDevice(LAPTOP, formatSeatLink("", grant.table, grant.seat, grant.key));
  const anna = await fixture.openDevice(PHONE, formatSeatLink("", grant.table, annaGrant.seat, annaGrant.key));
  const screen = await fixture.openDevice(LAPTOP, formatScreenLink(screenKey));

  await expect.poll(() => hasBluePixel(magister)).toBe(true);
  for (const device of [anna, screen]) {
    await device.page.locator(".map-tiles img").first().waitFor();
    expect(await hasBluePixel(device)).toBe(false);
  }
  await socket.sendOrThrow({ type: "setDoor", door: "Oak door", state: "open" });
  for (const device of [anna, screen]) await expect.poll(() => hasBluePixel(device)).toBe(true);
  await socket.sendOrThrow({ type: "undo" });
  await expect.poll(() => hasBluePixel(anna)).toBe(false);

  // The Magister's ping on a hidden NPC is not sent. The next one is, by keyboard.
  const laptopBoard = new BoardDriver(magister);
  const lurker = await laptopBoard.locateSpace("A5");
  await magister.page.mouse.click(lurker.x, lurker.y, { delay: 800 });
  await magister.waitForText("Only you see this");
  await magister.page.getByRole("application").focus();
  await laptopBoard.pressKeys("ArrowRight", "ArrowUp", "h");
  await screen.page.locator(".marker-label", { hasText: "Magister" }).waitFor();
  expect((await annaSocket.waitForSync()).received.filter((text) => text.includes('"marker"'))).toHaveLength(1);

  await anna.clickButton("Measure");
  await new BoardDriver(anna).dragMouse("A1", "D3");
  await screen.waitForText(/^Anna: 3 spaces/);

  await anna.page.evaluate(() => {
    AudioBufferSourceNode.prototype.start = () => sessionStorage.setItem("notes", `${sessionStorage.notes ?? ""}♪`);
  });
  const getPlayedNotes = () => anna.page.evaluate(() => sessionStorage.notes);
  await anna.clickButton("Settings");
  await anna.toggleCheckbox(/^Chime/);
  await expect.poll(getPlayedNotes).toBe("♪♪");
  await socket.sendOrThrow({ type: "startFight" });
  await expect.poll(getPlayedNotes).toBe("♪♪♪♪");
});
