import { Button } from "../../../../../web/components/button.tsx";
import { Dialog, useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { IssueList } from "../../../../../web/components/forms/error-messages.tsx";
import { TextArea, TextField } from "../../../../../web/components/forms/fields.tsx";
import { Section } from "../../../../../web/components/layout.tsx";
import { useEditDraft } from "../../../../../web/drafts/use-draft.ts";
import { listDesignIssues } from "../../../../../web/features/cast/character-template.ts";
import { useSendAndClose } from "../../../../../web/features/table/commands/command-hooks.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { listChangedFields } from "../../rules/edits.ts";
import type { CharacterView } from "../../rules/view.ts";
import { useCharacterTemplate } from "../characters/use-character-template.tsx";
import { createCharacterDialog } from "../event-hooks.ts";
import { useNotes } from "./roster-rows.ts";

/** Edits a character, its player and its notes. Sends only the fields that differ from the current state. */
export const ReviseDialog = createCharacterDialog(({ actor: character }: { actor: CharacterView }) => {
  const t = useTranslation();
  const [sendCommand, closeDialog, getNotes] = [useSendAndClose(), useCloseDialog(), useNotes()];
  const template = useCharacterTemplate(character);
  const { id: who, build } = character;
  const storedNotes: Record<string, string> = Object.fromEntries([[t("desk.note"), ""], ...getNotes(who)]);
  const [design, setDesign] = useEditDraft(`revise/${who}/build`, build);
  const [player, setPlayer] = useEditDraft(`revise/${who}/player`, character.player);
  const [notes, setNotes] = useEditDraft(`revise/${who}/notes`, storedNotes);
  const issues = listDesignIssues(template, design);
  function saveChanges() {
    const fields = listChangedFields(build, design);
    const noteChanges = listChangedFields(storedNotes, notes).map((heading) => [heading, notes[heading]?.trim() ?? ""]);
    const changes = {
      ...(fields.length > 0 && { character: design, fields, waive: issues.length > 0 }),
      ...(player.trim() !== character.player && { player: player.trim() }),
      ...(noteChanges.length > 0 && { noteChanges }),
    };
    return Object.keys(changes).length > 0 ? sendCommand({ type: "revise", who, ...changes }) : closeDialog();
  }
  const footer = (
    <>
      <IssueList issues={issues} />
      <Button variant="primary" onPress={saveChanges}>
        {t(issues.length > 0 ? "desk.saveAnyway" : "app.save")}
      </Button>
    </>
  );
  return (
    <Dialog title={build.name} footer={footer} wide>
      <TextField label={t("desk.player")} value={player} onChange={setPlayer} />
      {template.renderForm({ design, onChange: setDesign })}
      <Section title={t("desk.notes")}>
        {Object.entries(notes).map(([heading, text]) => (
          <TextArea
            key={heading}
            label={heading}
            value={text}
            onChange={(value) => setNotes({ ...notes, [heading]: value })}
          />
        ))}
      </Section>
    </Dialog>
  );
});
