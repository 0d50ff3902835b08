import { MAGISTER } from "../../engine/audience.ts";
import { LIMITS, toMegabytes } from "../../engine/limits.ts";
import { assertNoRefusal, createRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import type { ImageInfo } from "../../protocol/messages.ts";
import { END_OF_LOG, type ImageContent, type ImageRecord, type Store } from "../../storage/store.ts";
import { createSerialQueue } from "../../util/serial-queue.ts";
import type { AuthenticatedSeat } from "../tables/table-registry.ts";
import { ByteCache } from "./byte-cache.ts";
import { createThumbnail, sanitizeUpload, scaleForDisplay } from "./image-content.ts";
import { generateImageId, ImageReferences } from "./image-references.ts";
import { readWholeImage } from "./read-image.ts";

/** An image uploaded within this period may belong to an unsaved form. */
const DRAFT_GRACE_MS = 3_600_000;
const CLEANUP_INTERVAL_MS = 10_000;
const SCALED_CACHE_BYTES = 64 * 1024 * 1024;
const THUMBNAIL_CACHE_BYTES = 16 * 1024 * 1024;
const SCALED_IDLE_TIMEOUT_MS = 3_600_000;

const exceedsQuota = (images: readonly { size: number }[], maxCount: number, maxBytes: number) =>
  images.length > maxCount || images.reduce((sum, { size }) => sum + size, 0) > maxBytes;

/** Returns a refusal if `images` exceed the table's quota, or the per-player quota of `uploader`. */
export function validateImageQuota(images: readonly ImageRecord[], uploader = MAGISTER): Refusal | undefined {
  const uploaderImages = images.filter(({ seat }) => seat === uploader);
  if (uploader !== MAGISTER && exceedsQuota(uploaderImages, LIMITS.playerPictures, LIMITS.playerPictureBytes))
    return createRefusal("picture.seatFull", {
      count: LIMITS.playerPictures,
      limit: toMegabytes(LIMITS.playerPictureBytes),
    });
  if (!exceedsQuota(images, LIMITS.tablePictures, LIMITS.tablePictureBytes)) return undefined;
  return createRefusal("picture.tableFull", {
    count: LIMITS.tablePictures,
    limit: toMegabytes(LIMITS.tablePictureBytes),
  });
}

/** Stores the images of a server's tables, and enforces upload quotas and read access. */
export class ImageService {
  readonly #store: Store;
  readonly #getTime: () => number;
  readonly #runSerially = createSerialQueue();
  /** Time of the last deletion of unreferenced images, by table id. */
  readonly #lastCleanupTimes = new Map<string, number>();
  readonly #scaledImages = new ByteCache<Pick<ImageContent, "type" | "bytes">>(
    SCALED_CACHE_BYTES,
    SCALED_IDLE_TIMEOUT_MS,
    ({ bytes }) => bytes.length,
  );
  readonly #thumbnails = new ByteCache<Uint8Array>(
    THUMBNAIL_CACHE_BYTES,
    SCALED_IDLE_TIMEOUT_MS,
    ({ length }) => length,
  );

  constructor(store: Store, getTime: () => number) {
    this.#store = store;
    this.#getTime = getTime;
  }

  /** Validates and stores `upload`. Rejects with a refusal. */
  async add({ host, seat }: AuthenticatedSeat, upload: Uint8Array): Promise<ImageInfo> {
    if (!(await host.isSeated(seat))) refuse("refusal.noSuchSeat");
    const tableId = host.record.id;
    const content = await sanitizeUpload(upload);
    const image = { ...content, id: generateImageId(), seat, size: content.bytes.length };
    const validateQuota = async (): Promise<Refusal | undefined> =>
      validateImageQuota([...(await this.#store.listImages(tableId)), image], seat);
    // Serialised, or concurrent uploads would each pass the quota check.
    await this.#runSerially(async () => {
      for (const [id, cleanupTime] of this.#lastCleanupTimes)
        if (this.#getTime() - cleanupTime > CLEANUP_INTERVAL_MS) this.#lastCleanupTimes.delete(id);
      if (await validateQuota()) await this.deleteUnreferenced(tableId);
      assertNoRefusal(await validateQuota());
      await this.#store.commit(tableId, { entries: [], images: [{ ...image, uploaded: this.#getTime() }] });
    });
    return { id: image.id, width: image.width, height: image.height };
  }

  /** Returns undefined alike for an image that `seat` may not see and a nonexistent one. */
  async find({ host, seat }: AuthenticatedSeat, id: string): Promise<ImageRecord | undefined> {
    const isVisible = seat === MAGISTER || (await host.isReferencedInView(seat, id));
    const image = await this.#store.findImage(host.record.id, id);
    return isVisible || image?.seat === seat ? image : undefined;
  }

  /** Returns a scaled copy of `image`, which must exceed `LIMITS.displayedPicturePixels`. */
  loadScaled(tableId: string, image: ImageRecord) {
    return this.#scaledImages.getOrCompute(`${tableId} ${image.id}`, () =>
      scaleForDisplay(() => readWholeImage(this.#store, tableId, image)),
    );
  }

  loadThumbnail(tableId: string, image: ImageRecord): Promise<Uint8Array> {
    return this.#thumbnails.getOrCompute(`${tableId} ${image.id}`, () =>
      createThumbnail(() => readWholeImage(this.#store, tableId, image)),
    );
  }

  /** Scans the whole log, so it runs only when a quota is reached, and at most once per `CLEANUP_INTERVAL_MS`. */
  async deleteUnreferenced(tableId: string): Promise<void> {
    if (this.#getTime() - (this.#lastCleanupTimes.get(tableId) ?? Number.NEGATIVE_INFINITY) < CLEANUP_INTERVAL_MS)
      return;
    this.#lastCleanupTimes.set(tableId, this.#getTime());
    const imageReferences = new ImageReferences();
    for await (const entries of this.#store.readLog(tableId, { after: 0, before: END_OF_LOG }))
      imageReferences.collectFrom(entries);
    imageReferences.collectFrom([...(await this.#store.getPersonalData(tableId)).values()]);
    const images = await this.#store.listImages(tableId);
    // Query the store, since another server may have received the upload.
    const draftIds = await this.#store.getImageIdsSince(tableId, this.#getTime() - DRAFT_GRACE_MS);
    for (const { id } of images)
      if (!imageReferences.has(id) && !draftIds.has(id))
        await this.#store.commit(tableId, { entries: [], deletedImageId: id });
  }
}
