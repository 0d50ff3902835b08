import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../web/components/button.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";

interface ListEditorProps<Entry> {
  entries: readonly Entry[];
  onChange(entries: Entry[]): void;
  /** Added to each card. */
  className?: string;
  /** Returns the heading and accessible name of an entry's card. */
  getTitle(entry: Entry): string;
  renderFields(entry: Entry, onChange: (entry: Entry) => void): ReactNode;
  /** The label and initial value for each add button. */
  newEntries: [label: string, entry: Entry][];
}

/** A card for each entry, and buttons to add more. */
export function ListEditor<Entry>({
  entries,
  onChange,
  className = "",
  getTitle,
  renderFields,
  newEntries,
}: ListEditorProps<Entry>) {
  const t = useTranslation();
  return (
    <>
      {entries.map((entry, index) => (
        <fieldset key={index} className={`card stack tri-entry ${className}`} aria-label={getTitle(entry)}>
          <div className="row">
            <h3 className="grow">{getTitle(entry)}</h3>
            <Button
              variant="quiet"
              icon={Trash2}
              label={t("app.removeNamed", { name: getTitle(entry) })}
              onPress={() => onChange(entries.toSpliced(index, 1))}
            />
          </div>
          {renderFields(entry, (updatedEntry) => onChange(entries.with(index, updatedEntry)))}
        </fieldset>
      ))}
      <div className="tri-buttons">
        {newEntries.map(([label, entry]) => (
          <Button key={label} onPress={() => onChange([...entries, entry])}>
            + {label}
          </Button>
        ))}
      </div>
    </>
  );
}
