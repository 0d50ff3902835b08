import type { Counter, DocumentViewSchema } from "../documents/documents.ts";
import type { PersonalData } from "../personal-data.ts";
import type { ViewFragment } from "../views/view-fragment.ts";
import { getCounterAudience } from "./narration.ts";
import { type CounterValues, getCounterKey, getCounterValue } from "./values.ts";

const KEY_PREFIX = getCounterKey("");

/** Sorted, because the order of insertion would leak when a counter was written. */
export const listCounterKeys = (personal: PersonalData) =>
  [...personal.keys()].filter((key) => key.startsWith(KEY_PREFIX)).sort();

/** Builds the view fragment "counterValue/<id>" of the counter at `key`, or returns undefined if there is none. */
export function buildCounterFragments(
  values: CounterValues,
  personal: PersonalData,
  key: string,
): ViewFragment<DocumentViewSchema>[] | undefined {
  const counter = personal.get(key) as Counter | undefined;
  if (!counter) return undefined;
  const value = getCounterValue(values, counter);
  return [{ key: `counterValue/${counter.id}`, audience: getCounterAudience(counter), value }];
}
