import { foldCase } from "../util/text.ts";
import { refuse } from "./refusal.ts";

const ASCII_LIMIT = 0x80;
const CASE_BIT = 0x20;

/** Whether the first characters alone show that two names differ, which is far faster than normalising them. */
function hasDifferentInitials(a: string, b: string): boolean {
  const [first, second] = [a.charCodeAt(0), b.charCodeAt(0)];
  return first < ASCII_LIMIT && second < ASCII_LIMIT && (first | CASE_BIT) !== (second | CASE_BIT);
}

/** Compares two names case-insensitively, after Unicode normalisation. */
export function isSameName(a: string, b: string): boolean {
  return a === b || (!hasDifferentInitials(a, b) && foldCase(a) === foldCase(b));
}

/**
 * Finds a candidate by id or by name, among those that satisfy `isVisible`. A hidden candidate is therefore
 * indistinguishable from a nonexistent one. Throws a refusal if the name is ambiguous.
 */
export function findByReference<Named extends { id: string; name: string }>(
  candidates: readonly Named[],
  reference: string,
  isVisible?: (candidate: Named) => boolean,
): Named | undefined {
  for (const candidate of candidates)
    if (candidate.id === reference && (!isVisible || isVisible(candidate))) return candidate;
  return findByName(isVisible ? candidates.filter(isVisible) : candidates, reference);
}

function findByName<Named extends { name: string }>(
  candidates: readonly Named[],
  reference: string,
): Named | undefined {
  const matches = candidates.filter((candidate) => isSameName(candidate.name, reference));
  if (matches.length > 1) refuse("refusal.ambiguousName", { name: reference });
  return matches[0];
}

/** Throws an `Error` if `id` is not found. Use it for ids from an event or the state, where a miss is a bug. */
export function getById<Entity extends { id: string }>(entities: readonly Entity[], id: string): Entity {
  for (const entity of entities) if (entity.id === id) return entity;
  throw new Error(`No entity has the id ${id}`);
}

export function omitById<Entity extends { id: string }>(entities: readonly Entity[], id: string): Entity[] {
  return entities.filter((entity) => entity.id !== id);
}
