import type { Game } from "../engine/game.ts";
import type { ContentTranslations } from "../i18n/content-translations.ts";
import type { Language } from "../i18n/languages.ts";
import type { GameManifest } from "./manifest.ts";
import * as registry from "./registry.ts";

/** The id of a supported game. */
export type GameId = keyof typeof registry;

/** Every game's manifest, in `sortOrder`. */
export const MANIFESTS: readonly GameManifest[] = Object.values(registry).sort(
  (left, right) => left.sortOrder - right.sortOrder,
);

export const GAME_IDS = MANIFESTS.map(({ id }) => id) as [GameId, ...GameId[]];

export const findManifest = (id: string | undefined) => MANIFESTS.find((manifest) => manifest.id === id);

/** Loads a game's rules on demand, so that a server holds only the games in play. Undefined for an unknown `id`. */
export function loadGame(id: GameId): Promise<Game>;
export function loadGame(id: string): Promise<Game | undefined>;
export async function loadGame(id: string): Promise<Game | undefined> {
  return findManifest(id)?.loadRules();
}

/** Resolves with undefined for English, in which the content is written, and for a game that has none. */
export async function loadContentTranslations(
  language: Language,
  gameId: string,
): Promise<ContentTranslations | undefined> {
  return language === "en" ? undefined : (await findManifest(gameId)?.contentLoaders?.[language]())?.translations;
}
