const QUALITY = 0.88;
/** Every client that shows the image downloads it whole. */
const MAX_SCALED_BYTES = 20 * 1024 * 1024;
/** Pixels are read back in strips, since a whole map would take over 100 MB. */
const STRIP_HEIGHT = 256;
/** Scaling may leave an opaque edge slightly below 255. */
const MIN_OPAQUE_ALPHA = 250;

function hasTransparency(context: OffscreenCanvasRenderingContext2D): boolean {
  const { width, height } = context.canvas;
  for (let top = 0; top < height; top += STRIP_HEIGHT) {
    const { data } = context.getImageData(0, top, width, Math.min(STRIP_HEIGHT, height - top));
    for (let index = 3; index < data.length; index += 4) if ((data[index] as number) < MIN_OPAQUE_ALPHA) return true;
  }
  return false;
}

/** WebKit cannot write WebP, and its PNG of a painted map is many times the size of a JPEG. */
async function chooseMediaType(sourceType: string, context: OffscreenCanvasRenderingContext2D): Promise<string> {
  if (sourceType === "image/jpeg") return sourceType;
  const probe = await new OffscreenCanvas(1, 1).getContext("2d")?.canvas.convertToBlob({ type: "image/webp" });
  if (probe?.type === "image/webp") return probe.type;
  return hasTransparency(context) ? "image/png" : "image/jpeg";
}

/** Rejects or resolves with null if the browser cannot allocate a canvas of that size. */
async function encodeScaled(bitmap: ImageBitmap, scale: number, sourceType: string): Promise<Blob | null> {
  const scaleSide = (side: number) => Math.max(1, Math.round(side * scale));
  const canvas = new OffscreenCanvas(scaleSide(bitmap.width), scaleSide(bitmap.height));
  const context = canvas.getContext("2d");
  if (!context) return null;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: await chooseMediaType(sourceType, context), quality: QUALITY });
}

/**
 * Scales `file` to fit `maxSide` pixels and `maxUploadBytes`. Returns `file` unchanged if it already fits or cannot be
 * decoded. It also runs in a worker.
 */
export async function scaleToFit(file: Blob, maxSide: number, maxUploadBytes: number): Promise<Blob> {
  const maxBytes = Math.min(maxUploadBytes, MAX_SCALED_BYTES);
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return file;
  try {
    let scale = Math.min(1, maxSide / Math.max(bitmap.width, bitmap.height));
    if (scale === 1 && file.size <= maxBytes) return file;
    for (;;) {
      const encodedBlob = await encodeScaled(bitmap, scale, file.type).catch(() => null);
      if (!encodedBlob || encodedBlob.size <= maxBytes) return encodedBlob ?? file;
      // Encoded size is roughly proportional to area. With the 0.9 margin, one more pass is usually enough.
      scale *= 0.9 * Math.sqrt(maxBytes / encodedBlob.size);
    }
  } finally {
    bitmap.close();
  }
}
