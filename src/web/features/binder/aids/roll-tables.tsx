import { Dices } from "lucide-react";
import type { RollTable } from "../../../../engine/documents/documents.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { Button, RowButton } from "../../../components/button.tsx";
import { Dialog, openDialog } from "../../../components/dialog/dialog.tsx";
import { TextField, Toggle } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { sortByName } from "../../documents/sort-by-name.ts";
import { describeRollTable } from "../../roll-tables/description.ts";
import { useViewFragments } from "../../table/session-context.ts";
import { DocumentList } from "../document-list.tsx";
import { Thumbnail } from "../thumbnail.tsx";
import { useDocumentDraft, validateName } from "../use-document-draft.tsx";
import { RowsField } from "./rows-field.tsx";

export function RollTableList() {
  const t = useTranslation();
  const renderRow = (table: RollTable) => (
    <RowButton
      before={
        <Thumbnail>
          <Dices />
        </Thumbnail>
      }
      title={table.name}
      note={t.tell(describeRollTable(table))}
      onPress={() => void openDialog(<RollTableEditor table={table} />)}
    />
  );
  return <DocumentList kind="rollTable" documents={sortByName(useViewFragments("rollTable"))} renderRow={renderRow} />;
}

export function RollTableEditor({ table, onSaved }: { table?: RollTable; onSaved?(id: string): void }) {
  const t = useTranslation();
  const { draft, updateDraft, save } = useDocumentDraft<RollTable>("rollTable", table, {
    name: "",
    rows: [{ text: "" }, { text: "" }],
  });
  const { id, name, isPublic } = draft;
  const rows = draft.rows.filter(({ text }) => text.trim());
  const footer = (
    <Button
      variant="primary"
      disabledReason={validateName(name) ?? (rows.length > 0 ? undefined : createMessage("rollTable.needRow"))}
      onPress={async () => (await save({ type: "writeRollTable", id, name, rows, isPublic })) && onSaved?.(id)}
    >
      {t("binder.save")}
    </Button>
  );
  return (
    <Dialog title={t(table ? "rollTable.edit" : "binder.rollTable.new")} footer={footer} wide>
      <TextField label={t("app.name")} value={name} onChange={(value) => updateDraft({ name: value })} />
      <RowsField rows={draft.rows} onChange={(value) => updateDraft({ rows: value })} />
      <Toggle
        label={t("rollTable.isPublic")}
        note={t("rollTable.isPublic.note")}
        value={isPublic ?? false}
        onChange={(isChecked) => updateDraft({ isPublic: isChecked || undefined })}
      />
    </Dialog>
  );
}
