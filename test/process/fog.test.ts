import { expect, test } from "vitest";
import { createTwoRooms } from "../../src/games/ars/tabletop/testing/dungeon.ts";
import { createSolidImage } from "../../src/server/testing/images.ts";
import { buildHero } from "../../src/server/testing/message-recorder.ts";
import { Device, fetchWithKey, startServerWithTable } from "../support/device.ts";

test("tiles and markers disclose only explored spaces", async () => {
  const { server, magister, players } = await startServerWithTable("Luca");
  const [player] = players;
  const screenGrant = await magister.sendRequest({ type: "shareScreen", action: "renew" });
  const screen = await new Device(screenGrant).connect(server.port);
  await player.sendOrThrow({ type: "createCharacter", character: buildHero("Mira") });

  async function openDungeon(rightRoomColour: string) {
    const image = createSolidImage(64, 96).extend({ right: 64, background: rightRoomColour });
    const upload = { method: "POST", body: await image.png().toBuffer() };
    const { id } = await (await fetchWithKey(server.port, magister, "pictures", upload)).json();
    const map = { picture: id, x: 0, y: 0, width: 8, height: 6 };
    const grid = createTwoRooms({}, { map, fog: true, start: { x: 1, y: 1 } });
    await magister.sendOrThrow({ type: "openScene", name: rightRoomColour, grid });
    return id;
  }
  async function fetchTile(device: Device, path = "8/0/0") {
    const response = await fetchWithKey(server.port, device, `tiles/${path}`);
    const { date: _, ...headers } = Object.fromEntries(response.headers);
    return { status: response.status, headers, body: (await response.bytes()).toBase64() };
  }

  await openDungeon("red");
  const [maskedTile, unmaskedRedTile] = [await fetchTile(player), await fetchTile(magister, "8/0/0?unmasked=true")];
  expect([maskedTile.status, unmaskedRedTile.status]).toEqual([200, 200]);
  const imageId = await openDungeon("blue");
  const unmaskedTile = await fetchTile(magister, "8/0/0?unmasked=true");
  expect(unmaskedTile).not.toEqual(unmaskedRedTile);
  expect(await fetchTile(magister)).toEqual(maskedTile);
  for (const device of [player, screen]) {
    expect(await fetchTile(device, "8/0/0?unmasked=true")).toEqual(maskedTile);
    expect((await fetchWithKey(server.port, device, `pictures/${imageId}`)).status).toBe(404);
    expect((await device.waitForSync()).received.join()).not.toContain(imageId);
  }
  for (const path of ["4/1/0", "8/1/0", "5/0/0", "8/-1/0", "8/0/0?version=stale"])
    expect((await fetchTile(player, path)).status, path).toBe(404);

  const rightRoom = { x: 4, y: 0, width: 4, height: 6 };
  await magister.sendOrThrow({ type: "paintFog", areas: [rightRoom], explored: true });
  expect(await fetchTile(player)).toEqual(unmaskedTile);
  await magister.sendOrThrow({ type: "undo" });
  expect(await fetchTile(player)).toEqual(maskedTile);
  await magister.sendOrThrow({ type: "paintFog", areas: [rightRoom], explored: true });
  await magister.sendOrThrow({ type: "paintFog", areas: [rightRoom], explored: false });
  expect(await fetchTile(player)).toEqual(maskedTile);

  const logLength = (await screen.waitForSync()).log.length;
  const [explored, unexplored, offGrid] = [1, 6, 8].map((x) => ({ x, y: 1 }));
  const markers = [
    [magister, { kind: "ping", at: explored }, true],
    [magister, { kind: "ping", at: unexplored }, false],
    [magister, { kind: "ruler", line: { from: explored, to: unexplored } }, false],
    [player, { kind: "ruler", line: { from: explored, to: unexplored } }, true],
    [player, { kind: "ping", at: offGrid }, false],
    [player, { kind: "ping", at: { x: 0.5, y: null } }, false],
  ];
  for (const [device, marker, isRelayed] of markers)
    expect((await device.sendRequest({ type: "showMarker", marker })) === null).toBe(isRelayed);
  const messages = (await screen.waitForSync()).received.map((text) => JSON.parse(text));
  expect(messages.filter(({ type }) => type === "marker")).toEqual(
    markers.filter(([, , isRelayed]) => isRelayed).map(([{ seat }, marker]) => ({ type: "marker", seat, marker })),
  );
  expect(screen.log).toHaveLength(logLength);
});
