import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { LIMITS } from "../../../engine/limits.ts";
import { Button } from "../../components/button.tsx";
import { openDialog } from "../../components/dialog/dialog.tsx";
import { Select } from "../../components/forms/fields.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { resolveLinks } from "../documents/resolve-links.ts";
import { sortByName } from "../documents/sort-by-name.ts";
import { SceneSection } from "./scene-section.tsx";

interface LinkedDocumentsProps<BinderDocument> {
  kind: "handout" | "rollTable";
  /** All the documents of this kind. */
  documents: readonly BinderDocument[];
  linkedIds: readonly string[];
  onChange(ids: string[]): void;
  /** Returns the dialog that edits `binderDocument`, or that creates one and passes its id to `onSaved`. */
  renderEditor(binderDocument: BinderDocument | undefined, onSaved?: (id: string) => void): ReactNode;
}

/** The section of the scene editor that links handouts, or roll tables, to the scene. */
export function LinkedDocuments<BinderDocument extends { id: string; name: string }>({
  kind,
  documents,
  linkedIds,
  onChange,
  renderEditor,
}: LinkedDocumentsProps<BinderDocument>) {
  const t = useTranslation();
  const linkedDocuments = resolveLinks(documents, linkedIds);
  const ids = linkedDocuments.map(({ id }) => id);
  const options = sortByName(documents.filter(({ id }) => !ids.includes(id))).map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  const addLink = (id: string) => onChange([...ids, id]);
  return (
    <SceneSection
      title={t(`binder.scene.${kind}s`)}
      description={t(`binder.scene.${kind}s.note`)}
      entries={linkedDocuments}
      onChange={(remainingDocuments) => onChange(remainingDocuments.map(({ id }) => id))}
      getName={({ name }) => name}
      renderEditor={(binderDocument) => renderEditor(binderDocument)}
    >
      {ids.length < LIMITS.sceneClues && (
        <div className="auto-grid binder-add">
          <Button icon={Plus} onPress={() => void openDialog(renderEditor(undefined, addLink))}>
            {t(`binder.${kind}.new`)}
          </Button>
          {options.length > 0 && (
            <Select
              label={t(`binder.scene.${kind}s.pick`)}
              value=""
              options={[{ value: "", label: "…" }, ...options]}
              onChange={addLink}
            />
          )}
        </div>
      )}
    </SceneSection>
  );
}
