import { formatNumber, joinParams } from "../../i18n/message.ts";
import { type Audience, EVERYONE, MAGISTER_ONLY } from "../audience.ts";
import type { Counter } from "../documents/documents.ts";
import type { LogLine } from "../log/entry.ts";

export const getCounterAudience = ({ isPublic }: Counter): Audience => (isPublic ? EVERYONE : MAGISTER_ONLY);

/** Returns a line such as "Alarm: 2 → 3 / 6", in which `values` are the successive values of `counter`. */
export function narrateCounter(counter: Counter, ...values: number[]): LogLine {
  const maxSuffix = counter.max === undefined ? "" : ` / ${formatNumber(counter.max)}`;
  const text = joinParams([counter.name, values.map(formatNumber).join(" → ") + maxSuffix], ": ");
  return { audience: getCounterAudience(counter), text };
}
