import { Observable } from "../../client/observable.ts";
import { loadContentTranslations } from "../../games/index.ts";
import type { GameManifest } from "../../games/manifest.ts";
import type { ContentTranslations } from "../../i18n/content-translations.ts";
import type { CatalogueName } from "../../i18n/keys.ts";
import { type Language, selectLanguage } from "../../i18n/languages.ts";
import type { Catalogue } from "../../i18n/translator.ts";
import { preferences } from "../platform/preferences.ts";
import { COMMON_CATALOGUES, COMMON_FILE_NAME, getGameFileName } from "./catalogue-files.ts";
import { loadRuleHeadings } from "./rules-pages.ts";

/** The names of the catalogue files to load in each language. */
const requiredFiles = new Set([COMMON_FILE_NAME]);
/** The file of each catalogue that shares one with others. */
const sharedFileNames = new Map(COMMON_CATALOGUES.map((name) => [name, COMMON_FILE_NAME]));
let currentGameId = "";
const getPreferredLanguage = () => selectLanguage([preferences.get("language")?.toString(), ...navigator.languages]);
let requestedLanguage = getPreferredLanguage();

interface TranslationState {
  language: Language;
  catalogue: Catalogue;
  /** The id of the current game. */
  game: string;
  /** Translations of the game's content and rules headings. Both are undefined for English. */
  contentTranslations?: ContentTranslations | undefined;
  ruleHeadings?: ContentTranslations | undefined;
}

/** This device's language, and the translations loaded for it. */
export const translationState = new Observable<TranslationState>({
  language: requestedLanguage,
  catalogue: {},
  game: currentGameId,
});

/** Loads the catalogues `names`, and registers them for reloading on each language change. */
export async function loadCatalogues(...names: CatalogueName[]): Promise<void> {
  const [language, gameId, fileCount] = [requestedLanguage, currentGameId, requiredFiles.size];
  const fileNames = names.map((name) => sharedFileNames.get(name) ?? name);
  const [contentTranslations, ruleHeadings, ...catalogues] = await Promise.all([
    loadContentTranslations(language, gameId),
    loadRuleHeadings(language, gameId),
    ...[...new Set([...requiredFiles, ...fileNames])].map((fileName) => fetchCatalogueFile(language, fileName)),
  ]);
  // Retry if the language, game or catalogue set changed meanwhile, so that a stale response does not overwrite a newer
  // one.
  if (language !== requestedLanguage || gameId !== currentGameId || fileCount !== requiredFiles.size)
    return loadCatalogues(...names);
  // Register only after success, or an unavailable catalogue would make every later call fail.
  for (const fileName of fileNames) requiredFiles.add(fileName);
  document.documentElement.lang = language;
  translationState.set({
    language,
    catalogue: Object.assign({}, ...catalogues),
    game: currentGameId,
    contentTranslations,
    ruleHeadings,
  });
}

/** Resolves with the result of `modulePromise` once the catalogues `names` have also loaded. */
export async function withCatalogues<Loaded>(
  modulePromise: Promise<Loaded>,
  ...names: CatalogueName[]
): Promise<Loaded> {
  return (await Promise.all([modulePromise, loadCatalogues(...names)]))[0];
}

/** Sets the current game, and loads its catalogues. */
export function loadGameCatalogues({ id, catalogues }: Pick<GameManifest, "id" | "catalogues">): Promise<void> {
  currentGameId = id;
  for (const name of catalogues) sharedFileNames.set(name, getGameFileName(id));
  return loadCatalogues(...catalogues);
}

/** Switches to `language` and stores the preference. If any catalogue fails to load, it rejects and changes nothing. */
export async function setLanguage(language: Language): Promise<void> {
  requestedLanguage = language;
  try {
    await loadCatalogues();
    preferences.put("language", requestedLanguage);
  } catch (error) {
    requestedLanguage = translationState.get().language;
    throw error;
  }
}

// Follow a language change made in another tab, such as the Magister's tab beside a shared screen.
addEventListener("storage", () => {
  if (getPreferredLanguage() !== requestedLanguage) setLanguage(getPreferredLanguage()).catch(() => {});
});

async function fetchCatalogueFile(language: Language, fileName: string): Promise<Catalogue> {
  return (await import(/* @vite-ignore */ `${import.meta.env.CATALOGUE_DIRECTORY}/${language}/${fileName}.js`)).default;
}
