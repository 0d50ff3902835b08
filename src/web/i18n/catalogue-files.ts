import type { CatalogueName } from "../../i18n/keys.ts";

// The names of the files that scripts/catalogue-files.ts emits for each language. Each catalogue has a file under its own
// name. Those that load together also share a file, which compresses better.

/** The catalogues that every page loads, in the file `COMMON_FILE_NAME`. */
export const COMMON_CATALOGUES: readonly CatalogueName[] = ["core", "screens", "pictures", "papers", "commands"];

export const COMMON_FILE_NAME = "common";

/** Returns the name of the file that has every catalogue in a game's manifest. */
export const getGameFileName = (gameId: string) => `game-${gameId}`;
