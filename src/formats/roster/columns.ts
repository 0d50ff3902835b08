import type { RosterColumn, RosterRules, RosterSecrets } from "../../engine/characters/roster.ts";
import { LIMITS } from "../../engine/limits.ts";
import { ROSTER_TERMS } from "../../i18n/roster-terms.ts";

/** By column key: a column index, or null for no column. */
export type ColumnOverrides = Readonly<Record<string, number | null>>;
/** By column key: the indexes of the columns that fit it best. More than one is an ambiguity. */
export type ColumnCandidates = Readonly<Record<string, readonly number[]>>;

const PLAYER: RosterColumn = {
  key: "player",
  headings: [
    "Player",
    "Players",
    "Player name",
    "Participant",
    "Participant name",
    "Nome giocatore",
    "Giocatori",
    "Giocatrice",
    "Partecipante",
  ],
};
const CHARACTER: RosterColumn = {
  key: "name",
  headings: ["Character", "Characters", "Character name", "PC name", "Nome personaggio", "Personaggi", "PG", "Nome PG"],
};
/** The surname cell is appended to the player's name. */
const SURNAME: RosterColumn = { key: "surname", headings: ["Surname", "Last name", "Family name"], optional: true };

export const SECRET_COLUMNS: readonly (RosterColumn & { key: keyof RosterSecrets })[] = [
  { key: "faction", headings: ["Faction"], optional: true },
  {
    key: "factionText",
    headings: ["Faction text", "Faction description", "Descrizione della fazione"],
    optional: true,
  },
  { key: "goal", headings: ["Secret goal", "Secret aim", "Secret objective", "Scopo segreto"], optional: true },
];

const FULL_NAME = [
  "Full name",
  "Real name",
  "First and last name",
  "Name and surname",
  "Nome e cognome",
  "Nome completo",
  "Come ti chiami",
];
const FIRST_NAME = ["First name", "Given name"];
const BARE_NAME = ["Name", "Nome"];
const POSSESSIVES = new Set(["your", "tuo"]);
/** The words that turn a heading into a form's question. */
const STOP_WORDS = new Set(
  `what which who how many much is are s do does you your have has the a an of and please enter
   qual quale quali quanti quanta e sono il lo la le i l del dello della dei di tuo tua tuoi tue ha hai come si chiama inserisci`.split(
    /\s+/,
  ),
);

/** The columns that can be matched, in the order of a form. */
export const listColumns = (rules: RosterRules) => [PLAYER, SURNAME, CHARACTER, ...rules.columns, ...SECRET_COLUMNS];
/** The columns that every export writes. */
export const listWrittenColumns = (rules: RosterRules) => [PLAYER, CHARACTER, ...rules.columns];

const splitWords = (text: string) =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? ([] as string[]);

/** Two lookup keys: the content words in order, which also matches them run together, and sorted. */
function getLookupKeys(words: readonly string[]): string[] {
  const content = words.filter((word) => !STOP_WORDS.has(word));
  return [content.join(""), content.toSorted().join("")];
}

function parseHeading(text: string) {
  const heading = text.length > LIMITS.phraseLength ? text.slice(0, LIMITS.phraseLength) : text;
  const words = splitWords(heading);
  // "Arts (separate them with commas)" and "What is your name? We print it" have a hint after the heading proper.
  const hintIndex = heading.search(/[(?\n]/);
  const keys = getLookupKeys(words);
  return { words, keys, stemKeys: hintIndex < 0 ? keys : getLookupKeys(splitWords(heading.slice(0, hintIndex))) };
}

type Heading = ReturnType<typeof parseHeading>;

const aliasKeyCache = new WeakMap<readonly string[], Set<string>>();

function getAliasKeys(aliases: readonly string[]): Set<string> {
  const keys =
    aliasKeyCache.get(aliases) ??
    new Set(
      aliases
        .flatMap((alias) => ROSTER_TERMS.listTranslations(alias))
        .flatMap((form) => getLookupKeys(splitWords(form))),
    );
  aliasKeyCache.set(aliases, keys);
  return keys;
}

/** Whether `text` is one of `aliases` in any language, ignoring case, punctuation and the wording of a question. */
export const isHeadingFor = (aliases: readonly string[], text: string) =>
  parseHeading(text).keys.some((key) => getAliasKeys(aliases).has(key));

/** Finds the columns of `header` for each key. Detection skips the keys and the columns in `overrides`. */
export function matchColumns(
  rules: RosterRules,
  header: readonly string[],
  overrides: ColumnOverrides,
): ColumnCandidates {
  const headings = header.map(parseHeading);
  const usedIndexes = new Set(Object.values(overrides));
  const candidates: Record<string, number[]> = {};
  for (const [key, index] of Object.entries(overrides)) candidates[key] = index === null ? [] : [index];

  const findIndexes = (predicate: (heading: Heading) => boolean) =>
    headings.flatMap((heading, index) => (!usedIndexes.has(index) && predicate(heading) ? [index] : []));
  function findAliases(aliases: readonly string[]): number[] {
    const aliasKeys = getAliasKeys(aliases);
    const isAlias = (key: string) => aliasKeys.has(key);
    const exact = findIndexes(({ keys }) => keys.some(isAlias));
    return exact.length > 0 ? exact : findIndexes(({ stemKeys }) => stemKeys.some(isAlias));
  }
  /** Only the first call with non-empty `indexes` for `key` has an effect. */
  function assignColumns(key: string, indexes: number[]): void {
    if (candidates[key] || indexes.length === 0) return;
    candidates[key] = indexes;
    for (const index of indexes) usedIndexes.add(index);
  }

  for (const { key, headings: aliases } of [...listWrittenColumns(rules), ...SECRET_COLUMNS])
    assignColumns(key, findAliases(aliases));
  for (const { key, keyword } of rules.columns)
    if (keyword)
      assignColumns(
        key,
        findIndexes(({ words }) => words.includes(keyword)),
      );
  assignColumns(PLAYER.key, findAliases(FULL_NAME));

  const [firstNames, bareNames, surnames] = [
    findAliases(FIRST_NAME),
    findAliases(BARE_NAME),
    findAliases(SURNAME.headings),
  ];
  const ownNames = bareNames.filter((index) => headings[index]?.words.some((word) => POSSESSIVES.has(word)));
  const otherNames = bareNames.filter((index) => !ownNames.includes(index));
  assignColumns(PLAYER.key, [...firstNames, ...ownNames]);
  // A bare Name is the character only if no other column is, and no surname shows that it is a person's.
  if (candidates[CHARACTER.key] || surnames.length > 0) assignColumns(PLAYER.key, otherNames);
  assignColumns(
    CHARACTER.key,
    otherNames.filter((index) => !usedIndexes.has(index)),
  );
  const playerHeading = header[candidates[PLAYER.key]?.[0] ?? -1] ?? "";
  if ([FIRST_NAME, BARE_NAME].some((aliases) => isHeadingFor(aliases, playerHeading)))
    assignColumns(SURNAME.key, surnames);
  return candidates;
}
