import { expect, it, vi } from "vitest";
import { LIMITS } from "../../engine/limits.ts";
import { readPack } from "../../formats/pack/read.ts";
import { games } from "../../games/all.ts";
import { buildSetCoins, createHostedTable } from "../testing/hosted-table.ts";
import { createSolidImage } from "../testing/images.ts";
import { readTablePack } from "./export.ts";
import { PackImport } from "./import.ts";
import { sanitizePack } from "./pack-images.ts";

const NOTICE = { type: "writeHandout", id: "notice", name: "Notice" };

async function createImport() {
  const png = await createSolidImage().png().toBuffer();
  const file = await readPack({
    text: "{ game: espresso, name: Toll, handouts: [{ name: Notice, pictures: [notice.png] }] }",
    findFile: async () => ({ size: png.length, read: async () => png }),
  });
  return new PackImport(games.espresso, await sanitizePack(file));
}

it("stores no picture of an entry whose conflict keeps the table's version", async () => {
  const { dependencies, host, grant, sendOrThrow } = await createHostedTable();
  await sendOrThrow(NOTICE);
  expect(await (await createImport()).apply(dependencies, host)).toMatchObject({ hasChanges: true, issues: [] });
  expect(await dependencies.store.listImages(grant.table)).toEqual([]);
});

it("stores nothing if the pictures would exceed the table's quota", async () => {
  const { dependencies, host, grant } = await createHostedTable();
  const { store } = dependencies;
  vi.spyOn(store, "listImages").mockResolvedValue([{ id: "a".repeat(32), size: LIMITS.tablePictureBytes }]);
  const { issues } = await (await createImport()).apply(dependencies, host);
  expect(issues).toMatchObject([{ key: "picture.tableFull" }]);
  expect((await store.getPersonalData(grant.table)).size).toBe(0);
});

it("leaves the table as it was after a failed commit, and succeeds when retried", async () => {
  const { dependencies, host, subscribe } = await createHostedTable();
  const magister = await subscribe();
  vi.spyOn(dependencies.store, "commit").mockRejectedValueOnce(new Error("Disk full"));
  await expect((await createImport()).apply(dependencies, host)).rejects.toThrow("refusal.notSaved");
  expect((await subscribe()).parts["world/main"].isDefault).toBe(true);
  await (await createImport()).apply(dependencies, host);
  expect(magister.parts["world/main"]).toEqual({ name: "Toll" });
});

it("stores a picture once when another server has written first", async () => {
  const { dependencies, host, grant, createHost } = await createHostedTable();
  await (await createHost()).sendOrThrow(buildSetCoins(3));
  await (await createImport()).apply(dependencies, host);
  const { pack, images } = await readTablePack(dependencies.store, host);
  expect(images).toEqual(await dependencies.store.listImages(grant.table));
  expect(pack.handouts[0].pictures).toEqual([images[0].id]);
  const chunks = await Array.fromAsync(dependencies.store.readImage(grant.table, images[0].id));
  expect(Buffer.concat(chunks)).toHaveLength(images[0].size);
});

it("refuses an export by the name of an entry whose picture the table lacks", async () => {
  const { dependencies, host, sendOrThrow } = await createHostedTable();
  await sendOrThrow({ ...NOTICE, pictures: ["a".repeat(32)] });
  await expect(readTablePack(dependencies.store, host)).rejects.toMatchObject({
    refusal: { refused: { key: "pack.lostPicture", params: { name: "Notice" } } },
  });
});
