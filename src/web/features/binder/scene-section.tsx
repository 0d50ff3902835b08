import { ArrowUp, X } from "lucide-react";
import type { ReactNode } from "react";
import { hashJson } from "../../../util/hash-json.ts";
import { Button, RowButton } from "../../components/button.tsx";
import { openDialog } from "../../components/dialog/dialog.tsx";
import { Section } from "../../components/layout.tsx";
import { DraftScope } from "../../drafts/draft-scope.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";

interface SceneSectionProps<Entry> {
  title: string;
  description?: string;
  entries: readonly Entry[];
  /** Adds a button that moves an entry up. */
  isOrdered?: boolean;
  onChange(entries: Entry[]): void;
  getName(entry: Entry): string;
  renderNote?(entry: Entry): ReactNode;
  /** Returns the dialog that edits `entry`. */
  renderEditor(entry: Entry, onDone: (entry: Entry) => boolean): ReactNode;
  /** Controls that add an entry. */
  children: ReactNode;
}

/** Swaps the element at `index` with the one before it. */
export const moveUp = <Element,>(list: readonly Element[], index: number) =>
  list.toSpliced(index - 1, 2, list[index] as Element, list[index - 1] as Element);

/** An editable list in the scene editor. */
export function SceneSection<Entry>({
  title,
  description,
  entries,
  isOrdered,
  onChange,
  children,
  ...entryProps
}: SceneSectionProps<Entry>) {
  const t = useTranslation();
  // An entry has no id, so its editor's draft is keyed by a hash of the entry.
  const createReplaceHandler = (index: number) => (entry: Entry) => {
    onChange(entries.with(index, entry));
    return true;
  };
  return (
    <Section title={title}>
      {description && <p className="text-muted">{description}</p>}
      {entries.map((entry, index) => (
        <div key={index} className="binder-row">
          <RowButton
            title={entryProps.getName(entry)}
            note={entryProps.renderNote?.(entry)}
            onPress={() =>
              void openDialog(
                <DraftScope id={hashJson(entry)}>
                  {entryProps.renderEditor(entry, createReplaceHandler(index))}
                </DraftScope>,
              )
            }
          />
          {isOrdered && index > 0 && (
            <Button
              variant="quiet"
              icon={ArrowUp}
              label={t("binder.scene.up", { name: entryProps.getName(entry) })}
              onPress={() => onChange(moveUp(entries, index))}
            />
          )}
          <Button
            variant="quiet"
            icon={X}
            label={t("app.removeNamed", { name: entryProps.getName(entry) })}
            onPress={() => onChange(entries.toSpliced(index, 1))}
          />
        </div>
      ))}
      {children}
    </Section>
  );
}
