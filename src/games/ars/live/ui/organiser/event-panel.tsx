import {
  ArrowRight,
  BadgeCheck,
  DoorOpen,
  Download,
  Eraser,
  FileSpreadsheet,
  FileText,
  Flag,
  Gift,
  Layers,
  ListChecks,
  LogIn,
  type LucideIcon,
  NotebookPen,
  Printer,
  QrCode,
  Star,
  UserPlus,
} from "lucide-react";
import type { ReactNode } from "react";
import type { MessageKey } from "../../../../../i18n/keys.ts";
import { createMessage } from "../../../../../i18n/message.ts";
import { RowButton } from "../../../../../web/components/button.tsx";
import { ConfirmDialog, openDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { Section } from "../../../../../web/components/layout.tsx";
import { useOpenPrintDialog } from "../../../../../web/features/print/print-button.tsx";
import { useSendCommand } from "../../../../../web/features/table/commands/command-hooks.tsx";
import { openPeopleDialog } from "../../../../../web/features/table/layout/header.tsx";
import { showPanel } from "../../../../../web/features/table/layout/shell.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { isRunning } from "../../rules/clock.ts";
import { isCheckedIn } from "../../rules/state.ts";
import { useDeskAdapter } from "../adapter.ts";
import { useLiveEvent } from "../event-hooks.ts";
import { AddressDialog } from "../print/address-dialog.tsx";
import { CardSelection } from "../print/card-selection.tsx";
import { usePrintLedgers, usePrintPlacements } from "../print/lists.tsx";
import { useViewFragment } from "../view-hooks.ts";
import { AwardDialog, HandOutDialog } from "./bulk-dialogs.tsx";
import { EraseDialog } from "./erase-dialog.tsx";
import { ExportCsvDialog } from "./export-csv-dialog.tsx";
import { ImportDialog } from "./import/import-dialog.tsx";
import { NextEventDialog } from "./next-event-dialog.tsx";
import { SecretsDialog } from "./secrets/secrets-dialog.tsx";
import { SelectionDialog } from "./selection-dialog.tsx";
import { ApproveDialog } from "./sign-up/approve-dialog.tsx";
import { SignUpLinkDialog, useLinkStatus } from "./sign-up/link-dialog.tsx";
import { useApprovalQueue } from "./sign-up/use-sign-ups.ts";

type Task = MessageKey extends infer Key ? (Key extends `desk.task.${infer Name}.note` ? Name : never) : never;

/** The organiser's tasks, in chronological order. After Time out, the closing ones come first. */
export function EventPanel() {
  const t = useTranslation();
  const sendCommand = useSendCommand();
  const { hasExperience } = useDeskAdapter();
  const [printPlacements, printLedgers] = [usePrintPlacements(), usePrintLedgers()];
  const printForms = useOpenPrintDialog();
  const { characters, cards, clock } = useLiveEvent();
  const cast = [...characters.values()];
  const [firstId, ...otherIds] = cast.filter(({ condition }) => isCheckedIn(condition)).map(({ id }) => id);
  const queue = useApprovalQueue();
  const counts = {
    link: useLinkStatus(),
    signUps: useViewFragment("signUpLink")?.count ?? 0,
    characters: cast.length,
    waiting: queue.signUps.length + queue.characters.length,
    cards: cards.size,
    expected: cast.filter(({ condition }) => condition.presence === "expected").length,
    here: firstId ? otherIds.length + 1 : 0,
  };

  const renderTask = (name: Task, Icon: LucideIcon, action: ReactNode | (() => unknown), isReady = true) => (
    <RowButton
      before={<Icon aria-hidden />}
      title={t(`desk.task.${name}`)}
      note={t(`desk.task.${name}.note`, counts)}
      disabledReason={isReady ? undefined : createMessage("desk.task.idle")}
      onPress={typeof action === "function" ? action : () => void openDialog(action)}
    />
  );
  const checkOutConfirmation = (
    <ConfirmDialog
      title={t("desk.task.checkOut")}
      text={t("desk.checkOut.text", counts)}
      action={t("desk.checkOut.confirm")}
      onConfirm={() => sendCommand({ type: "checkOut", who: firstId, also: otherIds })}
    />
  );
  const packsDialog = (
    <SelectionDialog
      title={t("desk.task.packs")}
      draftId="packs"
      formatActionLabel={(count) => t("desk.packs.confirm", { count })}
      onDone={(ids) => void openDialog(<AddressDialog ids={ids} />)}
    >
      {queue.signUps.length > 0 && (
        <p className="text-error">{t("desk.signUp.unprinted", { count: queue.signUps.length })}</p>
      )}
    </SelectionDialog>
  );
  const hasCast = cast.length > 0;
  const isOver = clock.periods.length > 0 && !isRunning(clock);
  const afterSection = (
    <Section title={t("desk.after")}>
      <div className="desk-list">
        {renderTask("checkOut", DoorOpen, checkOutConfirmation, firstId !== undefined)}
        {hasExperience && renderTask("award", Star, <AwardDialog />, hasCast)}
        {renderTask("next", ArrowRight, <NextEventDialog />, hasCast)}
        {renderTask("export", Download, <ExportCsvDialog />, hasCast)}
        {renderTask("erase", Eraser, <EraseDialog />)}
      </div>
    </Section>
  );
  return (
    <div className="stack gap-large">
      {isOver && afterSection}
      <Section title={t("desk.before")}>
        <div className="desk-list">
          {renderTask("import", FileSpreadsheet, <ImportDialog />)}
          {renderTask("signUp", QrCode, <SignUpLinkDialog />)}
          {renderTask("approve", BadgeCheck, <ApproveDialog />, hasCast || counts.waiting > 0)}
          {renderTask("secrets", Flag, <SecretsDialog />)}
          {renderTask("give", Gift, <HandOutDialog />, hasCast)}
          {renderTask("crew", UserPlus, openPeopleDialog)}
          {renderTask("gate", LogIn, () => showPanel("field"), hasCast)}
        </div>
      </Section>
      <Section title={t("desk.paper")}>
        <div className="desk-list">
          {renderTask("packs", Printer, packsDialog, hasCast)}
          {renderTask("cards", Layers, <CardSelection />, cards.size > 0)}
          {renderTask("placements", ListChecks, printPlacements, cards.size > 0)}
          {renderTask("ledgers", NotebookPen, printLedgers)}
          {renderTask("forms", FileText, printForms)}
        </div>
      </Section>
      {!isOver && afterSection}
    </div>
  );
}
