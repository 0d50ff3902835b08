const MAX_OFFERED_SCENES = 5;

/**
 * Returns a window of `scenes` that starts at the one played last, or earlier if few follow it. `playedIds` is in order
 * of play.
 */
export function selectUpcomingScenes<Scene extends { id: string }>(
  scenes: readonly Scene[],
  playedIds: readonly (string | null)[],
) {
  const indexById = new Map<string | null, number>(scenes.map(({ id }, index) => [id, index]));
  const lastIndex = playedIds.map((id) => indexById.get(id)).findLast((index) => index !== undefined) ?? 0;
  const startIndex = Math.max(0, Math.min(lastIndex, scenes.length - MAX_OFFERED_SCENES));
  return { startIndex, scenes: scenes.slice(startIndex, startIndex + MAX_OFFERED_SCENES) };
}
