import { useState } from "react";
import { Die } from "../../../components/die.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useClientState } from "../session-context.ts";
import { Breakdown } from "./breakdown.tsx";
import { findLatestLogItem, isTickerLine, summarizeLines } from "./log-summary.ts";

const MAX_VISIBLE_DICE = 3;

/** Shows the latest notable log item on a phone while the log panel is hidden. */
export function Ticker({ isShown, onPress }: { isShown: boolean; onPress(): void }) {
  const t = useTranslation();
  const item = useClientState(({ log }) => findLatestLogItem(log, isTickerLine));
  const [initialItem] = useState(item);
  const lines = item?.lines.filter(isTickerLine) ?? [];
  const rollLines = lines.filter((logLine) => logLine.dice);
  const dice = rollLines
    .flatMap(({ dice = [], tone }) => dice.map((die) => ({ ...die, tone })))
    .slice(-MAX_VISIBLE_DICE);
  const summaryLines = summarizeLines(lines);
  const breakdown = summaryLines.find((logLine) => logLine.dice)?.working;
  return (
    item &&
    isShown && (
      <button key={item.id} type="button" className="ticker" onClick={onPress}>
        {dice.map((die, index) => (
          <Die key={index} {...die} rolling={item !== initialItem} />
        ))}
        <span className="caption">
          <span className="ticker-text">
            {summaryLines.map(({ text, tone }, index) => (
              <span key={index} data-tone={tone}>{`${t.tell(text)} `}</span>
            ))}
          </span>
          {breakdown && (
            <span className="text-muted">
              <Breakdown working={breakdown} />
            </span>
          )}
        </span>
      </button>
    )
  );
}
