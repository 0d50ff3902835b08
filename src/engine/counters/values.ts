import type { Counter } from "../documents/documents.ts";
import { LIMITS } from "../limits.ts";

/** The values of the counters that have changed in play, keyed by `getCounterKey`. The others are at their `start`. */
export type CounterValues = Record<`counter/${string}`, number>;

export interface CounterEvent {
  type: "counterSet";
  id: string;
  value: number;
}

export const getCounterKey = (id: string) => `counter/${id}` as const;

/** A counter with a `max` does not fall below 0, or below its `start` if that is negative. */
export function getCounterRange({ start = 0, max }: Pick<Counter, "start" | "max">): { min: number; max: number } {
  if (max === undefined) return { min: -LIMITS.counterValue, max: LIMITS.counterValue };
  return { min: Math.min(0, start, max), max };
}

export function clampToCounterRange(counter: Counter, value: number): number {
  const { min, max } = getCounterRange(counter);
  return Math.min(max, Math.max(min, value));
}

/** The result is clamped, since the design of `counter` may have been edited after its value was set. */
export const getCounterValue = (values: CounterValues, counter: Counter) =>
  clampToCounterRange(counter, values[getCounterKey(counter.id)] ?? counter.start ?? 0);
