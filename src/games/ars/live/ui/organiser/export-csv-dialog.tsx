import { Download } from "lucide-react";
import { useState } from "react";
import { formatExcerpt } from "../../../../../engine/validation/issues.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { Dialog, useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { Toggle } from "../../../../../web/components/forms/fields.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { useLiveEvent } from "../event-hooks.ts";
import { useExportCsv } from "./export-csv.ts";
import { useRosterRow } from "./roster-rows.ts";

export function ExportCsvDialog() {
  const t = useTranslation();
  const [closeDialog, exportCsv, buildRow] = [useCloseDialog(), useExportCsv(), useRosterRow()];
  const cast = [...useLiveEvent().characters.values()];
  // Not stored as a draft: each export must opt in to the notes.
  const [includesNotes, setIncludesNotes] = useState(false);
  const headings = new Set(
    cast
      .map(buildRow)
      .flatMap(({ notes = [], secrets }) => [
        ...notes.map(([heading]) => formatExcerpt(heading)),
        ...(secrets ? [t("desk.task.secrets")] : []),
      ]),
  );
  function downloadCsv() {
    exportCsv(cast, includesNotes);
    closeDialog();
  }
  const footer = (
    <Button variant="primary" icon={Download} onPress={downloadCsv}>
      {t("desk.exportCsv.confirm")}
    </Button>
  );
  return (
    <Dialog title={t("desk.task.export")} footer={footer}>
      <p>{t("desk.exportCsv.text", { count: cast.length })}</p>
      {headings.size > 0 && (
        <Toggle
          label={t("desk.exportCsv.notes")}
          note={t("desk.exportCsv.notes.note", { headings: [...headings].join(" · ") })}
          value={includesNotes}
          onChange={setIncludesNotes}
        />
      )}
    </Dialog>
  );
}
