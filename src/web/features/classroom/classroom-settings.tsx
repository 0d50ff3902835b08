import { CHAT_MODES } from "../../../engine/commands/chat-mode.ts";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import { Button } from "../../components/button.tsx";
import { ConfirmDialog, openDialog } from "../../components/dialog/dialog.tsx";
import { SegmentedControl } from "../../components/forms/fields.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { useTableSession, useTableView, useViewFragments } from "../table/session-context.ts";

const TURN_SECONDS = [0, 30, 60, 120, 300];

/** The turn timer, the chat mode and the erasure of class lists. */
export function ClassroomSettings() {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const { game } = useTableSession();
  const { turnSeconds = 0, chat = "open" } = useTableView();
  const hasClassList = useViewFragments("classList").length > 0;
  // A script may have set any other length.
  const timerOptions = [...new Set([...TURN_SECONDS, turnSeconds])]
    .toSorted((left, right) => left - right)
    .map((value) => ({
      value,
      label:
        value % 60 ? t("settings.timer.seconds", { count: value }) : t("settings.timer.minutes", { count: value / 60 }),
    }));
  const eraseDialog = (
    <ConfirmDialog
      title={t("command.forgetClassLists")}
      text={t("settings.forgetClassLists")}
      action={t("command.forgetClassLists")}
      onConfirm={() => send({ type: "forgetClassLists" })}
    />
  );
  return (
    <>
      <div className="stack gap-small">
        <SegmentedControl
          label={t("settings.timer")}
          value={turnSeconds}
          options={timerOptions}
          onChange={(value) => send({ type: "configure", turnSeconds: value })}
        />
        {turnSeconds > 0 && <p className="text-muted">{t("settings.timer.note", { game: game.id })}</p>}
      </div>
      <SegmentedControl
        label={t("settings.chat")}
        value={chat}
        options={CHAT_MODES.map((value) => ({ value, label: t(`settings.chat.${value}`) }))}
        onChange={(value) => send({ type: "configure", chat: value })}
      />
      {hasClassList && <Button onPress={() => void openDialog(eraseDialog)}>{t("command.forgetClassLists")}</Button>}
    </>
  );
}
