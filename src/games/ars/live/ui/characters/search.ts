import { createSearchMatcher, normalizeSearchText } from "../../../../../util/search-text.ts";
import { getDisplayName } from "../../rules/namesakes.ts";
import type { CharacterView } from "../../rules/view.ts";

const searchIndex = new WeakMap<CharacterView["build"], { player: string; name: string; text: string }>();

function getIndexEntry(character: CharacterView) {
  const { build, player } = character;
  const cached = searchIndex.get(build);
  const entry =
    cached?.player === player
      ? cached
      : {
          player,
          name: normalizeSearchText(build.name),
          text: normalizeSearchText(`${getDisplayName(character)} ${player}`),
        };
  searchIndex.set(build, entry);
  return entry;
}

export function sortByName(characters: readonly CharacterView[]): CharacterView[] {
  return characters.toSorted((left, right) => (getIndexEntry(left).name < getIndexEntry(right).name ? -1 : 1));
}

/** A shorter query is as likely to be the prefix of a name as of a code. */
const MIN_CODE_QUERY_LENGTH = 3;

/**
 * Matches by name, player or code prefix. Names that start with `query` sort first, since Enter selects the first
 * result.
 */
export function searchCharacters(characters: Iterable<CharacterView>, query: string): CharacterView[] {
  const [matchesQuery, prefix] = [createSearchMatcher(query), normalizeSearchText(query).trim()];
  if (!prefix) return [...characters];
  const code = prefix.replaceAll(" ", "").toUpperCase();
  const [nameMatches, codeMatches, otherMatches]: [CharacterView[], CharacterView[], CharacterView[]] = [[], [], []];
  for (const character of characters) {
    const { name, text } = getIndexEntry(character);
    if (name.startsWith(prefix)) nameMatches.push(character);
    else if (code.length > 1 && character.code.startsWith(code)) codeMatches.push(character);
    else if (matchesQuery(text)) otherMatches.push(character);
  }
  return code.length < MIN_CODE_QUERY_LENGTH
    ? [...nameMatches, ...otherMatches, ...codeMatches]
    : [...nameMatches, ...codeMatches, ...otherMatches];
}
