import "./counters.css";
import { getCounterRange } from "../../../engine/counters/values.ts";
import type { Counter } from "../../../engine/documents/documents.ts";
import { formatNumber } from "../../../i18n/message.ts";

/** More segments than this could not be counted at a glance. */
const MAX_CLOCK_SEGMENTS = 12;

interface CounterGaugeProps {
  counter: Pick<Counter, "start" | "max">;
  value: number;
}

/** Returns "3 / 6", or "3" for a counter with no maximum. */
export const formatCounterValue = ({ max }: Pick<Counter, "max">, value: number) =>
  formatNumber(value) + (max === undefined ? "" : ` / ${formatNumber(max)}`);

/** A clock or a track, or nothing for a counter with no maximum. It is decorative: adjacent text must give `value`. */
export function CounterGauge({ counter, value }: CounterGaugeProps) {
  if (counter.max === undefined) return null;
  const { min, max } = getCounterRange(counter);
  if (min === 0 && max >= 2 && max <= MAX_CLOCK_SEGMENTS) return <Clock segmentCount={max} filledCount={value} />;
  return (
    <span className="counter-track" aria-hidden>
      <span style={{ width: `${max === min ? 100 : (100 * (value - min)) / (max - min)}%` }} />
    </span>
  );
}

function Clock({ segmentCount, filledCount }: { segmentCount: number; filledCount: number }) {
  function formatRimPoint(index: number): string {
    const angle = (2 * Math.PI * index) / segmentCount;
    return `${(10 * Math.sin(angle)).toFixed(2)} ${(-10 * Math.cos(angle)).toFixed(2)}`;
  }
  return (
    <svg className="counter-clock" viewBox="-11 -11 22 22" aria-hidden>
      {Array.from({ length: segmentCount }, (_, index) => (
        <path
          key={index}
          data-filled={index < filledCount}
          d={`M0 0L${formatRimPoint(index)}A10 10 0 0 1 ${formatRimPoint(index + 1)}z`}
        />
      ))}
    </svg>
  );
}
