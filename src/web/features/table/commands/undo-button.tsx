import { Undo2 } from "lucide-react";
import { useRef } from "react";
import type { TableCommand } from "../../../../engine/commands/table-commands.ts";
import type { UndoView } from "../../../../engine/views/view-schema.ts";
import type { MessageKey } from "../../../../i18n/keys.ts";
import { createMessage, joinWithDots, type Param } from "../../../../i18n/message.ts";
import { Button } from "../../../components/button.tsx";
import { ConfirmDialog, openDialog } from "../../../components/dialog/dialog.tsx";
import { showToast } from "../../../components/toasts.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useCanManage, useTableSession, useViewFragment } from "../session-context.ts";
import { useSendCommand } from "./command-hooks.tsx";

function describeEntry({ commandType, text }: UndoView): Param {
  const details = [commandType && createMessage(`command.${commandType}` as MessageKey), text].flatMap(
    (detail) => detail || [],
  );
  return details.length > 0 ? joinWithDots(details) : createMessage("undo.unnamed");
}

/**
 * Describes the entry to undo on the button, if the caption is visible and the entry is this seat's, and otherwise in a
 * confirmation dialog.
 */
export function UndoButton() {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const { seat } = useTableSession();
  const canManage = useCanManage();
  const undo = useViewFragment(`undo/${seat}`);
  const captionRef = useRef<HTMLSpanElement>(null);
  if (!undo && !canManage) return null;
  const description = undo ? describeEntry(undo) : "";

  async function sendUndo() {
    if (await send({ type: "undo", entry: undo?.entry }))
      showToast(createMessage("table.undid", { what: description }));
  }
  function requestUndo() {
    const isOwn = undo?.seat === seat;
    const isNamedOnButton = captionRef.current?.offsetParent;
    if (isOwn && isNamedOnButton) return sendUndo();
    const title = t(isOwn ? "undo.own" : "undo.other", { who: { seat: undo?.seat ?? seat } });
    return void openDialog(
      <ConfirmDialog title={title} text={t.tell(description)} action={t("undo.confirm")} onConfirm={sendUndo} />,
    );
  }
  return (
    <Button
      variant="quiet"
      icon={Undo2}
      label={undo ? t("table.undoWhat", { what: description }) : t("table.undo")}
      disabledReason={undo ? undefined : createMessage("refusal.nothingToUndo")}
      onPress={requestUndo}
    >
      <span ref={captionRef} className="wide-only undo-target">
        {t("table.undo")}
        {undo && <small className="truncate text-muted">{t.tell(description)}</small>}
      </span>
    </Button>
  );
}
