import { dirname } from "node:path";
import { LIMITS } from "../../engine/limits.ts";
import { RefusalError } from "../../engine/refusal.ts";
import type { PackFile } from "../../formats/pack/read.ts";
import { BadFile } from "../../formats/yaml/document.ts";
import { readPackBlob, resolvePackPath } from "../../server/packs/pack-path.ts";
import { loadShippedPack } from "../../server/packs/shipped.ts";
import { formatProblems } from "./input.ts";
import { InputError } from "./input-error.ts";
import { readBytes } from "./read-bytes.ts";
import { t } from "./translator.ts";

/** Reads the pack at `name`: a zip, a pack's text, its directory, "-" for standard input, or else a shipped pack's id. */
export async function readPackArgument(name: string): Promise<PackFile> {
  const existingPath = await resolvePackPath(name).catch(() => undefined);
  const shippedPack = existingPath ? undefined : await loadShippedPack(name);
  if (shippedPack) return shippedPack;
  const file = existingPath ?? name;
  try {
    const blob = new Blob([await readBytes(file, LIMITS.packBytes)]);
    return await readPackBlob(blob, file === "-" ? undefined : dirname(file));
  } catch (error) {
    if (error instanceof BadFile) throw new InputError(formatProblems(file, error));
    if (error instanceof RefusalError) throw new InputError(`${file}: ${t.tell(error.refusal.refused)}`);
    throw error;
  }
}
