import { LIMITS, toMegabytes } from "../../engine/limits.ts";
import { refuse } from "../../engine/refusal.ts";
import type { ImageContent } from "../../storage/store.ts";
import { createSerialQueue } from "../../util/serial-queue.ts";
import { IMAGE_FORMATS, loadSharp } from "./load-sharp.ts";

/** Images are decoded serially, since a large one may be fully in memory during decoding. */
const runSerially = createSerialQueue();

async function openImage(bytes: Uint8Array) {
  const sharp = await loadSharp();
  if (bytes.length === 0) refuse("picture.notOne");
  const image = sharp(bytes, { limitInputPixels: false, failOn: "error", autoOrient: true });
  const metadata = await image.metadata().catch(() => refuse("picture.notOne"));
  // `sharp.block` is process-wide, so a program that embeds the server may have unblocked other formats.
  if (!IMAGE_FORMATS.some((format) => format.toLowerCase() === metadata.format)) refuse("picture.notOne");
  const { width, height } = metadata.autoOrient;
  if (width * height > LIMITS.picturePixels || Math.max(width, height) > LIMITS.pictureSide)
    refuse("picture.tooManyPixels", { width, height, limit: LIMITS.picturePixels / 1e6, side: LIMITS.pictureSide });
  return { image, metadata, properties: { type: `image/${metadata.format}`, width, height } };
}

/** Fully decodes `bytes`, and returns them with their media type and dimensions. Rejects with a refusal. */
export function parseImage(bytes: Uint8Array): Promise<ImageContent> {
  return runSerially(async () => {
    const { image, properties } = await openImage(bytes);
    await image
      .resize(8, 8, { fit: "fill" })
      .raw()
      .toBuffer()
      .catch(() => refuse("picture.damaged"));
    return { ...properties, bytes };
  });
}

/** Like `parseImage`, but re-encodes an image that has EXIF, XMP or IPTC metadata, which can contain a location. */
export async function sanitizeUpload(bytes: Uint8Array): Promise<ImageContent> {
  const { image, metadata, properties } = await openImage(bytes);
  if (!metadata.exif && !metadata.xmp && !metadata.iptc) return parseImage(bytes);
  const encoder = image.toFormat(metadata.format, metadata.format === "png" ? {} : { quality: 90 });
  const strippedBytes = await runSerially(() => encoder.toBuffer()).catch(() => refuse("picture.damaged"));
  if (strippedBytes.length > LIMITS.pictureBytes)
    refuse("picture.tooLarge", { limit: toMegabytes(LIMITS.pictureBytes) });
  return { ...properties, bytes: strippedBytes };
}

/** Scales an image down to `LIMITS.displayedPicturePixels`. `readBytes` is called only when no other image is decoding. */
export function scaleForDisplay(readBytes: () => Promise<Uint8Array>): Promise<Pick<ImageContent, "type" | "bytes">> {
  return runSerially(async () => {
    const { image, metadata, properties } = await openImage(await readBytes());
    const scale = Math.sqrt(LIMITS.displayedPicturePixels / (properties.width * properties.height));
    image.resize(Math.floor(properties.width * scale), Math.floor(properties.height * scale), { fit: "fill" });
    if (metadata.hasAlpha) return { type: "image/webp", bytes: await image.webp({ effort: 0 }).toBuffer() };
    return { type: "image/jpeg", bytes: await image.jpeg().toBuffer() };
  });
}

/** Enough for a list row's tile at three device pixels to a CSS pixel. */
const THUMBNAIL_SIDE_PX = 160;

/** Returns a WebP whose shorter side is at most `THUMBNAIL_SIDE_PX`, and whose longer side is at most twice that. */
export function createThumbnail(readBytes: () => Promise<Uint8Array>): Promise<Uint8Array> {
  return runSerially(async () => {
    const { image, properties } = await openImage(await readBytes());
    const scale = Math.min(1, THUMBNAIL_SIDE_PX / Math.min(properties.width, properties.height));
    const scaleSide = (side: number) => Math.min(2 * THUMBNAIL_SIDE_PX, Math.round(side * scale));
    return image.resize(scaleSide(properties.width), scaleSide(properties.height)).webp().toBuffer();
  });
}
