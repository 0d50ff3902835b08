import { type ReactNode, useState } from "react";
import { createMessage } from "../../../../../i18n/message.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { Dialog, useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { isInPlay } from "../../rules/clock.ts";
import { backDatedTime, useFormatClockTime, useTimeZone } from "../clock/clock.ts";
import { useLiveEvent } from "../event-hooks.ts";
import { formatWallTime, parseWallTime } from "./wall-time.ts";

/** An input for a time in the event's time zone. `at` is NaN while the typed time is incomplete or in the future. */
function BackDateInput({ at, onChange, children }: { at: number; onChange(at: number): void; children?: ReactNode }) {
  const t = useTranslation();
  const { client } = useTableSession();
  const zone = useTimeZone();
  const { clock } = useLiveEvent();
  const isInvalid = Number.isNaN(at);
  const [inputValue, setInputValue] = useState(() => (isInvalid ? "" : formatWallTime(at, zone)));
  function handleInput(localTime: string) {
    const instant = parseWallTime(localTime, zone);
    setInputValue(localTime);
    // Uses the end of the minute, so that it sorts after a Time in or a recovery in the same minute.
    onChange(instant > 0 && instant <= client.now() ? Math.min(instant + 59_000, client.now()) : Number.NaN);
  }
  return (
    <div className="stack gap-small" data-field-scope>
      <div className={children ? "row desk-back-date" : "row"}>
        {children}
        <input
          className="input"
          type="datetime-local"
          aria-label={t("desk.fromPaper.when")}
          aria-invalid={isInvalid || undefined}
          value={inputValue}
          onChange={(event) => handleInput(event.target.value)}
        />
      </div>
      {isInvalid && (
        <p className="text-error" role="alert">
          {t("desk.fromPaper.past")}
        </p>
      )}
      {!(isInvalid || isInPlay(clock.periods, at)) && <p className="text-muted">{t("desk.fromPaper.notInPlay")}</p>}
    </div>
  );
}

export function BackDateDialog() {
  const t = useTranslation();
  const [closeDialog, formatTime] = [useCloseDialog(), useFormatClockTime()];
  const { client } = useTableSession();
  const [at, setAt] = useState(backDatedTime.get() ?? client.now());
  function applyBackDate(timestamp: number | null) {
    backDatedTime.set(timestamp);
    closeDialog();
  }
  const footer = (
    <div className="auto-grid">
      <Button
        variant="primary"
        disabledReason={at ? undefined : createMessage("desk.fromPaper.past")}
        onPress={() => applyBackDate(at)}
      >
        {t("desk.fromPaper.use", { time: at ? formatTime(at) : "…" })}
      </Button>
      <Button onPress={() => applyBackDate(null)}>{t("desk.fromPaper.now")}</Button>
    </div>
  );
  return (
    <Dialog title={t("desk.fromPaper")} aside={<RuleLink heading="Late entries" />} footer={footer}>
      <p>{t("desk.fromPaper.text")}</p>
      <BackDateInput at={at} onChange={setAt} />
    </Dialog>
  );
}

/** Shown inside a record, so that each ledger line can be given its own time without closing the dialog. */
export function BackDateBar({ at }: { at: number }) {
  const t = useTranslation();
  return (
    <BackDateInput at={at} onChange={(timestamp) => backDatedTime.set(timestamp)}>
      <strong className="text-error">{t("desk.fromPaper")}</strong>
    </BackDateInput>
  );
}
