import { foldCase } from "../../util/text.ts";
import { type Condition, listEffects, type SceneAdventure } from "./design.ts";

function listTestedFlags(condition: Condition | undefined): string[] {
  if (!condition) return [];
  const { flag, not, all = [], any = [] } = condition;
  return [...(flag === undefined ? [] : [flag]), ...[not, ...all, ...any].flatMap(listTestedFlags)];
}

/** Lists the flags that a condition tests and no effect sets. Such a flag is misspelt, or is for a Magister to set. */
export function listUnsetFlags(adventures: readonly SceneAdventure[]): string[] {
  const effects = adventures.flatMap((adventure) => Array.from(listEffects(adventure), ({ effect }) => effect));
  const parts = adventures.flatMap(({ choices = [], triggers = [], hints = [] }) => [
    ...choices,
    ...triggers,
    ...hints,
  ]);
  const setFlags = new Set(effects.flatMap(({ setFlag }) => (setFlag === undefined ? [] : foldCase(setFlag))));
  const testedFlags = new Set([...parts, ...effects].flatMap(({ when }) => listTestedFlags(when)));
  return [...testedFlags].filter((flag) => !setFlags.has(foldCase(flag)));
}
