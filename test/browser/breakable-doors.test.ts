import { createTwoRooms } from "../../src/games/ars/tabletop/testing/dungeon.ts";
import { BRUNO } from "../../src/games/moka/testing/test-table.ts";
import { formatSeatLink } from "../../src/protocol/links.ts";
import { fetchJson, joinTable, Device as Socket } from "../support/device.ts";
import { browserTest, PHONE } from "./support/fixture.ts";

browserTest("a Moka hero breaks down a locked door", async (fixture) => {
  const { port } = fixture;
  const grant = await fetchJson(port, "/api/tables", { game: "moka", name: "Crypt" });
  const socket = await new Socket(grant).connect(port);
  const { seat, key } = await joinTable(port, socket, "Anna");
  await socket.sendOrThrow({ type: "createCharacter", character: BRUNO, seat });
  const grid = createTwoRooms({ state: "locked", wear: 120 }, { fog: true, start: { x: 3, y: 2 } });
  await socket.sendOrThrow({ type: "openScene", name: "Crypt", grid });
  const anna = await fixture.openDevice(PHONE, formatSeatLink("", grant.table, seat, key));

  await anna.clickButton(/^Unlock/);
  await anna.waitForText("Break it down");
  await anna.checkScreen("door-locked");
  await anna.clickButton(/^Break it down/);
  await anna.waitForText(/Corpus 40/);
  await anna.checkScreen("door-attack");
  await anna.rollRealDice("00", "2");
  await anna.waitForLog(/The door at D3 takes \d+ damage, and breaks open/);
});
