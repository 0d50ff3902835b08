import { History, Play, Square } from "lucide-react";
import { useEffect } from "react";
import { Button } from "../../../../../web/components/button.tsx";
import { ConfirmDialog, openDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { useSendCommand } from "../../../../../web/features/table/commands/command-hooks.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { useObservable } from "../../../../../web/platform/use-observable.ts";
import { isRunning } from "../../rules/clock.ts";
import { isOnTheField } from "../../rules/state.ts";
import { backDatedTime, DEVICE_TIME_ZONE, useFormatClockTime } from "../clock/clock.ts";
import { useLiveEvent } from "../event-hooks.ts";
import { BackDateDialog } from "./back-dating.tsx";

export function TimeControls() {
  const t = useTranslation();
  const sendCommand = useSendCommand();
  const [backDatedAt, formatTime] = [useObservable(backDatedTime), useFormatClockTime()];
  const { clock, characters } = useLiveEvent();
  const isClockRunning = isRunning(clock);
  const hasStarted = clock.periods.length > 0;
  const isReadyToStart = !hasStarted && [...characters.values()].some(({ condition }) => isOnTheField(condition));
  useEffect(() => () => backDatedTime.set(null), []);
  const timeOutConfirmation = (
    <ConfirmDialog
      title={t("desk.timeOut")}
      text={t("desk.timeOut.text")}
      action={t("desk.timeOut.confirm")}
      onConfirm={() => sendCommand({ type: "timeOut" })}
    />
  );
  return (
    <div className="auto-grid">
      <Button
        variant={isReadyToStart ? "primary" : undefined}
        icon={isClockRunning ? Square : Play}
        onPress={() =>
          isClockRunning
            ? void openDialog(timeOutConfirmation)
            : sendCommand({ type: "timeIn", timeZone: DEVICE_TIME_ZONE })
        }
      >
        {t(isClockRunning ? "desk.timeOut" : "desk.timeIn")}
      </Button>
      {(hasStarted || backDatedAt !== null) && (
        <Button icon={History} pressed={backDatedAt !== null} onPress={() => void openDialog(<BackDateDialog />)}>
          {backDatedAt === null
            ? t("desk.fromPaper")
            : t("desk.backDated", { time: Number.isNaN(backDatedAt) ? "…" : formatTime(backDatedAt) })}
        </Button>
      )}
    </div>
  );
}
