import { type Attitude, getAttitude } from "../../attitudes.ts";
import type { Term } from "./events.ts";
import type { Action } from "./guards.ts";
import type { Means, Task } from "./ruleset.ts";
import { getDerivedValue, type Ruleset } from "./ruleset.ts";
import type { Character, Effect, Modifier, Options } from "./state.ts";

const getEffectBonus = (effect: Effect, attitude: Attitude) =>
  effect.attitude === attitude || effect.attitude === "all" ? (effect.bonus ?? 0) : 0;

/** Appends the terms of the effects that items caused. */
export function addEffectTerms(terms: Term[], character: Character, attitude: Attitude): void {
  for (const effect of character.effects) {
    const value = effect.condition ? 0 : getEffectBonus(effect, attitude);
    if (value) terms.push({ source: "effect", name: effect.name, value });
  }
}

/** All inputs to the value of one test. */
export interface TestConditions {
  task: Task;
  means: Means;
  action: Action | null;
}

/** Returns the value of a test. If `terms` is given, its named terms are appended to it, in narration order. */
export function computeTestValue(
  ruleset: Ruleset,
  options: Options,
  character: Character,
  { task: { attitude, distance }, means, action }: TestConditions,
  modifiers: readonly Modifier[],
  terms?: Term[],
): number {
  let total = getAttitude(character, attitude);
  terms?.push({ source: "attitude", attitude, value: total });
  for (const term of means.terms) {
    total += term.value;
    terms?.push(term);
  }

  const penalty = action ? options.actionPenalties[action.action - 1] : 0;
  if (action && penalty) {
    total += penalty;
    terms?.push({ source: "action", action: action.action, held: action.held, value: penalty });
  }

  const spaces = distance > 1 ? distance - getDerivedValue(ruleset, character, "range") : 0;
  if (spaces > 0) {
    const value = -spaces * ruleset.scale;
    total += value;
    terms?.push({ source: "range", spaces, value });
  }

  for (const effect of character.effects) {
    const value = effect.condition ? getEffectBonus(effect, attitude) : 0;
    total += value;
    if (value) terms?.push({ source: "modifier", name: effect.name, value });
  }
  for (const { name, value } of modifiers) {
    total += value;
    terms?.push({ source: "modifier", name, value });
  }
  return total;
}
