import { LIMITS, toMegabytes } from "../../engine/limits.ts";
import { exportPack } from "../../engine/packs/export.ts";
import { PACK_LIST_NAMES } from "../../engine/packs/pack.ts";
import { mapPictures } from "../../engine/packs/references.ts";
import { refuse } from "../../engine/refusal.ts";
import type { ViewSource } from "../../engine/views/table-view.ts";
import { createMessage } from "../../i18n/message.ts";
import type { ImageRecord, Store } from "../../storage/store.ts";
import { readWholeImage } from "../images/read-image.ts";
import type { TableHost } from "../tables/table-host.ts";
import { hashImage } from "./pack-images.ts";

/** Returns a table's preparation, and the pictures that it uses. Throws a refusal if `images` lacks one. */
function* collectPack(source: ViewSource, images: readonly ImageRecord[]) {
  const pack = exportPack(source);
  const imagesById = new Map(images.map((image) => [image.id, image]));
  const usedImages = new Set<ImageRecord>();
  for (const list of PACK_LIST_NAMES)
    for (const entry of pack[list]) {
      mapPictures(entry, (id) => {
        const kind = createMessage("pack.kind", { kind: list });
        usedImages.add(imagesById.get(id) ?? refuse("pack.lostPicture", { kind, name: entry.name }));
        return id;
      });
      yield;
    }
  return { pack, images: [...usedImages] };
}

/** Reads a table's preparation, and the records of the pictures that it uses. Rejects with a refusal. */
export async function readTablePack(store: Store, host: TableHost) {
  if (!host.game.tabletop) refuse("refusal.tabletopOnly");
  const storedImages = await store.listImages(host.record.id);
  const { pack, images } = await host.readInSteps((source) => collectPack(source, storedImages));
  const byteCount = images.reduce((sum, { size }) => sum + size, 0);
  if (byteCount > LIMITS.packBytes)
    refuse("packFile.tooManyPictures", { count: LIMITS.tablePictures, megabytes: toMegabytes(LIMITS.packBytes) });
  return { pack, images, byteCount };
}

/** Returns the bytes of `images` by id. Those with equal content share one array, which `writePack` writes once. */
export async function readPictures(store: Store, tableId: string, images: readonly ImageRecord[]) {
  const picturesByHash = new Map<string, Uint8Array<ArrayBuffer>>();
  const pictures = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const image of images) {
    const bytes = await readWholeImage(store, tableId, image);
    pictures.set(image.id, picturesByHash.getOrInsert(await hashImage(bytes), bytes));
  }
  return pictures;
}
