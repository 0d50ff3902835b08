import { refuse } from "../refusal.ts";
import { getSceneOrder, type PreparedScene, sortScenes } from "./documents.ts";
import { parseByDryRun } from "./dry-run.ts";
import { assertNotDefault, type DocumentHandlerContext } from "./handler-context.ts";
import { parseSceneAdventure, resolveForwardReferences } from "./scene-adventure.ts";
import type { DocumentCommandOf } from "./schemas.ts";

/** A script's clock may stand still, in which case `createdAt` alone would not put a new scene last. */
function getOrderAfterLast(context: DocumentHandlerContext) {
  const lastOrder = Math.max(...context.listBinderDocuments("scene").map(getSceneOrder));
  return lastOrder >= context.commandContext.now && { order: lastOrder + 1 };
}

/** Replacing a scene keeps its `order`, and its roll tables, choices, triggers and hints unless they are given. */
export function prepareScene(context: DocumentHandlerContext, command: DocumentCommandOf<"prepareScene">): void {
  const { id = context.commandContext.generateId(), clues = [], rollTables } = command;
  const scene = parseByDryRun<{ name?: string }>(context, "openScene", command.scene);
  const previous = context.findDocument("prepared", id);
  const { name = null, legacyName = name, createdAt = context.commandContext.now } = previous ?? {};
  const resolveIds = (category: "handout" | "rollTable", references: string[]) => [
    ...new Set(references.map((reference) => context.requireBinderDocument(category, reference).id)),
  ];
  const prepared: PreparedScene = {
    ...previous,
    id,
    name: scene.name ?? refuse("fault.missing", { field: "name" }),
    scene,
    clues: resolveIds("handout", clues),
    ...(rollTables && { rollTables: resolveIds("rollTable", rollTables) }),
    createdAt,
    legacyName,
    ...(!previous && getOrderAfterLast(context)),
  };
  context.saveBinderDocument("scene", { ...prepared, adventure: parseSceneAdventure(context, command, prepared) });
  if (prepared.name !== previous?.name) resolveForwardReferences(context, prepared);
}

/** Stores only the moved scene, unless no number lies between its new neighbours' and all must be renumbered. */
export function moveScene(context: DocumentHandlerContext, command: DocumentCommandOf<"moveScene">): void {
  const scene = context.requireBinderDocument("scene", command.scene);
  const successor = command.before === undefined ? undefined : context.requireBinderDocument("scene", command.before);
  assertNotDefault(scene);
  assertNotDefault(successor);
  const otherScenes = sortScenes(context.listBinderDocuments("scene")).filter(({ id }) => id !== scene.id);
  if (successor === scene || otherScenes.length === 0) return;

  const index = successor ? otherScenes.indexOf(successor) : otherScenes.length;
  const predecessor = otherScenes[index - 1];
  const min = predecessor ? getSceneOrder(predecessor) : Number.NEGATIVE_INFINITY;
  const max = successor ? getSceneOrder(successor) : Number.POSITIVE_INFINITY;
  const order = !predecessor ? max - 1 : !successor ? min + 1 : (min + max) / 2;
  if (min < order && order < max) {
    context.saveBinderDocument("scene", { ...scene, order });
    return;
  }
  // The numbers are negative, so that a scene that is created later follows them all.
  const orderedScenes = otherScenes.toSpliced(index, 0, scene);
  for (const [sceneIndex, orderedScene] of orderedScenes.entries())
    context.saveBinderDocument("scene", { ...orderedScene, order: sceneIndex - orderedScenes.length });
}
