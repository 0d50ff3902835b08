import { normalizeSearchText } from "../../../../util/search-text.ts";

/** The number of initial letters that make two words the same, so that "climb" matches "climbing". */
const STEM_LENGTH = 4;

/** The words, in every language, that a tool's purpose is compared with in an action that has no typed reason. */
export const ACTION_KEYWORDS = {
  search: "search cercare ricerca perquisire",
  pickLock: "pick lock scassinare scasso serratura",
};

const splitWords = (text: string) => normalizeSearchText(text.replace(/['’]/g, " ")).match(/[\p{L}\p{N}]+/gu) ?? [];

const getStem = (word: string) => word.slice(0, STEM_LENGTH);

/**
 * Whether `description` has the stem of every word of `purpose`: "pick the lock" matches "picking locks". Words shorter
 * than a stem, such as articles, count only if `purpose` has no others.
 */
export function matchesPurpose(purpose: string, description: string): boolean {
  const words = splitWords(purpose);
  const longWords = words.filter((word) => word.length >= STEM_LENGTH);
  const stems = new Set(splitWords(description).map(getStem));
  return words.length > 0 && (longWords.length > 0 ? longWords : words).every((word) => stems.has(getStem(word)));
}
