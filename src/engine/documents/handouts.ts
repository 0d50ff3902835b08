import { EVERYONE, getPrivateAudience } from "../audience.ts";
import { createLogLines } from "../log/entry.ts";
import { refuse } from "../refusal.ts";
import { FEATURED_HANDOUT_ID, getFeaturedSceneId } from "./documents.ts";
import type { DocumentHandlerContext } from "./handler-context.ts";
import type { DocumentCommandOf } from "./schemas.ts";

export function writeHandout(context: DocumentHandlerContext, command: DocumentCommandOf<"writeHandout">): void {
  const { id = context.commandContext.generateId(), name, text = "", pictures = [] } = command;
  context.saveBinderDocument("handout", {
    id,
    name,
    text,
    pictures,
    readers: context.findDocument("handout", id)?.readers ?? [],
  });
}

export function showHandout(
  context: DocumentHandlerContext,
  { to, ...command }: DocumentCommandOf<"showHandout">,
): void {
  const handout = context.requireBinderDocument("handout", command.handout);
  const { id, name, readers: previousReaders } = handout;
  if (to === "everyone") {
    context.adoptBinderDocument("handout", { ...handout, readers: to });
    saveFeatured(context, id);
    if (previousReaders !== "everyone") context.lines.push(...createLogLines(EVERYONE, "log.handout", { name }));
    return;
  }
  const readers = [...new Set(to)];
  if (readers.some((seat) => !context.table.players.includes(seat))) refuse("refusal.noSuchSeat");
  context.adoptBinderDocument("handout", { ...handout, readers });
  unfeatureHandout(context, id);
  // One log line per reader, so that no reader learns of the others.
  for (const seat of readers.filter((reader) => previousReaders !== "everyone" && !previousReaders.includes(reader)))
    context.lines.push(...createLogLines(getPrivateAudience(seat), "log.handoutFor", { name, who: { seat } }));
}

export function featureHandout(
  context: DocumentHandlerContext,
  { handout }: DocumentCommandOf<"featureHandout">,
): void {
  if (handout === null) {
    context.deleteDocument("featured", FEATURED_HANDOUT_ID);
    return;
  }
  const { id, name, readers } = context.requireBinderDocument("handout", handout);
  if (readers !== "everyone") refuse("refusal.notPublic", { name });
  saveFeatured(context, id);
}

function saveFeatured(context: DocumentHandlerContext, id: string): void {
  context.saveDocument("featured", FEATURED_HANDOUT_ID, id);
  context.saveDocument("featured", getFeaturedSceneId(id), context.table.revisions.scene ?? "");
}

export function unfeatureHandout(context: DocumentHandlerContext, id: string): void {
  const sceneId = getFeaturedSceneId(id);
  if (context.findDocument("featured", sceneId) !== undefined) context.deleteDocument("featured", sceneId);
  if (context.findDocument("featured", FEATURED_HANDOUT_ID) === id)
    context.deleteDocument("featured", FEATURED_HANDOUT_ID);
}
