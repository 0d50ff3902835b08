import type { PackLists } from "../engine/packs/pack.ts";

/** One of the binder's texts, as it is stored, and its translation into one language. */
export interface TranslationRow {
  text: string;
  /** The kind of entry in which the text first occurs. */
  section: keyof PackLists | "world" | "options";
  /** The stored name of that entry. */
  entry?: string;
  translation?: string;
  /** The game's own translation, which applies while there is no other. */
  builtIn?: string;
  /** Set if the text is among the table's `TypedTexts`, so that its translation is not applied. */
  isTyped?: true;
}
