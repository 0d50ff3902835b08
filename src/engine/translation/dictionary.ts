import type { ContentTranslations } from "../../i18n/content-translations.ts";
import { LANGUAGE_CODES, type Language } from "../../i18n/languages.ts";
import type { TypedTexts } from "../documents/documents.ts";

export type TranslationsByLanguage = Partial<Record<Language, ContentTranslations | undefined>>;

/** A text as it is written, and in each language that it has been translated into. */
type Forms = { source: string } & Partial<Record<Language, string>>;

/** Indexes `translations` by source text. An empty translation counts as none. */
function indexBySource(translations: TranslationsByLanguage): Map<string, Forms> {
  const index = new Map<string, Forms>();
  for (const language of LANGUAGE_CODES)
    for (const [source, translation] of Object.entries(translations[language] ?? {}))
      if (translation) index.getOrInsert(source, { source })[language] = translation;
  return index;
}

/** Splits "Guard 2" into "Guard" and " 2". Returns undefined if `text` does not end in a number. */
function splitNumber(text: string): [base: string, suffix: string] | undefined {
  const index = text.lastIndexOf(" ");
  return index > 0 && /^ \d+$/.test(text.slice(index)) ? [text.slice(0, index), text.slice(index)] : undefined;
}

/** A game's published texts. Each is found by any of its forms, since version 1 stored whichever was picked. */
export class BuiltInTexts {
  readonly #forms = new Map<string, Forms>();

  /** Earlier `sources` take precedence, and any source text over any translation. */
  constructor(sources: readonly TranslationsByLanguage[]) {
    const allForms = sources.flatMap((translations) => [...indexBySource(translations).values()]);
    for (const forms of allForms) this.#forms.getOrInsert(forms.source, forms);
    for (const forms of allForms)
      for (const form of Object.values(forms)) this.#forms.getOrInsert(form, this.#forms.get(forms.source) ?? forms);
  }

  findForms(text: string): Forms | undefined {
    return this.#forms.get(text);
  }
}

/** A table's own translations. They are secret, and each is found only by its source text. */
export class TableTexts {
  readonly #forms: Map<string, Forms>;
  readonly #trimmedForms: Set<string>;

  constructor(translations: TranslationsByLanguage) {
    this.#forms = indexBySource(translations);
    this.#trimmedForms = new Set(
      this.#forms.values().flatMap((forms) => Object.values(forms).map((form) => form.trim())),
    );
  }

  get isEmpty(): boolean {
    return this.#forms.size === 0;
  }

  findForms(text: string): Forms | undefined {
    return this.#forms.get(text);
  }

  hasForm(trimmedText: string): boolean {
    return this.#trimmedForms.has(trimmedText);
  }
}

/** Every translation that applies at one table. It is immutable. */
export class Dictionary {
  readonly #builtIn: BuiltInTexts;
  readonly #own: TableTexts;
  readonly #guesses: ReadonlySet<string>;
  readonly #typedNames: ReadonlySet<string>;

  constructor(builtIn: BuiltInTexts, own: TableTexts, { guesses, names }: TypedTexts) {
    this.#builtIn = builtIn;
    this.#own = own;
    this.#guesses = new Set(guesses);
    this.#typedNames = new Set(names);
  }

  get hasSecrets(): boolean {
    return !this.#own.isEmpty;
  }

  /** Returns a copy that also ignores the table's own translations of `guesses`. */
  withGuesses(guesses: readonly string[]): Dictionary {
    return new Dictionary(this.#builtIn, this.#own, {
      guesses: [...this.#guesses, ...guesses],
      names: [...this.#typedNames],
    });
  }

  /** Returns the stored `text` in `language`, or unchanged if it has no translation. */
  translate(text: string, language: Language): string {
    if (this.#typedNames.has(text)) return text;
    const [base, suffix] = this.#splitText(text);
    const ownForms = this.#findOwnForms(base);
    const builtInForms = this.#builtIn.findForms(base);
    const fallback = ownForms ? base : builtInForms?.source;
    return (ownForms?.[language] ?? builtInForms?.[language] ?? fallback ?? base) + suffix;
  }

  /** Whether the stored `text` has a translation. */
  has(text: string): boolean {
    return !this.#typedNames.has(text) && this.#hasEntry(this.#splitText(text)[0]);
  }

  /** Whether `trimmedText` may be the result of translating another text. */
  isForm(trimmedText: string): boolean {
    if (this.#typedNames.has(trimmedText)) return false;
    const hasForm = (text: string) => this.#own.hasForm(text) || this.#builtIn.findForms(text) !== undefined;
    return hasForm(trimmedText) || hasForm(splitNumber(trimmedText)?.[0] ?? "");
  }

  /** Returns the text of which `text` is a built-in translation, or else `text`. */
  getSource(text: string): string {
    const [base, suffix] = this.#splitText(text);
    return this.#findOwnForms(base) ? text : (this.#builtIn.findForms(base)?.source ?? base) + suffix;
  }

  /** Returns the key of the table's own translation of `text`, if its display could disclose that translation. */
  findSecretKey(text: string): string | undefined {
    const [base] = this.#splitText(text);
    const ownForms = this.#findOwnForms(base);
    const builtInForms = this.#builtIn.findForms(base);
    const isPublished = builtInForms && LANGUAGE_CODES.every((code) => ownForms?.[code] === builtInForms[code]);
    return isPublished ? undefined : ownForms?.source;
  }

  #findOwnForms(text: string): Forms | undefined {
    return this.#guesses.has(text) ? undefined : this.#own.findForms(text);
  }

  #hasEntry(text: string): boolean {
    return (this.#findOwnForms(text) ?? this.#builtIn.findForms(text)) !== undefined;
  }

  /** A text with an entry of its own, such as "Room 101", is not a numbered name. */
  #splitText(text: string): [base: string, suffix: string] {
    return (!this.#hasEntry(text) && splitNumber(text)) || [text, ""];
  }
}
