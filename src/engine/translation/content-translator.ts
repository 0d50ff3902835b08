import { LANGUAGE_CODES, type Language } from "../../i18n/languages.ts";
import { getTypedTexts } from "../documents/documents.ts";
import type { SheetSection } from "../game.ts";
import { findOwnDocument } from "../packs/export.ts";
import type { PersonalData } from "../personal-data.ts";
import { type BuiltInTexts, Dictionary, TableTexts } from "./dictionary.ts";
import type { TextMapper } from "./text-mapper.ts";

/** What every table of one game shares. */
export interface GameTexts {
  builtIn: BuiltInTexts;
  mapper: TextMapper;
}

/** Returns the table's own translations into `language`. Those of the default pack are among the built-in texts. */
export const findOwnTranslations = (personal: PersonalData, language: Language) =>
  findOwnDocument(personal, "translations", language)?.texts;

/** Translates what one table sends out. With no language, each method returns its argument. */
export class ContentTranslator {
  readonly mapper: TextMapper;
  readonly dictionary: Dictionary;

  constructor(mapper: TextMapper, dictionary: Dictionary) {
    this.mapper = mapper;
    this.dictionary = dictionary;
  }

  /** Translates log items, a refusal, previews or a design. Returns `value` itself if nothing changes. */
  translateValue<Value>(value: Value, language: Language | undefined): Value {
    return language ? this.mapper.mapValue(value, (text) => this.dictionary.translate(text, language)) : value;
  }

  translateSections(sections: SheetSection[], language: Language | undefined): SheetSection[] {
    return language ? this.mapper.mapSections(sections, (text) => this.dictionary.translate(text, language)) : sections;
  }

  /** Returns a translator that leaves `guesses` as they were typed. */
  withGuesses(guesses: readonly string[]): ContentTranslator {
    return guesses.length > 0 ? new ContentTranslator(this.mapper, this.dictionary.withGuesses(guesses)) : this;
  }
}

export function createContentTranslator({ builtIn, mapper }: GameTexts, personal: PersonalData): ContentTranslator {
  const translations = LANGUAGE_CODES.map((language) => [language, findOwnTranslations(personal, language)]);
  const own = new TableTexts(Object.fromEntries(translations));
  return new ContentTranslator(mapper, new Dictionary(builtIn, own, getTypedTexts(personal)));
}
