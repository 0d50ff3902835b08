import type { SceneAdventure } from "../../engine/adventure/design.ts";
import { analyzeAdventure } from "../../engine/adventure/graph.ts";
import { mapReferences, type Reference, type ReferencedList } from "../../engine/adventure/references.ts";
import type { ValidationIssue } from "../../engine/validation/issues.ts";
import { createMessage } from "../../i18n/message.ts";
import type { EntryIndex } from "./entry-index.ts";

/**
 * Returns the choices, triggers and hints of each of `scenes`, with each reference replaced by its entry's id. Reports
 * one that names no entry and, if any scene has choices, each scene that cannot be reached from the first. `isComplete`
 * is false if an invalid link was left out.
 */
export function resolveSceneLinks(
  scenes: readonly (SceneAdventure & { name?: string })[],
  indexes: Record<ReferencedList, EntryIndex>,
  isComplete: boolean,
  issues: ValidationIssue[],
): SceneAdventure[] {
  const resolveTarget = ({ list, target, path }: Reference) =>
    indexes[list].ids[indexes[list].resolve(target, path) ?? -1] ?? target;
  const adventures = scenes.map(({ choices, triggers, hints }, index) =>
    mapReferences({ choices, triggers, hints }, resolveTarget, ["scenes", index]),
  );
  if (!isComplete || !scenes.some(({ choices }) => choices?.length)) return adventures;
  const { ids } = indexes.scenes;
  const analysis = analyzeAdventure(
    ids.map((id, index) => ({ id, adventure: adventures[index] })),
    { handouts: indexes.handouts.ids, counters: indexes.counters.ids },
  );
  for (const [index, { name = "" }] of scenes.entries())
    if (analysis.get(ids[index] as string)?.depth === undefined)
      issues.push({ path: ["scenes", index], message: createMessage("packFile.unreachableScene", { name }) });
  return adventures;
}
