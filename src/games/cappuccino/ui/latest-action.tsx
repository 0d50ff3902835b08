import type { VisibleLogLine } from "../../../engine/log/entry.ts";
import { ScaleToFit } from "../../../web/features/shared-screen/scale-to-fit.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { isSignificantLine, useLatestSignificantItem } from "./fate-answer.tsx";

/** The shared screen shows a roll, and a scene's name and description, elsewhere. */
const isShownElsewhere = ({ dice, tone }: VisibleLogLine) => dice !== undefined || tone === "story";

/** The latest phrase, question or other action, for the shared screen. */
export function LatestAction() {
  const t = useTranslation();
  const item = useLatestSignificantItem();
  if (!item || item.lines.some(isShownElsewhere)) return null;
  const lines = item.lines.filter(isSignificantLine);
  return (
    <div key={item.id} className="cap-latest" data-tone={lines[0]?.tone}>
      <ScaleToFit minScale={1} maxScale={1.3}>
        <p>{lines.map(({ text }) => t.tell(text)).join(" ")}</p>
      </ScaleToFit>
    </div>
  );
}
