import "./styles/last-roll.css";
import type { CSSProperties } from "react";
import type { VisibleLogLine } from "../../../engine/log/entry.ts";
import { Die } from "../../components/die.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { Breakdown } from "../table/log/breakdown.tsx";
import { findLatestLogItem } from "../table/log/log-summary.ts";
import { useClientState, useViewFragment } from "../table/session-context.ts";
import { ScaleToFit } from "./scale-to-fit.tsx";
import type { SharedScreenView } from "./shared-screen-view.ts";
import { useIsRecent } from "./use-is-recent.ts";

const MAX_OUTCOME_LINES = 2;

/** Cards, hand signs and large pools have no `dice`, so they are recognised by `working`. */
const isRoll = ({ dice, working, text, tone }: VisibleLogLine) =>
  Boolean(dice || (working && (tone === "good" || tone === "bad" || text.key.startsWith("dice."))));

/** The last roll of the current scene, or its last highlight if that is later. */
export function LastRoll({ isHighlight }: Pick<SharedScreenView, "isHighlight">) {
  const t = useTranslation();
  const item = useClientState(({ log }) =>
    findLatestLogItem(log, (logLine) => isRoll(logLine) || Boolean(isHighlight?.(logLine))),
  );
  // A scene's revision is the id of the entry that opened it.
  const sceneRevision = useViewFragment("revision/scene");
  const isFromEarlierScene = useClientState(
    ({ log }) => log.findLast(({ id }) => id === item?.id || id === sceneRevision) !== item,
  );
  const isRecent = useIsRecent(item?.id);
  if (!item || (isFromEarlierScene && !isRecent)) return null;
  const { lines } = item;
  if (isHighlight && !lines.some(({ dice }) => dice))
    return <Highlights key={item.id} lines={lines.filter((logLine) => isRoll(logLine) || isHighlight(logLine))} />;
  const rollLine = lines.findLast((logLine) => logLine.dice) ?? (lines.findLast(isRoll) as VisibleLogLine);
  const outcomeLines = lines.slice(lines.indexOf(rollLine) + 1).filter(({ tone }) => tone === "good" || tone === "bad");
  const { dice = [], tone, text, working } = rollLine;
  const total = dice.length === 1 && text.params?.total === `${dice[0]?.face}` ? undefined : text.params?.total;
  return (
    <section key={item.id} className="screen-roll" data-tone={tone} aria-label={t("screen.lastRoll")}>
      {(dice.length > 0 || total) && (
        <div className="screen-dice" style={{ "--count": Math.max(1, dice.length) } as CSSProperties}>
          {dice.map((die, index) => (
            <Die key={index} {...die} tone={tone} rolling />
          ))}
          {text.key.startsWith("dice.") && total && <b>{t.tell(total)}</b>}
        </div>
      )}
      <ScaleToFit>
        <p className="screen-result">{t.tell(text)}</p>
        {outcomeLines.length > 0 && (
          <p>
            {outcomeLines
              .slice(0, MAX_OUTCOME_LINES)
              .map((logLine) => t.tell(logLine.text))
              .join(" ")}
          </p>
        )}
        {working && (
          <p className="text-muted">
            <Breakdown working={working} />
          </p>
        )}
      </ScaleToFit>
    </section>
  );
}

function Highlights({ lines }: { lines: VisibleLogLine[] }) {
  const t = useTranslation();
  return (
    <section className="screen-roll" data-tone={lines.at(-1)?.tone}>
      <ScaleToFit minScale={0.9}>
        <p className="screen-result">{lines.map(({ text }) => t.tell(text)).join(" ")}</p>
      </ScaleToFit>
    </section>
  );
}
