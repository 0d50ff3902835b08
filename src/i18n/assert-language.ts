import { LANGUAGE_CODES, type Language } from "./languages.ts";

/** Returns `language`, which a JavaScript caller of the library may have given as any value. */
export function assertLanguage(language: Language): Language {
  if (LANGUAGE_CODES.includes(language)) return language;
  throw new RangeError(`language must be one of ${LANGUAGE_CODES.join(", ")}, and is ${language}`);
}
