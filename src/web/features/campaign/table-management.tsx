import { ArchiveRestore, Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { archiveTable, deleteTable, fetchCampaign } from "../../../client/api/campaigns.ts";
import { reloadFromServer } from "../../../client/connection/reload.ts";
import { removeTableData } from "../../../client/persistence/saved-seats.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button } from "../../components/button.tsx";
import { ConfirmDialog, Dialog, openDialog, useCloseDialog } from "../../components/dialog/dialog.tsx";
import { Toggle } from "../../components/forms/fields.tsx";
import { showToast } from "../../components/toasts.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { navigateTo } from "../../platform/navigation.ts";
import { saveFile } from "../../platform/save-file.ts";

/** A table and its Magister's key. It does not require an open connection. */
export interface ManagedTable {
  table: string;
  seatKey: string;
  name: string;
  isLive: boolean;
}

/** Returns the local date as YYYY-MM-DD, so that file names sort by date. */
function formatToday(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function ExportDialog({ seatKey, name, isLive }: ManagedTable) {
  const t = useTranslation();
  const closeDialog = useCloseDialog();
  const [withPersonal, setWithPersonal] = useState(true);
  // Not stored as a draft: each export must opt in again.
  const [withPrivate, setWithPrivate] = useState(false);
  async function downloadCampaign() {
    const options = { withPrivate: withPrivate && withPersonal, withoutPersonal: !withPersonal };
    if (saveFile(`${name} ${formatToday()}.magister.json`, await fetchCampaign(seatKey, options))) closeDialog();
  }
  const footer = (
    <Button variant="primary" icon={Download} onPress={downloadCampaign}>
      {t("campaign.export.confirm")}
    </Button>
  );
  return (
    <Dialog title={t("campaign.export")} footer={footer}>
      <p>{t("campaign.export.text")}</p>
      <p>{t("campaign.export.secrets", { isLive })}</p>
      {isLive && (
        <Toggle
          label={t("campaign.export.personal")}
          note={t("campaign.export.personal.note")}
          value={withPersonal}
          onChange={setWithPersonal}
        />
      )}
      {withPersonal && (
        <Toggle
          label={t("campaign.export.private", { isLive })}
          note={t("campaign.export.private.note", { isLive })}
          value={withPrivate}
          onChange={setWithPrivate}
        />
      )}
    </Dialog>
  );
}

export function ArchiveDialog({ seatKey, name }: ManagedTable) {
  const t = useTranslation();
  return (
    <ConfirmDialog
      title={t("campaign.archive")}
      text={t("campaign.archive.text", { name })}
      action={t("campaign.archive.confirm")}
      onConfirm={async () => showToast((await archiveTable(seatKey, true))?.refused ?? null)}
    />
  );
}

/** The owner of a table with no Magister cannot export it, since its secrets would be in the file. */
export function DeleteDialog({ canExport = true, ...managedTable }: ManagedTable & { canExport?: boolean }) {
  const t = useTranslation();
  const [isConfirmed, setConfirmed] = useState(false);
  async function handleDelete() {
    const refusal = await deleteTable(managedTable.seatKey);
    if (refusal) return showToast(refusal.refused);
    removeTableData(managedTable.table);
    navigateTo("/");
  }
  const footer = (
    <Button
      variant="danger"
      icon={Trash2}
      disabledReason={isConfirmed ? undefined : createMessage("campaign.delete.tickFirst")}
      onPress={handleDelete}
    >
      {t("campaign.delete.confirm")}
    </Button>
  );
  return (
    <Dialog title={t("campaign.delete.title", { name: managedTable.name })} footer={footer}>
      <p>{t("campaign.delete.text")}</p>
      {canExport && (
        <Button icon={Download} onPress={() => void openDialog(<ExportDialog {...managedTable} />)}>
          {t("campaign.delete.export")}
        </Button>
      )}
      <Toggle label={t("campaign.delete.sure")} value={isConfirmed} onChange={setConfirmed} />
    </Dialog>
  );
}

/** The Magister's restore, export and delete actions for an archived table. */
export function ArchivedTools(managedTable: ManagedTable) {
  const t = useTranslation();
  async function restoreTable() {
    const refusal = await archiveTable(managedTable.seatKey, false);
    return refusal ? showToast(refusal.refused) : reloadFromServer();
  }
  return (
    <>
      <Button variant="primary" icon={ArchiveRestore} onPress={restoreTable}>
        {t("campaign.restore")}
      </Button>
      <div className="auto-grid">
        <Button icon={Download} onPress={() => void openDialog(<ExportDialog {...managedTable} />)}>
          {t("campaign.export")}
        </Button>
        <Button variant="danger" icon={Trash2} onPress={() => void openDialog(<DeleteDialog {...managedTable} />)}>
          {t("campaign.delete")}
        </Button>
      </div>
    </>
  );
}
