import { foldCase } from "../../util/text.ts";
import { isAllocatedFrom } from "../documents/copy-name.ts";
import type { PackEntry } from "./references.ts";

/** Leaves room for a number within the 64 characters of an id. */
const getIdStem = (id: string) => id.slice(0, 58);

/** Returns the first numbered form of `id` that is not in `takenIds`, and adds it there. */
export function allocateCopyId(id: string, takenIds: Set<string>): string {
  let number = 2;
  while (takenIds.has(`${getIdStem(id)}-${number}`)) number++;
  takenIds.add(`${getIdStem(id)}-${number}`);
  return `${getIdStem(id)}-${number}`;
}

export interface EntryMatch {
  incoming: PackEntry;
  /** The table's entry with the same id, or else with the same name. */
  own: PackEntry | undefined;
  /** The table's entries that an earlier merge may have made from `incoming`, to keep both versions. */
  copies: PackEntry[];
}

type ContentKeyGetter = (entry: PackEntry) => string;

const groupByName = (entries: readonly PackEntry[]) => Map.groupBy(entries, ({ name }) => foldCase(name));

/**
 * Pairs entries that have the same name. Where several scenes or handouts on one side share a name, it identifies none
 * of them, so only those with the same content are paired.
 */
function pairByName(incomingEntries: PackEntry[], ownEntries: PackEntry[], getContentKey: ContentKeyGetter) {
  const ownByName = groupByName(ownEntries);
  const pairs = new Map<PackEntry, PackEntry | undefined>();
  for (const [name, namesakes] of groupByName(incomingEntries)) {
    const candidates = ownByName.get(name);
    if (!candidates) continue;
    const getKey = candidates.length === 1 && namesakes.length === 1 ? () => name : getContentKey;
    const candidatesByKey = Map.groupBy(candidates, getKey);
    for (const incoming of namesakes) pairs.set(incoming, candidatesByKey.get(getKey(incoming))?.shift());
  }
  return pairs;
}

/** Pairs each of `incomingEntries` with the table's. Each of `ownEntries` is the `own` of at most one. */
export function matchEntries(
  incomingEntries: readonly PackEntry[],
  ownEntries: readonly PackEntry[],
  getContentKey: ContentKeyGetter,
): EntryMatch[] {
  const incomingIds = new Set(incomingEntries.map(({ id }) => id));
  const ownById = new Map(ownEntries.map((entry) => [entry.id, entry]));
  const namePairs = pairByName(
    incomingEntries.filter(({ id }) => !ownById.has(id)),
    ownEntries.filter(({ id }) => !incomingIds.has(id)),
    getContentKey,
  );
  const ownMatches = incomingEntries.map((incoming) => ownById.get(incoming.id) ?? namePairs.get(incoming));
  const matchedEntries = new Set(ownMatches);
  const unmatchedByStem = Map.groupBy(
    ownEntries.filter((entry) => !matchedEntries.has(entry)),
    ({ id }) => /^(.*)-\d+$/.exec(id)?.[1],
  );
  return incomingEntries.map((incoming, index) => ({
    incoming,
    own: ownMatches[index],
    copies:
      unmatchedByStem.get(getIdStem(incoming.id))?.filter(({ name }) => isAllocatedFrom(name, incoming.name)) ?? [],
  }));
}
