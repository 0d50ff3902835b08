import { Hourglass, RefreshCw, WifiOff } from "lucide-react";
import { useEffect } from "react";
import { reloadFromServer } from "../../../../client/connection/reload.ts";
import { isDelayed } from "../../../../client/connection/table-client.ts";
import { isPlayedBy } from "../../../../engine/characters/players.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { Button } from "../../../components/button.tsx";
import { openDialog } from "../../../components/dialog/dialog.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useTurnChime } from "../../../platform/chime.ts";
import { TurnCountdown } from "../../classroom/turn-countdown.tsx";
import { PendingCommandsDialog } from "../commands/pending-commands.tsx";
import { useAnnouncement } from "../log/announcements.ts";
import { useClientState, useTableSession, useViewFragments } from "../session-context.ts";
import type { StatusBarProps } from "./status-props.ts";

/** Always visible: the current turn, the pending prompts and the connection state. */
export function StatusBar({ phase, detail, isOwnTurn, vitals }: StatusBarProps) {
  const t = useTranslation();
  const isOffline = useClientState(({ connection }) => connection !== "online");
  const delayedCount = useClientState((state) => (isDelayed(state) ? state.unsent.length : 0));
  const turnedAway = useClientState((state) => state.rejectionReason);
  const isOutdated = useClientState((state) => state.isOutdated);
  const { seat: ownSeat, isMagister, game } = useTableSession();
  const allPrompts = useViewFragments("prompt");
  // A player's own prompts are shown in the dock.
  const prompts = allPrompts.filter((prompt) => isMagister || !isPlayedBy(prompt, ownSeat));
  const ownPrompt = allPrompts.find((prompt) => isPlayedBy(prompt, ownSeat));
  // A live event's bar shows a clock, which would be announced every minute.
  useAnnouncement(game.isLive ? "" : `${[phase, detail].filter(Boolean).join(". ")}.`);
  useAnnouncement(ownPrompt ? t.tell(ownPrompt.text) : "");
  useAnnouncement(isOffline ? t("table.reconnecting") : t("table.online"));
  useEffect(() => {
    // Browsers block `vibrate` and log an error before the first user activation.
    if (isOwnTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }, [isOwnTurn]);
  useTurnChime(isOwnTurn === true && !game.isLive);
  const [firstPrompt] = prompts;
  const seats = { list: [...new Set(prompts.map(({ seat }) => seat))].map((seat) => ({ seat })) };
  return (
    <div className="status" role="status" aria-live="off">
      {(isOffline || delayedCount > 0) && (
        <p className="offline">
          <WifiOff aria-hidden />
          <span className="grow">
            {t.tell(turnedAway ?? createMessage(isOffline ? "table.reconnecting" : "waiting.slow"))}
          </span>
          {delayedCount > 0 && (
            <Button onPress={() => void openDialog(<PendingCommandsDialog />)}>
              {t("waiting.count", { count: delayedCount })}
            </Button>
          )}
        </p>
      )}
      {isOutdated && (
        <p className="outdated">
          {t("table.outdated")}
          <Button variant="quiet" icon={RefreshCw} onPress={reloadFromServer}>
            {t("app.reload")}
          </Button>
        </p>
      )}
      <p className={isOwnTurn ? "own" : undefined}>
        <strong className="truncate">{phase}</strong>
        {detail && <span className="truncate">{detail}</span>}
        <TurnCountdown />
        {vitals && <span className="vitals">{vitals}</span>}
      </p>
      {firstPrompt && (
        <p className="waiting">
          <Hourglass aria-hidden />
          <span className="truncate">
            {seats.list.length === 1
              ? t("table.waitingOn", { text: firstPrompt.text, more: prompts.length - 1 })
              : t("table.waitingFor", { seats })}
          </span>
        </p>
      )}
    </div>
  );
}
