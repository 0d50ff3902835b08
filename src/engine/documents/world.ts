import type { PersonalData } from "../personal-data.ts";
import { type DocumentKind, WORLD_ID } from "./documents.ts";
import type { DocumentHandlerContext } from "./handler-context.ts";
import { LibraryWriter } from "./library-writer.ts";
import { BINDER_CATEGORIES, type DocumentCommandOf } from "./schemas.ts";

/**
 * Stores the table's world, which ends the offer of the default pack. With `keepDefaults`, that pack's documents become
 * the Magister's own.
 */
export function describeWorld(context: DocumentHandlerContext, command: DocumentCommandOf<"describeWorld">): void {
  const { type: _type, keepDefaults, ...world } = command;
  if (keepDefaults) adoptDefaultDocuments(context);
  else dropDefaultDocuments(context);
  context.saveDocument("world", WORLD_ID, world);
}

export function listDefaultKeys(personal: PersonalData): { kind: DocumentKind; id: string }[] {
  return [...personal].flatMap(([key, value]) => {
    if (!(value as { isDefault?: true }).isDefault) return [];
    const slashIndex = key.indexOf("/");
    return { kind: key.slice(0, slashIndex) as DocumentKind, id: key.slice(slashIndex + 1) };
  });
}

function dropDefaultDocuments(context: DocumentHandlerContext): void {
  for (const { kind, id } of listDefaultKeys(context.commandContext.personal))
    if (kind !== "world") context.deleteDocument(kind, id);
}

function adoptDefaultDocuments(context: DocumentHandlerContext): void {
  for (const category of BINDER_CATEGORIES) {
    if (category === "hero" || category === "npc" || category === "item") {
      const writer = new LibraryWriter(context, category);
      for (const entry of context.listDefaultDocuments(category)) writer.adopt(entry);
    } else for (const entry of context.listDefaultDocuments(category)) context.adoptBinderDocument(category, entry);
  }
  for (const { kind, id } of listDefaultKeys(context.commandContext.personal))
    if (kind === "translations") context.saveDocument(kind, id, { texts: context.findDocument(kind, id)?.texts ?? {} });
}
