import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { mapPictures } from "../../engine/packs/references.ts";
import { refuse } from "../../engine/refusal.ts";
import type { PackFile } from "../../formats/pack/read.ts";
import { generateImageId } from "../../server/images/image-references.ts";
import { loadShippedPack } from "../../server/packs/shipped.ts";
import { readPackArgument } from "../io/pack-input.ts";

/**
 * Reads the pack that the script at `scriptPath` names: a path relative to it, or else a shipped pack's id. If the table
 * `isSaved`, its pictures get random ids, since players could guess the reader's consecutive ones.
 */
export async function readScriptPack(scriptPath: string, reference: string, isSaved: boolean): Promise<PackFile> {
  const path = isAbsolute(reference) ? reference : join(dirname(scriptPath), reference);
  const file = existsSync(path)
    ? await readPackArgument(path === "-" ? "./-" : path)
    : ((await loadShippedPack(reference)) ?? refuse("merge.noSuchScriptPack", { name: reference }));
  if (!isSaved) return file;
  const imageIds = new Map(file.pictures.keys().map((id) => [id, generateImageId()]));
  const mapId = (id: string) => imageIds.get(id) ?? id;
  const { translations, ...pack } = file.pack;
  const pictures = new Map([...file.pictures].map(([id, bytes]) => [mapId(id), bytes]));
  return { game: file.game, pack: { ...mapPictures(pack, mapId), translations }, pictures };
}
