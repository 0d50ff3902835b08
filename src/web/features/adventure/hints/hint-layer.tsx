import "./hints.css";
import { Lightbulb } from "lucide-react";
import { useEffect, useState } from "react";
import { createPortal } from "react-dom";
import type { HintView } from "../../../../engine/adventure/view.ts";
import { Button } from "../../../components/button.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useObservable } from "../../../platform/use-observable.ts";
import { Prose } from "../../documents/prose.tsx";
import { useAnnouncement } from "../../table/log/announcements.ts";
import { useTableSession, useViewFragment } from "../../table/session-context.ts";
import { findActiveRoot, findTarget, getControlSelector } from "./find-target.ts";
import { hintRevision, isHintSeen, markHintSeen, skipHints } from "./seen-hints.ts";

/** Targets are polled, since one can appear or be disabled without any event of its own. */
const POLL_INTERVAL_MS = 200;

interface ActiveHint {
  hint: HintView;
  target: Element;
}

/**
 * Displays the first hint that this device has not seen and whose control is rendered, and outlines that control. It must
 * be a child of the dock. The hint for a dialog's control is rendered in that dialog.
 */
export function HintLayer() {
  const { game, client } = useTableSession();
  const hints = useViewFragment("hints");
  const revision = useObservable(hintRevision);
  const [activeHint, setActiveHint] = useState<ActiveHint>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `revision` changes with the result of `isHintSeen`
  useEffect(() => {
    const unseenHints = (hints ?? []).filter(({ id }) => !client.isReadOnly && !isHintSeen(game.id, id));
    function selectHint() {
      const [next] = unseenHints.flatMap((hint) => {
        const target = findTarget(hint.control);
        return target ? { hint, target } : [];
      });
      setActiveHint((current) =>
        current?.hint.id === next?.hint.id && current?.target === next?.target ? current : next,
      );
    }
    selectHint();
    if (unseenHints.length === 0) return;
    const timer = setInterval(selectHint, POLL_INTERVAL_MS);
    return () => clearInterval(timer);
  }, [hints, game, client, revision]);
  useAnnouncement(activeHint?.hint.text.replaceAll("*", "") ?? "");
  if (!activeHint) return null;
  const card = <HintCard key={activeHint.hint.id} {...activeHint} />;
  const dialog = activeHint.target.closest("dialog");
  return dialog ? createPortal(card, dialog) : card;
}

function HintCard({ hint, target }: ActiveHint) {
  const t = useTranslation();
  const gameId = useTableSession().game.id;
  useEffect(() => {
    target.setAttribute("data-hinted", "");
    if (!target.matches(".panel")) target.scrollIntoView({ block: "nearest" });
    return () => target.removeAttribute("data-hinted");
  }, [target]);
  useEffect(() => {
    function handleClick(event: Event) {
      if ((event.target as Element).closest(getControlSelector(hint.control))) markHintSeen(gameId, hint.id);
    }
    const root = findActiveRoot();
    root?.addEventListener("click", handleClick);
    return () => root?.removeEventListener("click", handleClick);
  }, [gameId, hint]);
  return (
    <div className="hint" role="note" aria-label={t("adventure.ui.hint")}>
      <Lightbulb aria-hidden />
      <Prose text={hint.text} />
      <div className="row">
        <Button variant="quiet" onPress={() => skipHints(gameId)}>
          {t("adventure.ui.hint.skip")}
        </Button>
        <Button variant="quiet" onPress={() => markHintSeen(gameId, hint.id)}>
          {t("adventure.ui.hint.done")}
        </Button>
      </div>
    </div>
  );
}
