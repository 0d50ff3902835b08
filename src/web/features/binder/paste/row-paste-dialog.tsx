import type { RollTable } from "../../../../engine/documents/documents.ts";
import { readRollRows } from "../../../../formats/list/read-roll-rows.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { PasteDialog } from "./paste-dialog.tsx";

export function RowPasteDialog({ onAdd }: { onAdd(rows: RollTable["rows"]): boolean }) {
  const t = useTranslation();
  return (
    <PasteDialog
      kind="row"
      example={t("list.rollExample")}
      readLines={readRollRows}
      buildRow={({ text, weight = 1 }) => ({
        title: text,
        after: <span className="binder-price">{t("list.weight", { weight })}</span>,
      })}
      onAdd={onAdd}
    />
  );
}
