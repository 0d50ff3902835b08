import { loadSharp } from "../images/load-sharp.ts";

export const CHANNEL_COUNT = 3;
/** The grey level of a masked or transparent pixel, and of one that the image does not cover. */
export const BACKGROUND_LEVEL = 16;

/** RGB pixels in row-major order. */
export interface Bitmap {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export const createBitmap = (width: number, height: number): Bitmap => ({
  width,
  height,
  pixels: new Uint8Array(width * height * CHANNEL_COUNT).fill(BACKGROUND_LEVEL),
});

/**
 * Secrecy depends on these options. With no chroma subsampling and no trellis quantisation, JPEG transforms and
 * quantises each block of 8 × 8 pixels by itself. A space is a whole number of blocks, so its decoded pixels do not
 * depend on any other space.
 */
const JPEG_OPTIONS = { quality: 80, chromaSubsampling: "4:4:4", trellisQuantisation: false, progressive: false };

export async function encodeBitmap({ width, height, pixels }: Bitmap): Promise<Buffer> {
  const sharp = await loadSharp();
  return sharp(pixels, { raw: { width, height, channels: CHANNEL_COUNT } })
    .jpeg(JPEG_OPTIONS)
    .toBuffer();
}

export async function decodeBitmap(jpeg: Uint8Array): Promise<Bitmap> {
  const sharp = await loadSharp();
  const { data, info } = await sharp(jpeg).raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, pixels: data };
}
