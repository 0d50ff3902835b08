import type { Game } from "../engine/game.ts";
import type { GameTexts } from "../engine/translation/content-translator.ts";
import { BuiltInTexts, type TranslationsByLanguage } from "../engine/translation/dictionary.ts";
import { TextMapper } from "../engine/translation/text-mapper.ts";
import { LANGUAGE_CODES, type Language } from "../i18n/languages.ts";
import { createSelectArgumentLookup } from "../i18n/select-arguments.ts";
import { loadGameCatalogue } from "./catalogues.ts";
import { findManifest, loadContentTranslations } from "./index.ts";

/**
 * Loads the translations that `game` has in its code: those of its content, and the messages that its screens store as
 * text. `packTranslations` take precedence over them.
 */
export async function loadGameTexts(game: Game, packTranslations: TranslationsByLanguage = {}): Promise<GameTexts> {
  const english = await loadGameCatalogue("en", game.id);
  const keys = findManifest(game.id)?.storedMessages ?? [];
  async function loadMessageTranslations(language: Language) {
    const catalogue = keys.length > 0 ? await loadGameCatalogue(language, game.id) : {};
    return Object.fromEntries(keys.map((key) => [english[key], catalogue[key]]));
  }
  const content: TranslationsByLanguage = {};
  const messages: TranslationsByLanguage = {};
  for (const language of LANGUAGE_CODES.filter((code) => code !== "en")) {
    content[language] = await loadContentTranslations(language, game.id);
    messages[language] = await loadMessageTranslations(language);
  }
  return {
    builtIn: new BuiltInTexts([packTranslations, content, messages]),
    mapper: new TextMapper(game, createSelectArgumentLookup(english)),
  };
}
