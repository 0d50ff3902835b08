import "./counters.css";
import type { Counter } from "../../../engine/documents/documents.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { sortByName } from "../documents/sort-by-name.ts";
import { useViewFragment, useViewFragments } from "../table/session-context.ts";
import { CounterGauge, formatCounterValue } from "./counter-gauge.tsx";

/** The counters that this seat is sent, read-only: one row that scrolls on a phone, and a column on the shared screen. */
export function PublicCounters() {
  const t = useTranslation();
  const counters = sortByName(useViewFragments("counter"));
  if (counters.length === 0) return null;
  return (
    <ul className="counter-list" aria-label={t("counter.all")} tabIndex={0}>
      {counters.map((counter) => (
        <CounterItem key={counter.id} counter={counter} />
      ))}
    </ul>
  );
}

function CounterItem({ counter }: { counter: Counter }) {
  const value = useViewFragment(`counterValue/${counter.id}`) ?? 0;
  return (
    <li>
      <span className="counter-name truncate">{counter.name}</span>
      <CounterGauge counter={counter} value={value} />
      {/* The key restarts the animation when the value changes. */}
      <b key={value} className="counter-value">
        {formatCounterValue(counter, value)}
      </b>
    </li>
  );
}
