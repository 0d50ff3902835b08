import { expect } from "vitest";
import { createBattleMap } from "../support/battle-map.ts";
import { BoardDriver } from "./support/board-driver.ts";
import { browserTest, LAPTOP, PHONE } from "./support/fixture.ts";

const uploadImage = (device, group, buffer) =>
  device.activeRoot
    .getByRole("group", { name: group })
    .locator("input[type=file]")
    .setInputFiles({ name: "picture.jpg", mimeType: "image/jpeg", buffer });

browserTest("a map's grid is aligned, and the map is operated by mouse, touch and keyboard", async (fixture) => {
  const magister = await fixture.openMagister("ARS Espresso");
  const anna = await fixture.joinPlayer(magister, "Anna");
  await anna.clickButton(/^Brenna/, "Play as Brenna");
  const [laptopBoard, phoneBoard] = [new BoardDriver(magister), new BoardDriver(anna)];

  // The image's grid is detected: 24 × 16 spaces of 70 pixels, inside a margin.
  await magister.clickButton("Set the scene", /^A new scene/);
  await magister.fillField("Name", "The ford");
  await uploadImage(magister, "Map", await createBattleMap({ width: 1720, height: 1160, step: 70, offset: 20 }));
  await magister.waitForText("A grid was found");
  await magister.checkScreen("map-line-up");
  await magister.page.keyboard.press("Escape");
  await magister.clickButton(/^Line up the grid.*24 × 16/, "Double size");
  await magister.getButton("Use 12 × 8 spaces").waitFor();
  await magister.clickButton("Half size");
  await magister.getButton("Use 24 × 16 spaces").waitFor();
  await magister.fillField("Columns", "43");
  await magister.getButton("Use 43 × 29 spaces").waitFor();
  for (let stepIndex = 0; stepIndex < 4; stepIndex++) await magister.getButton(/^Stretch/).press("Shift+ArrowRight");
  await magister.getButton(/^Use 41 × 2[78] spaces/).waitFor();
  await magister.page.setViewportSize(PHONE);
  await magister.clickButton("Find the grid");
  await magister.checkScreen("map-line-up-phone");
  await magister.page.setViewportSize(LAPTOP);
  await magister.clickButton("Use 24 × 16 spaces", "Open the scene");
  await anna.page.locator(".map-image img").waitFor();

  await magister.clickButton("Add NPCs", /^Guard/, "Raise Spaces across");
  await uploadImage(magister, "Portrait", await createBattleMap({ width: 200, height: 200 }));
  await magister.activeRoot.locator(".thumbnail[src]").waitFor();
  await magister.clickButton(/^Add Guard/, "Set the scene", /^Plant a clue/);
  await magister.fillField("Name", "Footprints");
  await magister.fillField("Space", "z99");
  await magister.waitForText("Name a space from A1 to X16.");
  await magister.fillField("Space", "c3");
  await magister.clickButton("Put it in the scene", "Show the whole map");

  // The Magister drags hidden pieces, and Anna's markup is unchanged.
  const markupBefore = await anna.getMarkup();
  await laptopBoard.dragMouse("C3", "K12");
  await magister.waitForLog("puts Footprints on K12");
  await laptopBoard.dragMouse("M3", "O12");
  await magister.waitForLog("puts Guard on N11");
  expect(await anna.getMarkup()).toBe(markupBefore);
  await magister.clickButton("Reveal Guard", "Start a fight");
  await anna
    .getButton(/^Guard, .*N11, 2 × 2 spaces/)
    .locator(".avatar-image")
    .waitFor();
  await anna.waitForStatus("Your turn");

  // A touch drag is a move, limited by Movement. One that is too long is refused at no cost.
  await phoneBoard.swipeTouches([await phoneBoard.locateSpace("L15"), await phoneBoard.locateSpace("L12")]);
  await anna.waitForText("That is 3 spaces, and Brenna moves 2");
  await phoneBoard.swipeTouches([await phoneBoard.locateSpace("L15"), await phoneBoard.locateSpace("L13")]);
  await magister.waitForLog(/Brenna moves .*L13/);
  await anna.checkScreen("map-phone");

  // Two fingers zoom about their midpoint, and one pans.
  const pinchCentre = await phoneBoard.locateSpace("K13");
  const getOffsetPoint = (pixels) => ({ x: pinchCentre.x + pixels, y: pinchCentre.y - 50 });
  await phoneBoard.swipeTouches([getOffsetPoint(-30), getOffsetPoint(-60)], [getOffsetPoint(30), getOffsetPoint(60)]);
  const afterPinch = await phoneBoard.locateSpace("K13");
  expect(afterPinch.cell / pinchCentre.cell).toBeCloseTo(2, 1);
  expect(Math.abs(afterPinch.x - pinchCentre.x)).toBeLessThan(6);
  await phoneBoard.swipeTouches([getOffsetPoint(-100), getOffsetPoint(0)]);
  expect((await phoneBoard.locateSpace("K13")).x).toBeGreaterThan(afterPinch.x + 60);

  // The wheel zooms about the pointer, and the mouse drags the map.
  const beforeZoom = await laptopBoard.locateSpace("P8");
  await magister.page.mouse.move(beforeZoom.x, beforeZoom.y);
  for (let wheelStep = 0; wheelStep < 2; wheelStep++) await magister.page.mouse.wheel(0, -150);
  await expect.poll(async () => (await laptopBoard.locateSpace("P8")).cell / beforeZoom.cell).toBeGreaterThan(1.8);
  const afterZoom = await laptopBoard.locateSpace("P8");
  expect(Math.abs(afterZoom.x - beforeZoom.x)).toBeLessThan(4);
  await laptopBoard.dragMouse("P8", "N8");
  expect((await laptopBoard.locateSpace("P8")).x).toBeCloseTo(afterZoom.x - 2 * afterZoom.cell, -1);

  await magister.clickButton("Enlarge the map", "Show the whole map", "Measure");
  await laptopBoard.dragMouse("B2", "I5");
  expect(await laptopBoard.getReadout()).toBe("B2 to I5 · 7 spaces");
  await magister.checkScreen("map-measuring");
  await magister.clickButton("Measure", "Enlarge the map");

  // The Magister's drag of the active character is also a move, and Escape cancels it.
  await magister.clickButton("Centre on Brenna");
  await laptopBoard.dragWithoutRelease("L13", "N12");
  await expect.poll(() => laptopBoard.getReadout()).toBe("Move Brenna to N12 · 2 spaces · Guard is in the way.");
  await magister.checkScreen("map-dragging");
  await laptopBoard.pressKeys("Escape");
  await magister.page.mouse.up();

  // By keyboard, with each step announced.
  await anna.page.getByRole("application", { name: "Map cursor" }).focus();
  await phoneBoard.pressKeys("c", "p");
  expect(await phoneBoard.getReadout()).toMatch(/^N11 · Guard, .* · 2 spaces from Brenna$/);
  await phoneBoard.pressKeys("n", "Space", "ArrowUp");
  expect(await phoneBoard.getReadout()).toBe("Move Brenna to L12 · 1 space");
  await anna.checkScreen("map-keyboard");
  await phoneBoard.pressKeys("Enter");
  // The log joins the two moves, of 2 spaces and 1. The refused and the cancelled one add nothing.
  await magister.waitForLog("Brenna moves 3 spaces to L12.");
  expect((await magister.getLogText()).match(/Brenna moves/g)).toHaveLength(1);

  // A search finds the clue at its dragged position, and a dropped item stays on its space.
  await magister.clickButton("End the fight");
  await anna.clickButton(/^Search/);
  await anna.rollRealDice(1);
  await anna.page.locator(".cursor:focus").waitFor();
  await phoneBoard.pressKeys("ArrowLeft", "Enter");
  await anna.clickButton("Examine 1 space", "Gear", /^Rope/, "Drop", "Scene", "Move");
  await anna.fillField("Or type its name", "a1");
  await phoneBoard.pressKeys("Enter");
  await anna.getButton(/^Brenna, .*A1/).waitFor();
  await anna.getButton("Footprints, on K12").waitFor();
  await anna.clickButton("Rope, on L12");
  await anna.getButton("Pick up Rope").waitFor();
});
