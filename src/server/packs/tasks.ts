import type { Game } from "../../engine/game.ts";
import type { Pack } from "../../engine/packs/pack.ts";
import { openPackFile, writePackArchive } from "../../formats/pack/archive.ts";
import { readPack } from "../../formats/pack/read.ts";
import { writePack } from "../../formats/pack/write.ts";
import { BadFile, type FileProblem } from "../../formats/yaml/document.ts";
import { loadGame } from "../../games/index.ts";
import { sanitizePack, sanitizePicture } from "./pack-images.ts";

// Parsing and writing YAML cannot be paused, so a server runs these in a worker thread. Their arguments and results must
// survive structured cloning.

const loadPackGame = async (pack: Pack) => (await loadGame(pack.game)) as Game;

function getProblems(error: unknown): FileProblem[] {
  if (error instanceof BadFile) return error.problems;
  throw error;
}

/** Reads a zip or a pack's text. Rejects with a refusal if it cannot be opened. */
async function readUpload(file: Blob) {
  try {
    const source = { ...(await openPackFile(file)), checkPicture: sanitizePicture };
    const { pack, images } = await sanitizePack(await readPack(source));
    return { pack, images };
  } catch (error) {
    return { problems: getProblems(error) };
  }
}

async function writeArchive({ pack, pictures }: { pack: Pack; pictures: Map<string, Uint8Array> }): Promise<Blob> {
  return writePackArchive(writePack({ game: await loadPackGame(pack), pack, pictures }));
}

/**
 * Returns the problems that an import would find in an exported `text`, such as an NPC that was built under earlier
 * house rules. Its pictures are assumed to be valid.
 */
export function listTextProblems(text: string): Promise<FileProblem[]> {
  const findFile = async () => ({ size: 0, read: async () => new Uint8Array() });
  return readPack({ text, findFile }).then(() => [], getProblems);
}

async function listExportProblems({ pack, imageIds }: { pack: Pack; imageIds: string[] }): Promise<FileProblem[]> {
  const pictures = new Map(imageIds.map((id) => [id, new Uint8Array()]));
  return listTextProblems(writePack({ game: await loadPackGame(pack), pack, pictures }).text);
}

export const PACK_TASKS = { readUpload, writeArchive, listExportProblems };
