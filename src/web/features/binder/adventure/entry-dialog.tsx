import type { ReactNode } from "react";
import type { SceneAdventure } from "../../../../engine/adventure/design.ts";
import { listReferences } from "../../../../engine/adventure/references.ts";
import { getAdventureFields } from "../../../../engine/adventure/schemas.ts";
import { validateInput } from "../../../../engine/validation/issues.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { DesignDialog } from "../design-dialog.tsx";
import { type EditorScope, EditorScopeContext, useSentenceContext } from "./editor-scope.ts";
import { getPendingName } from "./pending-scenes.ts";
import type { SentenceContext } from "./sentences.ts";

export interface EntryEditorProps<Entry> {
  scope: EditorScope;
  /** Undefined for a new entry. */
  entry?: Entry;
  onDone(entry: Entry): boolean;
}

interface EntryDialogProps<Entry> extends EntryEditorProps<Entry> {
  listName: keyof SceneAdventure;
  emptyEntry: Entry;
  describeEntry(context: SentenceContext, entry: Entry): string;
  children(entry: Entry, updateEntry: (changes: Partial<Entry>) => void): ReactNode;
}

/** Edits a choice, a trigger or a hint under the sentence that describes it, and validates it as the server will. */
export function EntryDialog<Entry extends object>(props: EntryDialogProps<Entry>) {
  const { scope, listName, entry, emptyEntry, describeEntry, onDone, children } = props;
  const t = useTranslation();
  const context = useSentenceContext(scope);
  function validateEntry(draft: Entry) {
    const result = validateInput<unknown>(getAdventureFields(scope.game)[listName], [draft]);
    const faults = "faults" in result ? result.faults : [];
    const isEmptyAt = (path: readonly PropertyKey[]) =>
      !String(path.reduce<unknown>((value, key) => Reflect.get(Object(value), key), [draft]) ?? "").trim();
    const isIncomplete =
      faults.some(({ path }) => isEmptyAt(path)) ||
      listReferences(draft).some(({ target }) => getPendingName(target)?.trim() === "");
    return isIncomplete ? createMessage("authoring.incomplete") : faults[0]?.message;
  }
  return (
    <EditorScopeContext value={scope}>
      <DesignDialog
        title={t(`authoring.${listName}.${entry ? "edit" : "add"}`)}
        design={entry ?? emptyEntry}
        validateDesign={validateEntry}
        onDone={onDone}
        renderSummary={(draft) => (
          <p className="adventure-sentence" tabIndex={0}>
            {describeEntry(context, draft)}
          </p>
        )}
        wide
      >
        {(draft, setDraft) => children(draft, (changes) => setDraft({ ...draft, ...changes }))}
      </DesignDialog>
    </EditorScopeContext>
  );
}
