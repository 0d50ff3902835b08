import "./adventure.css";
import { Plus } from "lucide-react";
import type { ComponentType } from "react";
import type { Choice, Hint, SceneAdventure, Trigger } from "../../../../engine/adventure/design.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { Button } from "../../../components/button.tsx";
import { openDialog } from "../../../components/dialog/dialog.tsx";
import { DraftScope } from "../../../drafts/draft-scope.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { SceneSection } from "../scene-section.tsx";
import { ChoiceEditor } from "./choice-editor.tsx";
import { type EditorScope, useSentenceContext } from "./editor-scope.ts";
import type { EntryEditorProps } from "./entry-dialog.tsx";
import { HintEditor } from "./hint-editor.tsx";
import { describeCause, describeChoice, describeHint, describeResponse, truncateText } from "./sentences.ts";
import { TriggerEditor } from "./trigger-editor.tsx";

export interface AdventureSectionsProps extends EditorScope {
  onChange(adventure: SceneAdventure): void;
}

/** The scene editor's lists of choices, triggers and hints. */
export function AdventureSections({ onChange, ...scope }: AdventureSectionsProps) {
  const t = useTranslation();
  const context = useSentenceContext(scope);
  function renderSection<Entry>(
    listName: keyof SceneAdventure,
    Editor: ComponentType<EntryEditorProps<Entry>>,
    getName: (entry: Entry) => string,
    renderNote: (entry: Entry) => string,
  ) {
    const entries = (scope.adventure[listName] ?? []) as Entry[];
    const setEntries = (nextEntries: Entry[]) => onChange({ ...scope.adventure, [listName]: nextEntries });
    function addEntry(entry: Entry) {
      setEntries([...entries, entry]);
      return true;
    }
    const addDialog = (
      <DraftScope id={listName}>
        <Editor scope={scope} onDone={addEntry} />
      </DraftScope>
    );
    return (
      <SceneSection
        title={t(`authoring.${listName}`)}
        description={entries.length === 0 ? t(`authoring.${listName}.note`) : undefined}
        entries={entries}
        isOrdered
        onChange={setEntries}
        getName={getName}
        renderNote={renderNote}
        renderEditor={(entry, onDone) => <Editor scope={scope} entry={entry} onDone={onDone} />}
      >
        {entries.length < LIMITS.sceneChoices && (
          <Button icon={Plus} onPress={() => void openDialog(addDialog)}>
            {t(`authoring.${listName}.add`)}
          </Button>
        )}
      </SceneSection>
    );
  }
  return (
    <>
      {renderSection<Choice>(
        "choices",
        ChoiceEditor,
        ({ text }) => text,
        (choice) => describeChoice(context, choice),
      )}
      {renderSection<Trigger>(
        "triggers",
        TriggerEditor,
        (trigger) => describeCause(context, trigger),
        (trigger) => describeResponse(context, trigger),
      )}
      {renderSection<Hint>(
        "hints",
        HintEditor,
        ({ text }) => truncateText(text),
        (hint) => describeHint(context, hint),
      )}
    </>
  );
}
