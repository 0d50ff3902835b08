import { Trash2, Undo2 } from "lucide-react";
import { Button, Row } from "../../../../../../web/components/button.tsx";
import { ConfirmDialog, openDialog } from "../../../../../../web/components/dialog/dialog.tsx";
import { Section } from "../../../../../../web/components/layout.tsx";
import { SearchableList } from "../../../../../../web/features/documents/searchable-list.tsx";
import { useSendCommand } from "../../../../../../web/features/table/commands/command-hooks.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { type SignUpRow, useSignUps } from "./use-sign-ups.ts";

const PAGE_SIZE = 20;

/** Every sign-up with its status, including those that are not in the approval queue. */
export function SignUpList() {
  const t = useTranslation();
  const sendCommand = useSendCommand();
  const rows = useSignUps().map((row) => ({
    ...row,
    id: row.signUp.id,
    name: `${row.signUp.character.name} · ${row.signUp.player}`,
  }));
  if (rows.length === 0) return null;
  function renderRow({ signUp: { id, version, approval, returned }, status, name }: SignUpRow & { name: string }) {
    const deleteConfirmation = (
      <ConfirmDialog
        title={name}
        text={t("desk.signUp.delete.text", { hasCharacter: approval !== undefined && status !== "removed" })}
        action={t("desk.signUp.delete.confirm")}
        onConfirm={() => sendCommand({ type: "deleteSignUp", id })}
      />
    );
    return (
      <div key={id} className="list-option">
        <Row title={name} note={t("desk.signUp.status", { status, note: returned?.note ?? "" })} />
        {status === "returned" && (
          <Button
            variant="quiet"
            icon={Undo2}
            label={t("desk.signUp.requeue", { name })}
            onPress={() => sendCommand({ type: "returnSignUp", id, version, note: null })}
          />
        )}
        <Button
          variant="quiet"
          icon={Trash2}
          label={t("app.removeNamed", { name })}
          onPress={() => void openDialog(deleteConfirmation)}
        />
      </div>
    );
  }
  return (
    <Section title={t("desk.signUp.count", { count: rows.length })}>
      <SearchableList label={t("desk.signUp.find")} items={rows} pageSize={PAGE_SIZE} className="stack gap-small">
        {renderRow}
      </SearchableList>
    </Section>
  );
}
