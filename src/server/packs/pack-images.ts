import { createHash } from "node:crypto";
import { MAGISTER } from "../../engine/audience.ts";
import type { Game } from "../../engine/game.ts";
import type { Pack } from "../../engine/packs/pack.ts";
import type { PackFile } from "../../formats/pack/read.ts";
import type { ImageContent, ImageRecord, Store } from "../../storage/store.ts";
import { sanitizeUpload } from "../images/image-content.ts";
import { generateImageId, ImageReferences } from "../images/image-references.ts";

type HashedImage = ImageContent & { hash: string };

/** A valid pack whose pictures are ready to be stored. */
export interface SanitizedPack {
  game: Game;
  pack: Pack;
  /** Keyed by the image ids of `pack`. */
  images: Map<string, HashedImage>;
}

const sanitizedImages = new WeakMap<Uint8Array, Promise<HashedImage>>();

export const hashImage = async (bytes: Uint8Array) =>
  Buffer.from(await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>)).toString("hex");

/** `sanitizeUpload`, with the result's hash. It is cached by the identity of `bytes`. */
export const sanitizePicture = (bytes: Uint8Array): Promise<HashedImage> =>
  sanitizedImages.getOrInsertComputed(bytes, async () => {
    const content = await sanitizeUpload(bytes);
    return { ...content, hash: await hashImage(content.bytes) };
  });

export async function sanitizePack({ game, pack, pictures }: PackFile): Promise<SanitizedPack> {
  const images = await Array.fromAsync(pictures, async ([id, bytes]) => [id, await sanitizePicture(bytes)] as const);
  return { game, pack, images: new Map(images) };
}

/**
 * Assigns a table's image ids to a pack's pictures. One that the table already has keeps its id. A new one gets a random
 * id, since a seat can fetch any image whose id it can get into its view, and a hash is known to whoever has the file.
 */
export class PackImages {
  /** The hash of each image of the pack, and of each of the table's that has the size of one, by id. */
  readonly #hashes = new Map<string, string>();
  readonly #newImagesByHash = new Map<string, ImageRecord & ImageContent>();
  #storedIdsByHash = new Map<string, string>();
  /** The table's images at the last `loadStored`. */
  storedImages: ImageRecord[] = [];

  constructor(images: SanitizedPack["images"]) {
    for (const [packId, { hash, ...content }] of images) {
      this.#hashes.set(packId, hash);
      this.#newImagesByHash.set(hash, {
        ...content,
        id: generateImageId(),
        seat: MAGISTER,
        size: content.bytes.length,
      });
    }
  }

  /** Finds the table's copies of the pack's pictures. A later call reads only the images that have been added since. */
  async loadStored(store: Store, tableId: string): Promise<void> {
    if (this.#newImagesByHash.size === 0) return;
    const sizes = new Set(this.#newImagesByHash.values().map(({ size }) => size));
    this.storedImages = await store.listImages(tableId);
    this.#storedIdsByHash = new Map();
    for (const { id } of this.storedImages.filter(({ size }) => sizes.has(size))) {
      if (!this.#hashes.has(id)) {
        const hasher = createHash("sha256");
        for await (const chunk of store.readImage(tableId, id)) hasher.update(chunk);
        this.#hashes.set(id, hasher.digest("hex"));
      }
      this.#storedIdsByHash.getOrInsert(this.#hashes.get(id) as string, id);
    }
  }

  /** Returns the same id for all images with the content of one of the pack's. Any other `id` is returned unchanged. */
  readonly resolveId = (id: string): string => {
    const hash = this.#hashes.get(id) ?? "";
    return this.#storedIdsByHash.get(hash) ?? this.#newImagesByHash.get(hash)?.id ?? id;
  };

  /** Lists the pictures that the table lacks: those that `value` references, or else all. */
  listMissing(value?: unknown): (ImageRecord & ImageContent)[] {
    const missingImages = [...this.#newImagesByHash].flatMap(([hash, image]) =>
      this.#storedIdsByHash.has(hash) ? [] : image,
    );
    if (value === undefined || missingImages.length === 0) return missingImages;
    const references = new ImageReferences();
    references.collectFrom(value);
    return missingImages.filter(({ id }) => references.has(id));
  }
}
