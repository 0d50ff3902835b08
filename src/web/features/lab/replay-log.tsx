import "../table/log/log.css";
import type { VisibleLogLine } from "../../../engine/log/entry.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { LogEntry } from "../table/log/log-entry.tsx";

/** Rendering a fight of a thousand rounds would freeze a phone. */
const MAX_LOG_LINES = 1500;

/** Renders the log of a simulated fight or of a playtest's run. */
export function ReplayLog({ lines }: { lines: VisibleLogLine[] }) {
  const t = useTranslation();
  const item = { id: "", at: Date.now(), lines: lines.slice(0, MAX_LOG_LINES) };
  return (
    <>
      <ol className="log-items">
        <LogEntry item={item} isUndone={false} isLatest={false} />
      </ol>
      {lines.length > MAX_LOG_LINES && (
        <p className="text-muted">{t("lab.replay.more", { count: lines.length - MAX_LOG_LINES })}</p>
      )}
    </>
  );
}
