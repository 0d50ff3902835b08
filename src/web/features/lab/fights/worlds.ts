import { useEffect, useState } from "react";
import { requestJson } from "../../../../client/api/http.ts";
import type { WorldCast } from "../../../../engine/packs/cast.ts";
import { isRefusal } from "../../../../engine/refusal.ts";
import { findManifest } from "../../../../games/index.ts";
import { showToast } from "../../../components/toasts.tsx";
import { translationState } from "../../../i18n/language.ts";
import { readPrivateValue, writePrivateValue } from "../private-state.ts";

/** The world of a table or a pack file. */
export interface PrivateWorld extends WorldCast {
  /** The path of the table that it came from. */
  tablePath?: string;
}

export const readPrivateWorld = () => readPrivateValue("world") as PrivateWorld | undefined;
export const writePrivateWorld = (world: PrivateWorld) => writePrivateValue("world", world);

export const getDefaultPackId = (game: string) => findManifest(game)?.defaultPack as string;

/** Shows the reason and resolves with undefined if the request fails. */
export async function fetchShippedWorld(id: string): Promise<WorldCast | undefined> {
  const path = `packs/${encodeURIComponent(id)}/cast?language=${translationState.get().language}`;
  const result = await requestJson<WorldCast>(path, {});
  if (!isRefusal(result)) return result;
  showToast(result.refused);
  return undefined;
}

/** Returns the world of the shipped pack `id`, or undefined until it has loaded. */
export function useShippedWorld(id: string | undefined): WorldCast | undefined {
  const [worldsById, setWorldsById] = useState(new Map<string | undefined, WorldCast | undefined>());
  useEffect(() => {
    if (id) void fetchShippedWorld(id).then((world) => setWorldsById((worlds) => new Map(worlds).set(id, world)));
  }, [id]);
  return worldsById.get(id);
}
