import { SegmentedControl } from "../../../web/components/forms/fields.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { manifest } from "../manifest.ts";
import { DEFAULT_EDITION, type Edition } from "../rules/edition.ts";

const [{ label, choices }] = manifest.creationOptions;

interface EditionFieldProps {
  value: Edition | undefined;
  onChange(edition: Edition): void;
}

/** Selects an edition and describes it. It does not depend on a table, so the lab reuses it. */
export function EditionField({ value = DEFAULT_EDITION, onChange }: EditionFieldProps) {
  const t = useTranslation();
  const options = choices.map((choice) => ({ value: choice.value, label: t(choice.label) }));
  const note = choices.find((choice) => choice.value === value)?.note;
  return (
    <div className="stack gap-small">
      <SegmentedControl label={t(label)} value={value} options={options} onChange={onChange} />
      {note && <p className="text-muted">{t(note)}</p>}
    </div>
  );
}
