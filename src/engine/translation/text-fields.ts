import type { Game } from "../game.ts";

/** The part of a game that says which of its fields are text. */
export type TextRules = Pick<Game, "isTextField">;

/** Fields whose strings are display text in every game that has them. Ids and enum values are in other fields. */
const TEXT_FIELDS: ReadonlySet<string> = new Set(
  `name description notes background secretAim heroAim text end narrate currency one other effect purpose race key needs importance
  condition specialised`.split(/\s+/),
);

/** The lists of a scene's adventure. Below them, `NAME_REFERENCE_FIELDS` apply. */
const ADVENTURE_FIELDS: ReadonlySet<string> = new Set(["choices", "triggers", "hints"]);
/** Fields that the rules match against a stored name, so they are translated in both directions as that name is. */
const NAME_REFERENCE_FIELDS: ReadonlySet<string> = new Set(
  "carrying standing who reveal remove door thing things target".split(" "),
);
const KEYWORD_PATTERN = /^(heroes|npcs|all|actor)$/i;

const isTextField = (game: TextRules | undefined, field: string, text: string) =>
  game?.isTextField?.(field, text) ?? TEXT_FIELDS.has(field);

/** Like `Array.map`, but returns `array` itself if no element changes. */
export function mapElements<Element>(array: readonly Element[], transform: (element: Element) => Element): Element[] {
  const mapped = array.map(transform);
  return mapped.every((element, index) => element === array[index]) ? (array as Element[]) : mapped;
}

/** Maps the values of `object`, or returns `object` itself if none changes. */
export function mapValues<Value extends object>(object: Value, transform: (value: unknown, key: string) => unknown) {
  let copy: Value | undefined;
  for (const key of Object.keys(object) as (keyof Value & string)[]) {
    const value = transform(object[key], key);
    if (value === object[key]) continue;
    // The copy owns every key, so an assignment to `__proto__` cannot reach the prototype's setter.
    copy ??= { ...object };
    copy[key] = value as Value[typeof key];
  }
  return copy ?? object;
}

export interface TextVisitor {
  /** `parent` is the object with a field whose value is `text`, or a list that contains it. */
  mapText(text: string, parent: object, isReference: boolean): string;
  /** Returns the replacement of an object that is not to be traversed, or undefined for any other. */
  mapObject?(object: object): object | undefined;
  /** Skips an adventure's references to names, which need no translation of their own. */
  skipsReferences?: boolean;
}

/** Applies `visitor` to the text fields of `root`, at any depth. Shares the objects that do not change. */
export function mapTextFields<Value>(root: Value, game: TextRules | undefined, visitor: TextVisitor): Value {
  function mapValue(value: unknown, field: string, parent: object, isInAdventure: boolean): unknown {
    if (typeof value === "string") {
      const isReference = isInAdventure && NAME_REFERENCE_FIELDS.has(field) && !KEYWORD_PATTERN.test(value);
      return isReference || isTextField(game, field, value) ? visitor.mapText(value, parent, isReference) : value;
    }
    if (typeof value !== "object" || value === null) return value;
    // A nested list is not text: a live character's `notes` are pairs of personal data.
    if (Array.isArray(value))
      return mapElements(value, (element) =>
        mapValue(element, Array.isArray(element) ? "" : field, parent, isInAdventure),
      );
    // The references of a raw `command` are never translated, as in any other command.
    const hasReferences = isInAdventure ? field !== "command" : !visitor.skipsReferences && ADVENTURE_FIELDS.has(field);
    return visitor.mapObject?.(value) ?? mapValues(value, (child, key) => mapValue(child, key, value, hasReferences));
  }
  return mapValue(root, "", {}, false) as Value;
}

/** Creates a game's `isTextField` from the names of the text `fields` that it adds, separated by spaces. */
export function acceptTextFields(fields: string): (field: string) => boolean {
  const fieldSet = new Set([...TEXT_FIELDS, ...fields.split(" ")]);
  return (field) => fieldSet.has(field);
}
