import { generateRandomId } from "../../../../client/random-id.ts";
import type { SceneAdventure } from "../../../../engine/adventure/design.ts";
import { mapReferences } from "../../../../engine/adventure/references.ts";
import { foldCase } from "../../../../util/text.ts";

// A scene that is named in a draft's `goTo` is created only after the draft is saved, so that it follows that scene in
// order of play, and a discarded draft leaves nothing behind.

/** Precedes the name of a pending scene in `goTo`. No id contains it. */
export const PENDING_PREFIX = "+";

export const getPendingName = (target: string) =>
  target.startsWith(PENDING_PREFIX) ? target.slice(PENDING_PREFIX.length) : undefined;

/** Gives each pending scene of `draft` an id. Returns the adventure with those ids, and the scenes to create. */
export function allocatePendingScenes(draft: SceneAdventure) {
  const scenesByName = new Map<string, { id: string; name: string }>();
  const adventure = mapReferences(draft, ({ list, target }) => {
    const name = list === "scenes" ? getPendingName(target)?.trim() : undefined;
    if (name === undefined) return target;
    const scene = scenesByName.get(foldCase(name)) ?? { id: generateRandomId(), name };
    scenesByName.set(foldCase(name), scene);
    return scene.id;
  });
  return { adventure, pendingScenes: [...scenesByName.values()] };
}
