const MAX_RECENT_COUNT = 6;

/** Most recent first. A referee follows one scene at a time, so the same few characters are selected repeatedly. */
let recentIds: string[] = [];

export function markRecent(id: string): void {
  recentIds = [id, ...recentIds.filter((recentId) => recentId !== id)].slice(0, MAX_RECENT_COUNT);
}

export function unmarkRecent(id: string): void {
  recentIds = recentIds.filter((recentId) => recentId !== id);
}

export function sortRecentFirst<Character>(characters: ReadonlyMap<string, Character>): Set<Character> {
  return new Set([...recentIds.flatMap((id) => characters.get(id) ?? []), ...characters.values()]);
}
