import { assertLanguage } from "../i18n/assert-language.ts";
import type { Currency } from "../i18n/currency.ts";
import type { MessageKey } from "../i18n/keys.ts";
import { LANGUAGE_CODES, type Language } from "../i18n/languages.ts";
import { type Catalogue, createMergedTranslator, type Translator } from "../i18n/translator.ts";
import { loadAllCatalogues } from "./catalogues.ts";

const CATALOGUES = Object.fromEntries(
  await Promise.all(LANGUAGE_CODES.map(async (language) => [language, await loadAllCatalogues(language)])),
) as Record<Language, Record<string, Catalogue>>;

/**
 * Returns a translator of refusals, log lines and sheets into `language`. `game` supplies the term for the person who
 * runs the table, and `getSeatName` the name of every other seat, which is otherwise its id. `currency` replaces "coins".
 */
export function translatorFor(
  language: Language,
  game?: { magister: MessageKey },
  getSeatName?: (seat: string) => string,
  currency?: Currency,
): Translator {
  return createMergedTranslator(language, CATALOGUES[assertLanguage(language)], game, getSeatName, currency);
}

/** Returns the English translator for `game`. */
export const englishFor = (game: { magister: MessageKey }) => translatorFor("en", game);

export const englishTranslator = translatorFor("en");
