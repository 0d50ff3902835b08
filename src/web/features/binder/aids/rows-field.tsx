import "./rows-field.css";
import { ClipboardPaste, Plus, X } from "lucide-react";
import { useState } from "react";
import type { RollTable } from "../../../../engine/documents/documents.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { assignFaces } from "../../../../engine/roll-tables/rows.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { Button } from "../../../components/button.tsx";
import { Stepper, TextArea, Toggle } from "../../../components/forms/fields.tsx";
import { Section } from "../../../components/layout.tsx";
import { showToast } from "../../../components/toasts.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { PagedList } from "../../documents/paged-list.tsx";
import { describeRollTable } from "../../roll-tables/description.ts";
import { openRowPasteDialog } from "../paste/open-paste-dialog.tsx";

type Rows = RollTable["rows"];

const PAGE_SIZE = 50;

/** Edits a roll table's rows, each beside the faces that select it. A blank row has none, since it is not saved. */
export function RowsField({ rows, onChange }: { rows: Rows; onChange(rows: Rows): void }) {
  const t = useTranslation();
  const [isWeightToggled, setWeightToggled] = useState(false);
  const [addedIndex, setAddedIndex] = useState<number>();
  const hasWeights = rows.some(({ weight = 1 }) => weight > 1);
  const countedRows = rows.map((row) => (row.text.trim() ? row : { ...row, weight: 0 }));
  const filledRows = rows.filter(({ text }) => text.trim());
  function addRow() {
    setAddedIndex(rows.length);
    onChange([...rows, { text: "" }]);
  }
  function renderRow({ firstFace, lastFace, index }: { firstFace: number; lastFace: number; index: number }) {
    const row = rows[index] as Rows[number];
    const label = t("rollTable.row", { number: index + 1 });
    return (
      <div key={index} className="table-row">
        <b>{firstFace < lastFace ? `${firstFace}–${lastFace}` : firstFace === lastFace ? firstFace : "·"}</b>
        <TextArea
          label={label}
          value={row.text}
          maxLength={LIMITS.chatLength}
          autoFocus={index === addedIndex}
          onChange={(text) => onChange(rows.with(index, { ...row, text }))}
        />
        <Button
          variant="quiet"
          icon={X}
          label={t("app.removeNamed", { name: label })}
          onPress={() => onChange(rows.toSpliced(index, 1))}
        />
        {(hasWeights || isWeightToggled) && (
          <Stepper
            label={t("rollTable.weight", { number: index + 1 })}
            min={1}
            max={LIMITS.rollTableWeight}
            value={row.weight ?? 1}
            onChange={(weight) => {
              setWeightToggled(true);
              onChange(rows.with(index, { ...row, weight: weight > 1 ? weight : undefined }));
            }}
          />
        )}
      </div>
    );
  }
  const summary = filledRows.length > 0 && (
    <span className="text-muted">{t.tell(describeRollTable({ rows: filledRows }))}</span>
  );
  const limit = LIMITS.rollTableRows;
  function openPasteDialog() {
    // The dialog stays open while lines need correcting, so it may add rows several times.
    let allRows = filledRows;
    return openRowPasteDialog((pastedRows) => {
      if (allRows.length + pastedRows.length > limit) {
        showToast(createMessage("rollTable.full", { limit }));
        return false;
      }
      allRows = [...allRows, ...pastedRows];
      onChange(allRows);
      return true;
    });
  }
  return (
    <Section title={t("rollTable.rows")} aside={summary}>
      <p className="text-muted">{t("rollTable.rows.note")}</p>
      <PagedList
        items={assignFaces(countedRows).map((row, index) => ({ ...row, index }))}
        pageSize={PAGE_SIZE}
        minVisibleCount={(addedIndex ?? 0) + 1}
      >
        {renderRow}
      </PagedList>
      <div className="auto-grid">
        <Button
          icon={Plus}
          disabledReason={rows.length < limit ? undefined : createMessage("rollTable.full", { limit })}
          onPress={addRow}
        >
          {t("rollTable.addRow")}
        </Button>
        <Button icon={ClipboardPaste} onPress={openPasteDialog}>
          {t("binder.paste")}
        </Button>
      </div>
      {!hasWeights && <Toggle label={t("rollTable.weighted")} value={isWeightToggled} onChange={setWeightToggled} />}
    </Section>
  );
}
