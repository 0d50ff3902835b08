import { listShippedPacks, loadShippedPack } from "../shipped.ts";

/** Every shipped pack, with its game. */
export const SHIPPED_PACK_FILES = await Array.fromAsync(await listShippedPacks(), ({ id }) => loadShippedPack(id));
