export const IMAGE_FORMATS = ["Png", "Jpeg", "Webp"];

async function importSharp() {
  const { default: sharp } = await import("sharp");
  // Allow only these three decoders, since the input is untrusted.
  sharp.block({ operation: ["VipsForeignLoad"] });
  sharp.unblock({ operation: IMAGE_FORMATS.map((format) => `VipsForeignLoad${format}Buffer`) });
  sharp.cache(false);
  return sharp;
}

let sharpPromise: ReturnType<typeof importSharp> | undefined;

/** Imports and configures sharp on the first call. */
export function loadSharp() {
  sharpPromise ??= importSharp();
  return sharpPromise;
}
