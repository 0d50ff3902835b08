import "./scene-notes.css";
import { EyeOff, Pencil } from "lucide-react";
import { useState } from "react";
import { Button } from "../../components/button.tsx";
import { TextArea } from "../../components/forms/fields.tsx";
import { DraftGroup } from "../../drafts/draft-group.ts";
import { DraftNotice } from "../../drafts/draft-notice.tsx";
import { useEditDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { scrollIntoViewOnMount } from "../../platform/scroll-into-view.ts";
import { CounterControls } from "../counters/counter-controls.tsx";
import { CurrentSceneHandouts } from "../documents/current-scene-handouts.tsx";
import { Prose } from "../documents/prose.tsx";
import { renderTableReference, SceneRollTables } from "../roll-tables/scene-roll-tables.tsx";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { useViewFragment } from "../table/session-context.ts";

/** The Magister's notes on the scene, with the roll tables, counters and handouts below. `draftId` is the scene's. */
export function SceneNotes({ draftId }: { draftId: string }) {
  return (
    <div className="scene-notes stack">
      <NotesCard draftId={`${draftId}/notes`} />
      <SceneRollTables />
      <CounterControls />
      <CurrentSceneHandouts />
    </div>
  );
}

function NotesCard({ draftId }: { draftId: string }) {
  const t = useTranslation();
  const send = useSendCommand();
  const savedNotes = useViewFragment("notes") ?? "";
  const [draftGroup] = useState(() => new DraftGroup());
  const [notes, setNotes, discardDraft, draftKey] = useEditDraft(draftId, savedNotes, { group: draftGroup });
  const [isOpen, setOpen] = useState(false);
  // A restored draft reopens the editor.
  const isEditing = isOpen || notes !== savedNotes;
  function closeEditor() {
    discardDraft();
    setOpen(false);
  }
  async function saveNotes() {
    if (await send({ type: "describeScene", notes }, { draftKeys: [draftKey] })) setOpen(false);
  }
  function editNotes(text: string) {
    setOpen(true);
    setNotes(text);
  }
  if (isEditing) {
    return (
      <div ref={scrollIntoViewOnMount} className="card notes stack">
        <DraftNotice group={draftGroup} />
        <TextArea label={t("scene.notes")} value={notes} onChange={editNotes} autoFocus={isOpen} isStandalone />
        <p className="text-muted">{t("notes.hint")}</p>
        <div className="row">
          <Button variant="primary" className="grow" onPress={saveNotes}>
            {t("app.save")}
          </Button>
          <Button onPress={closeEditor}>{t("app.cancel")}</Button>
        </div>
      </div>
    );
  }
  return (
    <div className="card notes">
      <div className="notes-heading row">
        <p className="label row grow">
          <EyeOff aria-hidden />
          {t("scene.notes")}
        </p>
        <Button
          variant="quiet"
          icon={Pencil}
          label={t(notes ? "notes.edit" : "notes.add")}
          onPress={() => setOpen(true)}
        />
      </div>
      {notes && <Prose text={notes} renderReference={renderTableReference} />}
    </div>
  );
}
