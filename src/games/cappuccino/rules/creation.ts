import { isSameName } from "../../../engine/lookup.ts";
import type { ValidationIssue } from "../../../engine/validation/issues.ts";
import { createMessage } from "../../../i18n/message.ts";
import { type CharacterDesign, type ObjectDesign, PHRASE_COUNT, type PhraseDesign, type Picture } from "./state.ts";
import { CAPPUCCINO_TERMS } from "./terms.ts";

/** Returns the rules that `phrases` violates. An extra may have fewer than five. */
export function validatePhrases(phrases: readonly PhraseDesign[], isExtra = false): ValidationIssue[] {
  const issues: ValidationIssue[] = [];
  const excessCount = phrases.length - PHRASE_COUNT;
  if (excessCount > 0 || (excessCount < 0 && !isExtra)) {
    const key = excessCount > 0 ? "cappuccino.fault.tooMany" : "cappuccino.fault.tooFew";
    issues.push({ path: ["phrases"], message: createMessage(key, { count: Math.abs(excessCount) }) });
  }
  for (const [index, { name, rank }] of phrases.entries()) {
    const earlierPhrases = phrases.slice(0, index);
    if (rank === "signature" && earlierPhrases.some((other) => other.rank === rank)) {
      issues.push({ path: ["phrases", index, "rank"], message: createMessage("cappuccino.fault.signatures") });
    }
    if (earlierPhrases.some((other) => isSameName(other.name, name))) {
      issues.push({
        path: ["phrases", index, "name"],
        message: createMessage("cappuccino.fault.twice", { phrase: name }),
      });
    }
  }
  return issues;
}

/** The pictures of the objects that the rules know by name, keyed by `CAPPUCCINO_TERMS.getKey`. */
const PICTURES_BY_TERM = new Map<string, Picture>([
  ["sword", "sword"],
  ["shield", "shield"],
  ["bow", "bow"],
  ["wand", "wand"],
  ["spell book", "book"],
  ["rope", "rope"],
  ["map", "map"],
  ["lamp", "lamp"],
  ["key", "key"],
  ["spanner", "tool"],
  ["rocket boots", "rocket"],
  ["flute", "music"],
  ["plasters", "plaster"],
  ["biscuits", "food"],
]);

export const getObjectPicture = ({ name, picture }: ObjectDesign): Picture =>
  picture ?? PICTURES_BY_TERM.get(CAPPUCCINO_TERMS.getKey(name)) ?? "gem";

export const listStartingObjects = ({ phrases, objects }: CharacterDesign) => objects ?? listNeededObjects(phrases);

export function listNeededObjects(phrases: readonly PhraseDesign[]): ObjectDesign[] {
  const neededNames = phrases.flatMap(({ needs = [] }) => needs);
  return neededNames
    .filter((name, index) => neededNames.findIndex((other) => CAPPUCCINO_TERMS.isSameTerm(other, name)) === index)
    .map((name) => ({ name }));
}

export const isSameObject = (first: ObjectDesign, second: ObjectDesign) =>
  CAPPUCCINO_TERMS.isSameTerm(first.name, second.name);

/** Replaces the phrases of `design`. If it lists its objects, they gain and lose those that the phrases need. */
export function replacePhrases(design: CharacterDesign, phrases: PhraseDesign[]): CharacterDesign {
  if (!design.objects) return { ...design, phrases };
  const [oldNeeds, newNeeds] = [listNeededObjects(design.phrases), listNeededObjects(phrases)];
  const subtract = (objects: ObjectDesign[], others: ObjectDesign[]) =>
    objects.filter((object) => !others.some((other) => isSameObject(object, other)));
  const keptObjects = subtract(design.objects, subtract(oldNeeds, newNeeds));
  return { ...design, phrases, objects: [...keptObjects, ...subtract(subtract(newNeeds, oldNeeds), keptObjects)] };
}
