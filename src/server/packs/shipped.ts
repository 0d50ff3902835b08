import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { getDocumentKey, WORLD_ID } from "../../engine/documents/documents.ts";
import { listPackDocuments } from "../../engine/packs/documents.ts";
import type { Pack } from "../../engine/packs/pack.ts";
import type { PersonalData } from "../../engine/personal-data.ts";
import type { PackFile } from "../../formats/pack/read.ts";
import { findManifest, GAME_IDS, type GameId, loadGame } from "../../games/index.ts";
import { memoize } from "../../util/memoize.ts";
import { DIST_URL } from "../dist-url.ts";

/** The build writes each of `packs/` here, as JSON. */
const COMPILED_URL = new URL("packs/", DIST_URL);

/** Every caller shares it, so it must not be mutated. */
interface ShippedPack {
  /** The name of its directory. */
  id: string;
  path: string;
  /** Whether a table of its game that has no world of its own is offered it. */
  isDefault: boolean;
  pack: Pack;
}

const listPackIds = async () => (await readdir(COMPILED_URL)).map((name) => basename(name, ".json")).sort();

const readShippedPack = memoize(async (id: string): Promise<ShippedPack> => {
  const pack: Pack = JSON.parse(await readFile(new URL(`${id}.json`, COMPILED_URL), "utf8"));
  const path = fileURLToPath(new URL(`../packs/${id}/pack.yaml`, DIST_URL));
  return { id, path, isDefault: findManifest(pack.game)?.defaultPack === id, pack };
});

/** Loads a shipped pack with its game. Resolves with undefined if none has this `id`. */
export async function loadShippedPack(id: string): Promise<(ShippedPack & PackFile) | undefined> {
  if (!(await listPackIds()).includes(id)) return undefined;
  const shippedPack = await readShippedPack(id);
  return { ...shippedPack, game: await loadGame(shippedPack.pack.game as GameId), pictures: new Map() };
}

/** Sorted by game, with its default pack first. It loads no game. */
export async function listShippedPacks(): Promise<ShippedPack[]> {
  const packs = await Array.fromAsync(await listPackIds(), (id) => readShippedPack(id));
  const getRank = ({ pack, isDefault }: ShippedPack) => 2 * GAME_IDS.indexOf(pack.game as GameId) + (isDefault ? 0 : 1);
  return packs.sort((a, b) => getRank(a) - getRank(b));
}

/** Resolves with undefined for a game that has no packs. */
export async function loadDefaultPack(gameId: string): Promise<ShippedPack | undefined> {
  const id = findManifest(gameId)?.defaultPack;
  return id === undefined ? undefined : readShippedPack(id);
}

const listDefaultDocuments = memoize(({ pack }: ShippedPack) =>
  listPackDocuments(pack).map(([key, tableDocument]) => [key, { ...tableDocument, isDefault: true }] as const),
);

/** Adds the documents of the game's default pack to `personal`, unless it has a world. Its own documents are kept. */
export async function addDefaultDocuments(gameId: string, personal: PersonalData): Promise<PersonalData> {
  const defaultPack = personal.has(getDocumentKey("world", WORLD_ID)) ? undefined : await loadDefaultPack(gameId);
  for (const [key, tableDocument] of defaultPack ? listDefaultDocuments(defaultPack) : [])
    personal.getOrInsert(key, tableDocument);
  return personal;
}
