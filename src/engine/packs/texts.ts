import type { ContentTranslations } from "../../i18n/content-translations.ts";
import type { Language } from "../../i18n/languages.ts";
import { mapTextFields, type TextRules } from "../translation/text-fields.ts";
import { PACK_LIST_NAMES, type Pack } from "./pack.ts";

/** Lists the distinct texts of a design, or of any other part of a pack, in order of first occurrence. */
export function listDesignTexts(design: unknown, game: TextRules): string[] {
  const texts = new Set<string>();
  mapTextFields(design, game, {
    skipsReferences: true,
    mapText(text) {
      if (/\p{L}/u.test(text)) texts.add(text);
      return text;
    },
  });
  return [...texts];
}

/** Lists the distinct texts of `pack` that its `translations` may have as keys. */
export const listPackTexts = (pack: Omit<Pack, "translations">, game: TextRules): string[] =>
  listDesignTexts([pack.world, pack.options, ...PACK_LIST_NAMES.map((listName) => pack[listName])], game);

/** Translates a design, or any other part of a pack. Without `game`, the fields that are specific to it are left. */
export function translateDesign<Design>(
  design: Design,
  translations: ContentTranslations | undefined,
  game?: TextRules,
): Design {
  if (!translations) return design;
  return mapTextFields(design, game, {
    mapText: (text) => (Object.hasOwn(translations, text) && translations[text]) || text,
  });
}

/** Returns `pack` as a reader of `language` sees it. It is for display: a table stores the original. */
export function translatePack({ translations, ...pack }: Pack, language: Language, game?: TextRules): Pack {
  return { ...translateDesign(pack, translations[language], game), translations };
}
