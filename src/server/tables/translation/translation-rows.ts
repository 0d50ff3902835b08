import { getTypedTexts, WORLD_ID } from "../../../engine/documents/documents.ts";
import { exportPack, findOwnDocument } from "../../../engine/packs/export.ts";
import { PACK_LIST_NAMES } from "../../../engine/packs/pack.ts";
import { listDesignTexts } from "../../../engine/packs/texts.ts";
import type { BuiltInTexts } from "../../../engine/translation/dictionary.ts";
import type { ViewSource } from "../../../engine/views/table-view.ts";
import type { Language } from "../../../i18n/languages.ts";
import type { TranslationRow } from "../../../protocol/translations.ts";
import type { Steps } from "../../../util/steps.ts";

/** Lists the texts of the Magister's own binder, each once, in the order of its pack. */
export function* listTranslationRows(
  source: ViewSource,
  builtInTexts: BuiltInTexts,
  language: Language,
): Steps<TranslationRow[]> {
  const pack = exportPack(source);
  const translations = new Map(Object.entries(pack.translations[language] ?? {}));
  const { guesses, names } = getTypedTexts(source.personal);
  const typedTexts = new Set([...guesses, ...names]);
  const rows = new Map<string, TranslationRow>();
  function addRows(design: unknown, origin: Pick<TranslationRow, "section" | "entry">): void {
    for (const text of listDesignTexts(design, source.game)) {
      const forms = builtInTexts.findForms(text);
      const isTyped = typedTexts.has(text) || undefined;
      const builtIn = forms && (forms[language] ?? forms.source);
      rows.getOrInsert(text, { text, ...origin, translation: translations.get(text), builtIn, isTyped });
    }
  }
  // Without a world of its own, the pack takes the table's name, which is never translated.
  if (findOwnDocument(source.personal, "world", WORLD_ID)) addRows(pack.world, { section: "world" });
  addRows(pack.options, { section: "options" });
  for (const section of PACK_LIST_NAMES)
    for (const entry of pack[section]) {
      addRows(entry, { section, entry: entry.name });
      yield;
    }
  return [...rows.values()];
}
