/** Translations of built-in content into one language, keyed by the English text. */
export type ContentTranslations = Readonly<Record<string, string>>;

/** Fields whose strings are identifiers for the rules, not display text. */
const UNTRANSLATED_KEYS = new Set(
  "id type kind side for verdict attitude attribute verb subject material picture icon rank covers suit randomiser importance state theme".split(
    " ",
  ),
);
const DIE_PATTERN = /^d\d+$/;

/** Returns a deep copy of `content` with `transform` applied to each display text. */
export function mapTexts<Content>(content: Content, transform: (text: string) => string): Content {
  if (typeof content === "string") return (DIE_PATTERN.test(content) ? content : transform(content)) as Content;
  if (Array.isArray(content)) return content.map((element) => mapTexts(element, transform)) as Content;
  if (typeof content !== "object" || content === null) return content;
  const fields = Object.entries(content).map(([key, value]) => [
    key,
    UNTRANSLATED_KEYS.has(key) ? value : mapTexts(value, transform),
  ]);
  return Object.fromEntries(fields);
}

/** Translates built-in `content`. Never use it on user input. */
export function translateContent<Content>(content: Content, translations: ContentTranslations | undefined): Content {
  if (!translations) return content;
  return mapTexts(content, (text) => (Object.hasOwn(translations, text) && translations[text]) || text);
}
