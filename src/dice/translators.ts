import { assertLanguage } from "../i18n/assert-language.ts";
import type { Language } from "../i18n/languages.ts";
import { dice } from "../i18n/locales/it/dice.ts";
import { diceErrors } from "../i18n/locales/it/dice-errors.ts";
import { createTranslator, type Translator } from "../i18n/translator.ts";
import { englishDiceTranslator } from "./english-translator.ts";

export interface LanguageOptions {
  /** The language of the text in the result. Defaults to English. */
  language?: Language;
}

const TRANSLATORS: Record<Language, Translator> = {
  en: englishDiceTranslator,
  it: createTranslator("it", { ...dice, ...diceErrors }),
};

export const getDiceTranslator = (options?: LanguageOptions) => TRANSLATORS[assertLanguage(options?.language ?? "en")];
