import { getTickValue, toTicks } from "../characteristics.ts";
import { ARC_LIMITS, type Attribute, findByName, listAttributes, type Options, type Term } from "../options.ts";
import type { Ticks } from "../schemas.ts";
import type { Character } from "../state.ts";
import { listHarmFactors } from "./harm.ts";

/** Returns the terms of those named characteristics that `character` has. A rank counts whichever list names it. */
export function selectTerms({ characteristics }: Character, { helps = [], hinders = [] }: Ticks): Term[] {
  const findAll = (names: string[]) => names.flatMap((name) => findByName(characteristics, name) ?? []);
  const helpful = findAll(helps);
  return [...new Set([...helpful, ...findAll(hinders)])].map((characteristic) => ({
    name: characteristic.name,
    value: getTickValue(characteristic, helpful.includes(characteristic)),
  }));
}

/** Returns the `count` highest of the positive `terms`. */
export const selectHighestTerms = (terms: readonly Term[], count: number) =>
  terms
    .filter(({ value }) => value > 0)
    .sort((left, right) => right.value - left.value)
    .slice(0, count);

/** With no GM to judge relevance, a character resists with its highest rank. */
export function selectDefence({ characteristics }: Character): Ticks {
  const terms = characteristics.map(({ name, rank = 0 }) => ({ name, value: rank }));
  return toTicks(selectHighestTerms(terms, 1));
}

/** Returns the harm factors of `actor`, and those of `factors` with other names, up to the limit of a ruling. */
export function addHarmFactors(actor: Character, factors: readonly Term[]): Term[] {
  const harmFactors = listHarmFactors(actor);
  return [...harmFactors, ...factors.filter(({ name }) => !findByName(harmFactors, name))].slice(0, ARC_LIMITS.rows);
}

/** Returns the first of `names` that is an attribute, or else the table's first attribute. */
export function selectAttributeName(options: Options, names: readonly string[]): string {
  const attributes = listAttributes(options);
  return ((names.flatMap((name) => findByName(attributes, name) ?? [])[0] ?? attributes[0]) as Attribute).name;
}
