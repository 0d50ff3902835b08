import { expect } from "vitest";
import { BoardDriver } from "./support/board-driver.ts";
import { browserTest, type Device, PHONE } from "./support/fixture.ts";

/** Drives the editor in coordinates relative to the space of the start, and counts the gestures. */
class EditorDriver extends BoardDriver {
  gestureCount = 0;

  async locatePoint(x: number, y: number) {
    const start = await this.device.activeRoot.locator(".editor-marker.start").boundingBox();
    return { x: start.x + (x + 0.5) * start.width, y: start.y + (y + 0.5) * start.height };
  }

  async clickButton(...names: (string | RegExp)[]) {
    this.gestureCount += names.length;
    await this.device.clickButton(...names);
  }

  async tapPoint(x: number, y: number) {
    this.gestureCount++;
    const point = await this.locatePoint(x, y);
    await this.device.page.mouse.click(point.x, point.y);
  }

  async dragBetween(from, to) {
    this.gestureCount++;
    const { mouse } = this.device.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
    await mouse.up();
  }

  async dragPoints(x0: number, y0: number, x1: number, y1: number) {
    await this.dragBetween(await this.locatePoint(x0, y0), await this.locatePoint(x1, y1));
  }
}

const readWarning = (device: Device) => device.activeRoot.locator(".editor-warning").innerText();

browserTest("a five-room dungeon is drawn in 30 gestures, and edited while a player opens a door", async (fixture) => {
  const magister = await fixture.openMagister("ARS Espresso");
  const anna = await fixture.joinPlayer(magister, "Anna");
  await anna.clickButton(/^Brenna/, "Play as Brenna");
  const editor = new EditorDriver(magister);
  const { page } = magister;

  await editor.clickButton("Set the scene", /^Draw the map/);
  const plane = await page.locator(".editor-canvas .map-plane").boundingBox();
  await magister.checkScreen("map-editor-blank");
  const cellSize = await page
    .locator(".editor-canvas .map-plane")
    .evaluate((element: HTMLElement) => Number.parseFloat(element.style.getPropertyValue("--cell")));
  const toPixels = (x: number, y: number) => ({ x: plane.x + (x + 0.5) * cellSize, y: plane.y + (y + 0.5) * cellSize });
  await editor.dragBetween(toPixels(13, 9), toPixels(17, 11));
  await editor.dragPoints(3, -2, 7, 2);
  await editor.dragPoints(-9, -2, -6, 1);
  await editor.dragPoints(-3, -7, 2, -5);
  await editor.dragPoints(-2, 4, 1, 6);
  await expect.poll(() => readWarning(magister)).toMatch(/^No way leads to/);
  await magister.checkScreen("map-editor-warning");
  await editor.clickButton("Corridor");
  await editor.dragPoints(-2, 0, -6, 0);
  await editor.dragPoints(0, -2, 0, -4);
  await editor.dragPoints(0, 1, 0, 4);
  await editor.clickButton("Door");
  await editor.tapPoint(2.5, 0);
  await editor.tapPoint(-2.5, 0);
  await editor.tapPoint(0, 3.5);
  await editor.tapPoint(-2.5, 0);
  await magister.selectRadio("Locked");
  editor.gestureCount++;
  await magister.checkScreen("map-editor-door");
  await editor.clickButton("Save", "Prop");
  await editor.tapPoint(-8, -1);
  await editor.tapPoint(-1, -6);
  await magister.checkScreen("map-editor");
  await editor.clickButton("Trap");
  await editor.tapPoint(0, -3);
  await editor.clickButton("NPC");
  await editor.tapPoint(6, 0);
  await editor.tapPoint(0, 5);
  await expect.poll(() => readWarning(magister)).toBe("");

  // The draft survives Back and a reload.
  await page.goBack();
  await page.reload();
  await magister.clickButton("Set the scene", /^Draw the map/);
  await editor.clickButton("Save");
  expect(editor.gestureCount).toBeLessThanOrEqual(30);
  const annaTokens = anna.page.locator(".board .map-cell.piece");
  await anna.page.getByRole("region", { name: "Map of 19 × 16 spaces" }).waitFor();
  expect(await annaTokens.count()).toBe(1);

  // By keyboard, a room that is cut off, which is then undone. Meanwhile Anna opens the door to the first NPC.
  await magister.page.setViewportSize(PHONE);
  await magister.clickButton("Set the scene", /^Draw the map/);
  await magister.getButton("Room").waitFor();
  await editor.pressKeys("r", "Shift+ArrowRight", "Shift+ArrowDown", "Enter", "ArrowRight", "ArrowDown", "Enter");
  await expect.poll(() => readWarning(magister)).toBe("No way leads to P14");
  await magister.checkScreen("map-editor-phone");
  const annaBoard = new BoardDriver(anna);
  await annaBoard.dragMouse("K9", "M9");
  await anna.clickButton("Open door");
  await expect.poll(() => annaTokens.count()).toBe(2);
  await editor.pressKeys("Control+z");
  await expect.poll(() => readWarning(magister)).toBe("");
  await editor.pressKeys("Control+y");

  // Two fingers zoom and draw nothing, and one finger draws.
  await magister.clickButton("Corridor");
  const [left, right] = [await editor.locatePoint(4, 3), await editor.locatePoint(7, 3)];
  await editor.swipeTouches([left, { ...left, x: left.x - 15 }], [right, { ...right, x: right.x + 15 }]);
  await expect.poll(async () => (await editor.locatePoint(7, 3)).x).toBeGreaterThan(right.x + 10);
  await editor.swipeTouches([await editor.locatePoint(5, 5), await editor.locatePoint(5, 2)]);
  await expect.poll(() => readWarning(magister)).toBe("");
  await magister.clickButton("Save");
  await page.locator(".map-editor").waitFor({ state: "detached" });
  await anna.clickButton("More");
  await anna.getButton(/^Close door/).waitFor();
});
