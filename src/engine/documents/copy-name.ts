import { foldCase } from "../../util/text.ts";
import { LIMITS } from "../limits.ts";

export const formatCopyName = (name: string, number: number) => `${name.slice(0, LIMITS.nameLength - 7)} (${number})`;

/**
 * Returns `name`, or else its first numbered form, such as "Rope (2)", that is not in `takenNames`, and adds it there.
 * `takenNames` holds case-folded names.
 */
export function allocateName(name: string, takenNames: Set<string>): string {
  let candidate = name;
  for (let number = 2; takenNames.has(foldCase(candidate)); number++) candidate = formatCopyName(name, number);
  takenNames.add(foldCase(candidate));
  return candidate;
}

/** Whether `allocateName` can return `candidate` for `name`. */
export const isAllocatedFrom = (candidate: string, name: string) =>
  candidate === name || candidate === formatCopyName(name, Number(/\((\d+)\)$/.exec(candidate)?.[1]));
