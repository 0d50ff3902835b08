/** Returns the `documents` that `ids` names, in that order. An id whose document has been deleted is skipped. */
export function resolveLinks<Identified extends { id: string }>(
  documents: readonly Identified[],
  ids: readonly string[] = [],
): Identified[] {
  return ids.flatMap((id) => documents.find((candidate) => candidate.id === id) ?? []);
}
