import type { CastState } from "../characters/handler-context.ts";
import { findByReference } from "../lookup.ts";
import { refuse } from "../refusal.ts";
import { findScene } from "../scenes/decide.ts";
import { assertNotDefault, type DocumentHandlerContext } from "./handler-context.ts";
import { unfeatureHandout } from "./handouts.ts";
import { BINDER_DOCUMENT_KINDS, type DocumentCommandOf } from "./schemas.ts";

export function handleThrowAway(
  context: DocumentHandlerContext,
  { kind, paper }: DocumentCommandOf<"throwAway">,
): void {
  const { game, table, commandContext } = context;
  const findTarget = (reference: string) =>
    kind === "scene"
      ? (context.findDocument("prepared", reference) ?? findScene(game, table, commandContext.personal, reference))
      : context.requireBinderDocument(kind, reference);
  const targets = [paper].flat().map(findTarget);
  for (const target of new Map(targets.map((target) => [target.id, target])).values()) {
    assertNotDefault(target);
    if (kind === "scene") discardScene(context, target);
    else context.deleteDocument(BINDER_DOCUMENT_KINDS[kind], target.id);
    if (kind === "handout") unfeatureHandout(context, target.id);
  }
}

/** Deletes a scene's design and its suspended state. If it is the current scene, it continues without a design. */
function discardScene(context: DocumentHandlerContext, { id, name }: { id: string; name: string }): void {
  const design = context.findDocument("prepared", id);
  if (design) context.deleteDocument("prepared", id);
  if (context.table.scenes.suspended.some((scene) => scene.id === id))
    context.events.push({ type: "sceneDiscarded", id });
  else if (!design) refuse("refusal.sceneInPlay", { name });
}

export function writePrivateNote(
  context: DocumentHandlerContext,
  { who, text }: DocumentCommandOf<"writePrivateNote">,
): void {
  const { id } = requireMember(context, who);
  if (text) context.saveDocument("privateNote", id, text);
  else context.deleteDocument("privateNote", id);
}

export function requireMember({ table }: DocumentHandlerContext, reference: string) {
  const { characters } = table.play as unknown as CastState;
  return findByReference(characters, reference) ?? refuse("cast.noSuchCharacter", { name: reference });
}
