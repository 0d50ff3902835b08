import { catchRefusal, isRefusal, refuse } from "../refusal.ts";
import { formatExcerpt, parseInput } from "../validation/issues.ts";
import { requireMember } from "./binder.ts";
import { parseCharacter, parseHero } from "./dry-run.ts";
import type { DocumentHandlerContext } from "./handler-context.ts";
import { type LibraryCategory, LibraryWriter } from "./library-writer.ts";
import type { DocumentCommandOf } from "./schemas.ts";

type FieldsOf<Type extends "fileHero" | "fileNpc" | "fileItem"> = Omit<DocumentCommandOf<Type>, "type">;

function buildHero(context: DocumentHandlerContext, fields: FieldsOf<"fileHero">) {
  const { id, character, portrait, icon, secretAim, waive } = fields;
  return { id, portrait, icon, secretAim: secretAim?.trim() || undefined, ...parseHero(context, character, waive) };
}

function buildNpc(context: DocumentHandlerContext, { id, character, portrait, icon, reward }: FieldsOf<"fileNpc">) {
  const design = parseCharacter(context, "addNpcs", { character });
  return { id, design, portrait, icon, reward: reward && parseInput(context.rules.rewards.schema, reward) };
}

function buildItem({ rules }: DocumentHandlerContext, { id, item, icon, forSale }: FieldsOf<"fileItem">) {
  return { id, design: parseInput(rules.item ?? refuse("refusal.noItems"), item), icon, forSale: forSale || undefined };
}

export function fileHero(context: DocumentHandlerContext, fields: FieldsOf<"fileHero">): void {
  new LibraryWriter(context, "hero").save(buildHero(context, fields));
}

export function fileNpc(context: DocumentHandlerContext, fields: FieldsOf<"fileNpc">): void {
  new LibraryWriter(context, "npc").save(buildNpc(context, fields));
}

export function fileItem(context: DocumentHandlerContext, fields: FieldsOf<"fileItem">): void {
  new LibraryWriter(context, "item").save(buildItem(context, fields));
}

export function fileFromPlay(context: DocumentHandlerContext, { who }: DocumentCommandOf<"fileFromPlay">): void {
  const { id, name, portrait, icon, reward } = requireMember(context, who);
  const design = context.rules.getDesign(context.table.play, id) as object;
  // "Guard 3" is an instance, and the library stores the base name.
  fileNpc(context, { portrait, icon, reward, character: { ...design, name: name.replace(/(?<=\S) \d+$/, "") } });
}

/** Saves every entry or none. A refusal names the first entry that is invalid. */
export function fileEntries(context: DocumentHandlerContext, command: DocumentCommandOf<"fileEntries">): void {
  function saveAll<Fields extends { item: object } | { character: object }>(
    category: LibraryCategory,
    entries: Fields[] | undefined,
    buildEntry: (context: DocumentHandlerContext, fields: Fields) => Parameters<LibraryWriter["save"]>[0],
  ): void {
    if (!entries) return;
    const writer = new LibraryWriter(context, category);
    for (const [index, fields] of entries.entries()) {
      const result = catchRefusal(() => writer.save(buildEntry(context, fields)));
      if (!isRefusal(result)) continue;
      const name = formatExcerpt(Reflect.get("item" in fields ? fields.item : fields.character, "name") ?? "?");
      refuse("refusal.inEntry", { number: index + 1, name, reason: result.refused });
    }
  }
  saveAll("hero", command.heroes, buildHero);
  saveAll("npc", command.npcs, buildNpc);
  saveAll("item", command.items, buildItem);
}
