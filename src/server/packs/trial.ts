import { z } from "zod";
import { MAGISTER } from "../../engine/audience.ts";
import { findByReference } from "../../engine/lookup.ts";
import { refuse } from "../../engine/refusal.ts";
import { parseInput } from "../../engine/validation/issues.ts";
import { nameSchema, referenceSchema } from "../../engine/validation/schemas.ts";
import type { Store } from "../../storage/store.ts";
import { readerSchema } from "../http/reader-schema.ts";
import type { TableRegistry } from "../tables/table-registry.ts";
import { readPictures, readTablePack } from "./export.ts";
import { createTableWithWorld } from "./new-world.ts";
import { sanitizePack } from "./pack-images.ts";
import { loadDefaultPack } from "./shipped.ts";
import { reserveMemory } from "./upload.ts";

const trialRequestSchema = z.strictObject({
  /** The Magister's key. The request's header has the server owner's, as for any new table. */
  key: z.string(),
  scene: referenceSchema,
  name: nameSchema.optional(),
  playerName: nameSchema,
  language: readerSchema.shape.language,
});

/**
 * Creates a table with no Magister from a copy of a binder, in which `scene` comes first. Unlike a pack file, the copy
 * may have unreachable scenes and broken references. A binder with no ready-made hero gets the default pack's.
 */
export async function createTrialTable(registry: TableRegistry, store: Store, body: unknown) {
  const { key, scene, name, playerName, language } = parseInput(trialRequestSchema, body);
  const { host, seat, record } = (await registry.findSeatByKey(key)) ?? refuse("refusal.noKey");
  if (seat !== MAGISTER) refuse("refusal.magisterOnly");
  if (record.archived) refuse("refusal.putAway");
  const { pack, images, byteCount } = await readTablePack(store, host);
  const firstScene =
    findByReference(pack.scenes, scene) ?? refuse("refusal.notInBinder", { shelf: "scene", name: scene });
  const scenes = [firstScene, ...pack.scenes.filter((other) => other !== firstScene)];
  const heroes = pack.heroes.length > 0 ? pack.heroes : ((await loadDefaultPack(pack.game))?.pack.heroes ?? []);
  using _memory = reserveMemory(byteCount);
  const pictures = await readPictures(store, record.id, images);
  const copy = await sanitizePack({ game: host.game, pack: structuredClone({ ...pack, scenes, heroes }), pictures });
  return await createTableWithWorld(registry, { name, language, owner: { name: playerName } }, copy);
}
