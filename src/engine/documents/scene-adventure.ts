import { z } from "zod";
import { listEffects, type SceneAdventure } from "../adventure/design.ts";
import { listReferences, mapReferences, type Reference } from "../adventure/references.ts";
import { getAdventureFields } from "../adventure/schemas.ts";
import { findByReference, isSameName } from "../lookup.ts";
import { parseInput } from "../validation/issues.ts";
import type { PreparedScene } from "./documents.ts";
import type { DocumentHandlerContext } from "./handler-context.ts";
import type { DocumentCommandOf } from "./schemas.ts";

const CATEGORIES = { handouts: "handout", counters: "counter" } as const;

/**
 * Returns the `adventure` that `command` gives `scene`. An omitted list is kept, and an empty one is removed. A `goTo`
 * that matches no scene is kept as a forward reference. Throws a refusal for an unknown handout or counter, unless the
 * scene already referenced it.
 */
export function parseSceneAdventure(
  context: DocumentHandlerContext,
  { choices, triggers, hints }: DocumentCommandOf<"prepareScene">,
  scene: PreparedScene,
): SceneAdventure | undefined {
  if (!(choices || triggers || hints)) return scene.adventure;
  const fields = parseInput(z.object(getAdventureFields(context.game)), { choices, triggers, hints });
  const previousTargets = new Set(listReferences(scene.adventure).map(({ list, target }) => `${list}/${target}`));
  const scenes = [scene, ...context.listBinderDocuments("scene").filter(({ id }) => id !== scene.id)];
  function resolveTarget({ list, target }: Reference): string {
    if (list === "scenes") return findByReference(scenes, target)?.id ?? target;
    if (previousTargets.has(`${list}/${target}`)) return target;
    return context.requireBinderDocument(CATEGORIES[list], target).id;
  }
  const lists = Object.entries({ ...scene.adventure, ...mapReferences(fields, resolveTarget) }).filter(
    ([, entries]) => entries?.length,
  );
  return lists.length > 0 ? Object.fromEntries(lists) : undefined;
}

/** Replaces each forward reference to the name of `scene`, in the other scenes, by its id. */
export function resolveForwardReferences(context: DocumentHandlerContext, scene: PreparedScene): void {
  const isForwardReference = (target: string | undefined) =>
    target !== undefined &&
    target !== scene.id &&
    !context.findDocument("prepared", target) &&
    isSameName(target, scene.name);
  for (const otherScene of context.listBinderDocuments("scene")) {
    const { id, adventure } = otherScene;
    if (!adventure || id === scene.id) continue;
    if (!listEffects(adventure).some(({ effect }) => isForwardReference(effect.goTo))) continue;
    context.saveBinderDocument("scene", {
      ...otherScene,
      adventure: mapReferences(adventure, ({ list, target }) =>
        list === "scenes" && isForwardReference(target) ? scene.id : target,
      ),
    });
  }
}
