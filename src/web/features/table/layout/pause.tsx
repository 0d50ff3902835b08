import { Hand, Play } from "lucide-react";
import { useEffect, useRef } from "react";
import type { TableCommand } from "../../../../engine/commands/table-commands.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { Button } from "../../../components/button.tsx";
import { showToast } from "../../../components/toasts.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useSendCommand } from "../commands/command-hooks.tsx";
import { useAnnouncement } from "../log/announcements.ts";
import { useCanContinuePlay, useTableSession, useTableView } from "../session-context.ts";

export function PauseButton() {
  const t = useTranslation();
  const { client } = useTableSession();
  const { paused } = useTableView();
  // Bypasses the outbox: a pause that arrived just as a device reconnected would identify its sender.
  async function requestPause() {
    const { refused } = (await client.sendWithoutQueue({ type: "pauseTable" } satisfies TableCommand)) ?? {};
    if (refused?.key === "app.unreachable") showToast(createMessage("pause.offline"));
    else if (refused && refused.key !== "refusal.alreadyPaused") showToast(refused);
  }
  // The key remounts the button, so that no focus ring identifies the device that paused.
  return (
    <Button key={`${paused}`} variant="quiet" icon={Hand} label={t("pause.button")} onPress={() => void requestPause()}>
      <span className="wide-only">{t("pause.short")}</span>
    </Button>
  );
}

/** Identical on every player's device. It does not take focus, so typing is not interrupted. */
export function PauseNotice() {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const canResume = useCanContinuePlay();
  const { paused } = useTableView();
  const popoverRef = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (paused) popoverRef.current?.showPopover?.();
  }, [paused]);
  // The alert is not announced while it is behind a modal dialog.
  useAnnouncement(paused && document.querySelector("dialog[open]") ? t("pause.title") : "");
  if (!paused) return null;
  return (
    <div className="notice paused" role="alert">
      <Hand aria-hidden />
      <p className="caption">
        <strong>{t("pause.title")}</strong>
        {t("pause.text")}
      </p>
      {canResume && (
        <Button icon={Play} onPress={() => send({ type: "resumeTable" })}>
          {t("pause.resume")}
        </Button>
      )}
      <p ref={popoverRef} className="pause-banner" popover="manual" aria-hidden>
        <Hand />
        {t("pause.title")}
      </p>
    </div>
  );
}
