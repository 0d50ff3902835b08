import { dequal } from "dequal/lite";
import { LIMITS } from "../limits.ts";
import { refuse } from "../refusal.ts";
import { getTypedTexts, TYPED_TEXTS_ID } from "./documents.ts";
import type { DocumentHandlerContext } from "./handler-context.ts";
import type { DocumentCommandOf } from "./schemas.ts";

/** Sets or removes some translations of one language. Saving one also applies it to a text that a player has typed. */
export function writeTranslations(
  context: DocumentHandlerContext,
  { language, texts }: DocumentCommandOf<"writeTranslations">,
): void {
  const stored = context.findDocument("translations", language);
  const translations = new Map(Object.entries(stored && !stored.isDefault ? stored.texts : {}));
  const previousLength = measureLength(translations);
  for (const { text, translation } of texts) {
    if (translation?.trim()) translations.set(text, translation);
    else translations.delete(text);
  }
  // An imported pack may already be over the limit, and must remain editable.
  if (measureLength(translations) > Math.max(previousLength, LIMITS.translationsLength))
    refuse("refusal.translationsFull", { limit: LIMITS.translationsLength });
  context.saveDocument("translations", language, { texts: Object.fromEntries(translations) });

  const typedTexts = getTypedTexts(context.commandContext.personal);
  const writtenTexts = new Set(texts.map(({ text }) => text));
  const omitWritten = (list: string[]) => list.filter((text) => !writtenTexts.has(text));
  const remainingTexts = { guesses: omitWritten(typedTexts.guesses), names: omitWritten(typedTexts.names) };
  if (!dequal(remainingTexts, typedTexts)) context.saveDocument("typedTexts", TYPED_TEXTS_ID, remainingTexts);
}

const measureLength = (translations: ReadonlyMap<string, string>) =>
  translations.entries().reduce((length, [text, translation]) => length + text.length + translation.length, 0);
