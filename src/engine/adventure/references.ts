import type { Path } from "../validation/issues.ts";

/** The lists of a binder whose entries an adventure references by id. */
export type ReferencedList = "scenes" | "handouts" | "counters";

export interface Reference {
  list: ReferencedList;
  /** An id or, before it is resolved, a name. */
  target: string;
  path: Path;
}

const LISTS_BY_KEY = new Map<string, ReferencedList>([
  ["goTo", "scenes"],
  ["showHandout", "handouts"],
  ["changeCounter", "counters"],
  ["counter", "counters"],
]);

/** Returns a deep copy of `value`, without undefined members, in which `mapTarget` has replaced each reference. */
export function mapReferences<Value>(
  value: Value,
  mapTarget: (reference: Reference) => string,
  path: Path = [],
): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value))
    return value.map((element, index) => mapReferences(element, mapTarget, [...path, index])) as Value;
  const members = Object.entries(value).flatMap(([key, member]) => {
    if (member === undefined) return [];
    const list = LISTS_BY_KEY.get(key);
    const memberPath = [...path, key];
    const isReference = list && typeof member === "string";
    return [
      [
        key,
        isReference
          ? mapTarget({ list, target: member, path: memberPath })
          : mapReferences(member, mapTarget, memberPath),
      ],
    ];
  });
  return Object.fromEntries(members);
}

/** Lists the references in an adventure, or in any part of one. */
export function listReferences(value: unknown): Reference[] {
  const references: Reference[] = [];
  mapReferences(value, (reference) => {
    references.push(reference);
    return reference.target;
  });
  return references;
}
