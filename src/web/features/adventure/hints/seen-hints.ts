import { Observable } from "../../../../client/observable.ts";
import { LocalStore } from "../../../../client/persistence/local-store.ts";

/** For each game, the ids of the hints that this device has finished with. */
const store = new LocalStore<string[]>("hints");

/** In a list of ids, it stands for every hint. */
const ALL_HINTS = "*";

/** Changes whenever the store does. */
export const hintRevision = new Observable(0);

function storeSeenIds(gameId: string, ids: string[]): void {
  store.put(gameId, ids);
  hintRevision.set(hintRevision.get() + 1);
}

export function isHintSeen(gameId: string, hintId: string): boolean {
  return (store.get(gameId) ?? []).some((id) => id === hintId || id === ALL_HINTS);
}

export const markHintSeen = (gameId: string, hintId: string) =>
  storeSeenIds(gameId, [...(store.get(gameId) ?? []), hintId]);

export const skipHints = (gameId: string) => storeSeenIds(gameId, [ALL_HINTS]);

export const resetHints = (gameId: string) => storeSeenIds(gameId, []);
