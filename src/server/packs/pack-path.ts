import { openAsBlob } from "node:fs";
import { access, constants, readdir, readFile, realpath, stat } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { isSameName } from "../../engine/lookup.ts";
import { refuse } from "../../engine/refusal.ts";
import { openPackFile } from "../../formats/pack/archive.ts";
import type { PackSource } from "../../formats/pack/pictures.ts";
import { type PackFile, readPack } from "../../formats/pack/read.ts";
import { PACK_FILE_NAME } from "../../formats/pack/write.ts";
import { memoize } from "../../util/memoize.ts";
import { parseImage } from "../images/image-content.ts";

/** Finds regular files below `directory`. It ignores case, as the file systems on which most packs are made do. */
function createFileFinder(directory: string): PackSource["findFile"] {
  const listNames = memoize((path: string) => readdir(path).catch((): string[] => []));
  return async (filePath) => {
    const root = await realpath(directory);
    let path = root;
    for (const segment of filePath.split("/")) {
      const names = await listNames(path);
      const name = names.includes(segment) ? segment : names.find((candidate) => isSameName(candidate, segment));
      const target = name && (await realpath(join(path, name)).catch(() => undefined));
      if (!target) return undefined;
      if (!target.startsWith(join(root, sep))) refuse("packFile.outside");
      path = target;
    }
    const stats = await stat(path);
    const read = () => readFile(path).catch(() => refuse("packFile.unreadablePicture"));
    return stats.isFile() ? { size: stats.size, read } : undefined;
  };
}

/**
 * Reads a zip or a pack's text, and decodes each picture. `directory` holds the pictures of a text. Rejects with a
 * refusal if the file cannot be opened, or with a `BadFile`.
 */
export async function readPackBlob(file: Blob, directory?: string): Promise<PackFile> {
  const source = await openPackFile(file, directory === undefined ? undefined : createFileFinder(directory));
  return readPack({ ...source, checkPicture: parseImage });
}

/** Returns the path of the pack that `path` names: a file, or a directory with a pack.yaml. */
export const resolvePackPath = async (path: string) =>
  (await stat(path)).isDirectory() ? join(path, PACK_FILE_NAME) : path;

/** `readPackBlob` for a regular file. It also rejects with the file system's error. */
export async function readPackAt(path: string): Promise<PackFile> {
  // `openAsBlob` reports every failure alike, with no cause.
  await access(path, constants.R_OK);
  return readPackBlob(await openAsBlob(path), dirname(path));
}
