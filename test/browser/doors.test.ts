import { expect } from "vitest";
import { createDungeon } from "../../src/games/ars/tabletop/testing/dungeon.ts";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { buildHero } from "../../src/server/testing/message-recorder.ts";
import { fetchJson, joinTable, Device as Socket } from "../support/device.ts";
import { BoardDriver } from "./support/board-driver.ts";
import { browserTest, LAPTOP, PHONE } from "./support/fixture.ts";

browserTest("a player picks a lock and follows a route, and the Magister paints the fog", async (fixture) => {
  const { port } = fixture;
  const grant = await fetchJson(port, "/api/tables", { game: "espresso", name: "Crypt" });
  const socket = await new Socket(grant).connect(port);
  const { seat, key } = await joinTable(port, socket, "Anna");
  await socket.sendOrThrow({ type: "createCharacter", character: buildHero("Mira"), seat });
  await socket.sendOrThrow({
    type: "openScene",
    name: "Crypt",
    grid: { ...createDungeon(), start: { x: 1, y: 1 } },
    npcs: [{ character: { ...buildHero("Ghoul"), celeritas: 1 }, hidden: false, at: { x: 7, y: 2 } }],
  });
  const magister = await fixture.openDevice(LAPTOP, formatSeatLink("", grant.table, grant.seat, grant.key));
  const anna = await fixture.openDevice(PHONE, formatSeatLink("", grant.table, seat, key));
  const [laptopBoard, phoneBoard] = [new BoardDriver(magister), new BoardDriver(anna)];
  async function tapDoor(board: BoardDriver) {
    const { x, y, cell } = await board.locateSpace("D3");
    await board.device.page.mouse.click(x + 0.4 * cell, y);
  }

  await tapDoor(laptopBoard);
  await magister.activeRoot.getByRole("radio", { name: "Locked" }).click();
  await magister.checkScreen("door-magister");
  await magister.clickButton("Close");
  await tapDoor(phoneBoard);
  await anna.waitForText("It is locked.");
  await anna.clickButton(/^Go to it/, "Unlock");
  await anna.waitForText("Mira does not have its key");
  await anna.checkScreen("door-locked");
  await anna.clickButton(/^Pick a lock/);
  await anna.rollRealDice(1);
  await anna.getButton(/^Ghoul/).waitFor();
  // The camera shows the foe that came into view.
  await expect.poll(async () => (await phoneBoard.locateSpace("H3")).x).toBeLessThan(PHONE.width);

  // Back cancels the choice of a space, and stays at the table.
  await anna.clickButton("Move");
  await anna.waitForText("Tap a space for Mira.");
  await anna.page.goBack();
  await anna.getButton("Move").waitFor();

  await socket.sendOrThrow({ type: "startFight" });
  await anna.waitForStatus("Your turn");
  await anna.clickButton("Show the whole map");
  await phoneBoard.dragWithoutRelease("D3", "E1");
  await expect.poll(() => phoneBoard.getReadout()).toContain("Unexplored");
  await phoneBoard.pressKeys("Escape");
  await anna.page.mouse.up();
  await phoneBoard.dragWithoutRelease("D3", "F4");
  await expect.poll(() => phoneBoard.getReadout()).toBe("Move Mira to F4 · 2 spaces");
  await anna.checkScreen("route");
  await anna.page.mouse.up();
  await magister.waitForLog("Mira moves 2 spaces to F4.");

  await socket.sendOrThrow({ type: "addThing", name: "Crown", at: { x: 9, y: 1 }, hidden: false });
  await magister.clickButton("Fog");
  await magister.getButton("Reveal an area").waitFor();
  await magister.checkScreen("fog-dialog");
  expect(await anna.getMarkup()).not.toContain("Crown");
  await magister.clickButton("Reveal an area");
  await laptopBoard.dragMouse("I1", "K3");
  await anna
    .getButton(/^Crown/)
    .first()
    .waitFor();
  await magister.checkScreen("fog-painting");
});

browserTest("a board that opens and is explored behind another tab is fitted when it is shown", async (fixture) => {
  const { port } = fixture;
  const grant = await fetchJson(port, "/api/tables", { game: "espresso", name: "Crypt" });
  const socket = await new Socket(grant).connect(port);
  const { seat, key } = await joinTable(port, socket, "Anna");
  await socket.sendOrThrow({ type: "createCharacter", character: buildHero("Mira"), seat });
  const anna = await fixture.openDevice(PHONE, formatSeatLink("", grant.table, seat, key));
  await anna.clickButton("Log");
  await socket.sendOrThrow({ type: "openScene", name: "Crypt", grid: { ...createDungeon(), start: { x: 1, y: 1 } } });
  await anna.page.locator(".map-plane").waitFor({ state: "attached" });
  await socket.sendOrThrow({ type: "addThing", item: { name: "Crown" }, at: { x: 7, y: 5 }, hidden: false });
  await socket.sendOrThrow({ type: "place", what: "Mira", at: { x: 7, y: 2 } });
  await anna.waitForText("In plain sight: Crown.");

  await anna.clickButton("Scene");
  const getLayoutWidth = () => anna.page.locator(".map-bounds").evaluate((bounds) => bounds.clientWidth);
  await expect.poll(getLayoutWidth).toBeGreaterThan(PHONE.width / 2);
  const { x } = await new BoardDriver(anna).locateSpace("H3");
  expect(x).toSatisfy((left: number) => left > 0 && left < PHONE.width);

  // Outside a fight, picking up a distant item walks to it first.
  await anna.clickButton("Pick up Crown");
  await anna.waitForText("Mira picks up Crown.");
});
