import sharp from "sharp";
import { expect, test } from "vitest";
import { createNoiseImage, createSolidImage } from "../../src/server/testing/images.ts";
import { getRefusalText } from "../../src/server/testing/message-recorder.ts";
import { fetchJson, fetchWithKey, startServerWithTable } from "../support/device.ts";

async function startImageServer() {
  const table = await startServerWithTable("Luca", "Marta");
  const { port } = table.server;
  const uploadImage = async (seat, body, headers = {}) =>
    (await fetchWithKey(port, seat, "pictures", { method: "POST", body, headers })).json();
  const fetchImage = (seat, id, headers = {}) => fetchWithKey(port, seat, `pictures/${id}`, { headers });
  return { ...table, port, uploadImage, fetchImage };
}

test("detects an image's type from its content, and rejects other data with the cause", async () => {
  const { magister, players, uploadImage, fetchImage } = await startImageServer();
  for (const format of ["png", "jpeg", "webp"]) {
    const bytes = await createNoiseImage(400, 300)[format]().toBuffer();
    const { id, ...size } = await uploadImage(magister, bytes, { "content-type": "application/json" });
    const response = await fetchImage(magister, id);
    expect([size, response.headers.get("content-type")]).toEqual([{ width: 400, height: 300 }, `image/${format}`]);
    expect(bytes.equals(Buffer.from(await response.arrayBuffer()))).toBe(true);
    expect(getRefusalText(await uploadImage(magister, bytes.subarray(0, bytes.length / 2)))).toMatch(
      /damaged|not a PNG/,
    );
  }
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>';
  for (const invalidBody of ["", svg, await createSolidImage().gif().toBuffer()])
    expect(getRefusalText(await uploadImage(magister, invalidBody, { "content-type": "image/png" }))).toContain(
      "not a PNG, JPEG or WebP",
    );
  expect(getRefusalText(await uploadImage(magister, await createSolidImage(17_000, 1).png().toBuffer()))).toContain(
    "17,000 × 1 pixels",
  );
  expect(getRefusalText(await uploadImage(magister, Buffer.alloc(101 * 2 ** 20)))).toContain("at most 100 MB");
  expect(getRefusalText(await uploadImage(players[0], Buffer.alloc(6 * 2 ** 20)))).toContain("at most 5 MB");

  const smallImage = await createSolidImage().png().toBuffer();
  const results = await Promise.all(Array.from({ length: 52 }, () => uploadImage(players[0], smallImage)));
  expect(results.flatMap((result) => getRefusalText(result) ?? [])).toEqual(
    Array(2).fill(expect.stringContaining("at most 50")),
  );
});

test("applies a photo's orientation and strips its EXIF metadata", async () => {
  const { magister, uploadImage, fetchImage } = await startImageServer();
  const photo = createSolidImage(40, 30).withExif({ IFD0: { Artist: "xyzzy" } });
  const { id, ...size } = await uploadImage(magister, await photo.withMetadata({ orientation: 6 }).jpeg().toBuffer());
  const servedBytes = Buffer.from(await (await fetchImage(magister, id)).arrayBuffer());
  expect(size).toEqual({ width: 30, height: 40 });
  expect(await sharp(servedBytes).metadata()).toMatchObject(size);
  expect(servedBytes.includes("xyzzy")).toBe(false);
});

test("serves an image to its uploader, the Magister and seats whose view references it, and 404 to others", async () => {
  const { port, magister, players, uploadImage, fetchImage } = await startImageServer();
  const [luca, marta] = players;
  const { id } = await uploadImage(luca, await createSolidImage().png().toBuffer());
  const stranger = await fetchJson(port, "/api/tables", { game: "espresso", name: "Other" });
  const fetchStatuses = () =>
    Promise.all([luca, magister, marta, stranger].map(async (seat) => (await fetchImage(seat, id)).status));
  const serializeResponse = async (response) => [
    [...response.headers].filter(([name]) => name !== "date"),
    await response.text(),
  ];

  await magister.sendOrThrow({ type: "openScene", name: "Quay", notes: id });
  expect(await fetchStatuses()).toEqual([200, 200, 404, 404]);
  expect(await serializeResponse(await fetchImage(marta, id))).toEqual(
    await serializeResponse(await fetchImage(marta, "0".repeat(32))),
  );
  await magister.sendOrThrow({ type: "describeScene", name: id });
  expect(await fetchStatuses()).toEqual([200, 200, 200, 404]);
  expect((await fetchImage(marta, id, { "if-none-match": `"${id}"` })).status).toBe(304);
  await magister.sendOrThrow({ type: "undo" });
  expect((await fetchImage(marta, id, { "if-none-match": `"${id}"` })).status).toBe(404);
  expect((await fetchImage({ key: "none" }, id)).status).toBe(401);
  expect(getRefusalText(await uploadImage({ key: "none" }, "x"))).toContain("needs a seat");
});

test("serves a scene's picture to players only while that scene is in play", async () => {
  const { magister, players, uploadImage, fetchImage } = await startImageServer();
  const { id } = await uploadImage(magister, await createSolidImage().png().toBuffer());
  const fetchStatuses = () =>
    Promise.all([magister, players[0]].map(async (seat) => (await fetchImage(seat, id)).status));
  await magister.sendOrThrow({ type: "prepareScene", scene: { name: "Gate", picture: id } });
  expect(await fetchStatuses()).toEqual([200, 404]);
  await magister.sendOrThrow({ type: "openPrepared", scene: "Gate" });
  expect(await fetchStatuses()).toEqual([200, 200]);
  await magister.sendOrThrow({ type: "openScene", name: "Yard" });
  expect(await fetchStatuses()).toEqual([200, 404]);
});

test("scales a very large image down for display, and keeps the original", async () => {
  const { magister, uploadImage, fetchImage } = await startImageServer();
  const { id } = await uploadImage(magister, await createSolidImage(12_200, 3050).jpeg().toBuffer());
  const fetchWidth = async (path) => (await sharp(await (await fetchImage(magister, path)).bytes()).metadata()).width;
  expect([await fetchWidth(`${id}?scaled=true`), await fetchWidth(id)]).toEqual([12_000, 12_200]);
});

test("serves a thumbnail to the seats that may see the image, and to no other", async () => {
  const { magister, players, uploadImage, fetchImage } = await startImageServer();
  const fetchThumbnailSize = async (width, height) => {
    const { id } = await uploadImage(magister, await createSolidImage(width, height).png().toBuffer());
    const path = `${id}?thumbnail=true`;
    const metadata = await sharp(await (await fetchImage(magister, path)).bytes()).metadata();
    expect((await fetchImage(players[0], path)).status).toBe(404);
    return [metadata.width, metadata.height];
  };
  expect(await fetchThumbnailSize(1200, 800)).toEqual([240, 160]);
  expect(await fetchThumbnailSize(4000, 200)).toEqual([320, 160]);
  expect(await fetchThumbnailSize(1, 40)).toEqual([1, 40]);
});
