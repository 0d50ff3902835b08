import "./countdown.css";
import { Pause, Timer } from "lucide-react";
import { isPlayedBy } from "../../../engine/characters/players.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useTableSession, useViewFragment, useViewFragments } from "../table/session-context.ts";
import { useNow } from "../table/use-now.ts";

const URGENT_SECONDS = 10;

const formatSeconds = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** The time left to this seat's hero, if it has a deadline of its own, or else to the earliest deadline. */
export function Countdown() {
  const t = useTranslation();
  const { seat } = useTableSession();
  const timer = useViewFragment("turnTimer");
  const ownIds = useViewFragments("token").flatMap((token) => (isPlayedBy(token, seat) ? token.id : []));
  const ownTimer = useViewFragments("deadline").find(({ who }) => ownIds.includes(who));
  const now = useNow(250);
  if (!timer) return null;
  const { deadline } = ownTimer ?? timer;
  const seconds = Math.max(0, Math.ceil((deadline - (timer.pausedAt ?? now)) / 1000));
  const Icon = timer.pausedAt === undefined ? Timer : Pause;
  return (
    <span className="countdown" role="timer" aria-label={t("table.timeLeft")} data-urgent={seconds <= URGENT_SECONDS}>
      <Icon aria-hidden />
      {formatSeconds(seconds)}
    </span>
  );
}
