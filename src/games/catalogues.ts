import type { Language } from "../i18n/languages.ts";
import type { Catalogue } from "../i18n/translator.ts";
import { findManifest, MANIFESTS } from "./index.ts";

const SHARED_LOADERS: Record<Language, () => Promise<Record<string, Catalogue>>> = {
  en: () => import("../i18n/locales/en/index.ts"),
  it: () => import("../i18n/locales/it/index.ts"),
};

/** Loads the shared messages and those of one game, as one catalogue. */
export async function loadGameCatalogue(language: Language, gameId: string): Promise<Catalogue> {
  const modules = await Promise.all([SHARED_LOADERS[language](), findManifest(gameId)?.messageLoaders[language]()]);
  return Object.assign({}, ...modules.flatMap((catalogues) => Object.values(catalogues ?? {})));
}

/** Loads the shared catalogues and every game's, by name. The web app loads only those that a page uses. */
export async function loadAllCatalogues(language: Language): Promise<Record<string, Catalogue>> {
  const loaders = [SHARED_LOADERS, ...MANIFESTS.map(({ messageLoaders }) => messageLoaders)];
  return Object.assign({}, ...(await Promise.all(loaders.map((loader) => loader[language]()))));
}
