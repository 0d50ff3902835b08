import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../../web/components/button.tsx";
import { Stepper, TextInput } from "../../../web/components/forms/fields.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { ARC_LIMITS, type Term } from "../rules/options.ts";

interface RowEditorProps<Row> {
  /** The noun for one row, such as "Aim". */
  label: string;
  rows: Row[];
  blankRow: Row;
  maxRowCount?: number;
  onChange(rows: Row[]): void;
  /** Renders the controls next to a row's name. */
  renderBeside(row: Row, changeRow: (row: Row) => void, name: string): ReactNode;
  renderBelow?(row: Row, changeRow: (row: Row) => void, name: string): ReactNode;
}

/** Edits a list of named rows: rename, add and remove. */
export function RowEditor<Row extends { name: string }>(props: RowEditorProps<Row>) {
  const { label, rows, blankRow, maxRowCount = ARC_LIMITS.rows, onChange, renderBeside, renderBelow } = props;
  const t = useTranslation();
  const [initialRows] = useState(rows);
  return (
    <div className="stack gap-small">
      {rows.map((row, index) => {
        const changeRow = (nextRow: Row) => onChange(rows.with(index, nextRow));
        const numberedLabel = `${label} ${index + 1}`;
        const name = row.name || numberedLabel;
        return (
          <div key={index} className="arc-row">
            <TextInput
              aria-label={t("arc.ui.nameOf", { row: numberedLabel })}
              placeholder={label}
              value={row.name}
              autoFocus={rows !== initialRows && row.name === ""}
              onChange={(text) => changeRow({ ...row, name: text })}
            />
            {renderBeside(row, changeRow, name)}
            <Button
              variant="quiet"
              icon={X}
              label={t("app.removeNamed", { name })}
              onPress={() => onChange(rows.toSpliced(index, 1))}
            />
            {renderBelow && <div className="arc-row-details">{renderBelow(row, changeRow, name)}</div>}
          </div>
        );
      })}
      {rows.length < maxRowCount && (
        <Button icon={Plus} onPress={() => onChange([...rows, blankRow])}>
          {t("arc.ui.addRow", { label })}
        </Button>
      )}
    </div>
  );
}

export function ValueField(props: { label: string; note?: string; value: number; onChange(value: number): void }) {
  return <Stepper isBonus min={-ARC_LIMITS.value} max={ARC_LIMITS.value} {...props} />;
}

/** A `RowEditor` for rows with a numeric value. */
export function TermRowEditor<Row extends Term>(props: Omit<RowEditorProps<Row>, "renderBeside">) {
  return (
    <RowEditor
      {...props}
      renderBeside={(row, changeRow, name) => (
        <ValueField label={name} value={row.value} onChange={(value) => changeRow({ ...row, value })} />
      )}
    />
  );
}

/** Drops the rows whose name is blank, so that they are not sent. */
export const filterNamedRows = <Row extends { name: string }>(rows: Row[]) => rows.filter(({ name }) => name.trim());
