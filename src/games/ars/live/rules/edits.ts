import { dequal } from "dequal/lite";
import { cloneAsJson } from "../../../../util/json-clone.ts";
import type { Person } from "./state.ts";

/** Returns `current` with the values that `edited` has for `fields`. Without `fields`, `edited` replaces it whole. */
export function applyEdit<Value extends object>(current: Value, edited: Value, fields?: readonly string[]): Value {
  if (!fields) return edited;
  return Object.fromEntries([
    ...Object.entries(current).filter(([key]) => !fields.includes(key)),
    ...Object.entries(edited).filter(([key]) => fields.includes(key)),
  ]) as Value;
}

/** Returns the keys whose JSON values differ between `current` and `edited`, including those that only one has. */
export function listChangedFields(current: object, edited: object): string[] {
  const [left, right] = [cloneAsJson(current), cloneAsJson(edited)];
  return Object.keys({ ...left, ...right }).filter((key) => !dequal(Reflect.get(left, key), Reflect.get(right, key)));
}

/** Returns `notes` with each of `changes` set under its heading. An empty text removes the note. */
export function mergeNotes(notes: Person["notes"] = [], changes: Person["notes"] = []): Person["notes"] {
  return [...new Map([...notes, ...changes])].filter(([, text]) => text !== "");
}
