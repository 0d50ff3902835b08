import { uploadImage } from "../../../client/api/upload-image.ts";
import { toMegabytes } from "../../../engine/limits.ts";
import { createRefusal } from "../../../engine/refusal.ts";
import { scaleToFit } from "./scale-down.ts";

/** Uploads `file`, first scaled down to `maxSidePx` if that is given. Returns a refusal if it exceeds `maxBytes`. */
export async function scaleAndUpload(seatKey: string, file: File, maxBytes: number, maxSidePx?: number) {
  const imageBlob = maxSidePx ? await scaleToFit(file, maxSidePx, maxBytes) : file;
  if (imageBlob.size > maxBytes) return createRefusal("picture.tooLarge", { limit: toMegabytes(maxBytes) });
  return uploadImage(seatKey, imageBlob);
}
