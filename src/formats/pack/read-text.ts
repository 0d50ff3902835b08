import type { Pack } from "../../engine/packs/pack.ts";
import { readPack } from "./read.ts";

/** Stands in for every picture, for a reader that shows none. */
export const findEmptyFile = async () => ({ size: 0, read: async () => new Uint8Array() });

/** Validates the `text` of a `pack.yaml`, without reading its pictures. Rejects with a `BadFile` that lists its problems. */
export const readPackText = async (text: string): Promise<Pack> =>
  (await readPack({ text, findFile: findEmptyFile })).pack;
