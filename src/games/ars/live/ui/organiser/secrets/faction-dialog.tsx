import { Trash2, UserPlus } from "lucide-react";
import { MAX_SECRET_LENGTH } from "../../../../../../engine/characters/roster.ts";
import { createMessage } from "../../../../../../i18n/message.ts";
import { Button } from "../../../../../../web/components/button.tsx";
import { Dialog, openDialog, useCloseDialog } from "../../../../../../web/components/dialog/dialog.tsx";
import { TextArea, TextField } from "../../../../../../web/components/forms/fields.tsx";
import { Section } from "../../../../../../web/components/layout.tsx";
import { useEditDraft } from "../../../../../../web/drafts/use-draft.ts";
import { useSendAndClose } from "../../../../../../web/features/table/commands/command-hooks.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { getDisplayName } from "../../../rules/namesakes.ts";
import type { Faction } from "../../../rules/state.ts";
import { useLiveEvent } from "../../event-hooks.ts";
import { useViewFragment } from "../../view-hooks.ts";
import { SelectionDialog } from "../selection-dialog.tsx";
import { useSecrets } from "./use-secrets.ts";

function AddMembersDialog({ faction }: { faction: Faction }) {
  const t = useTranslation();
  const [sendCommand, getSecrets] = [useSendAndClose(), useSecrets()];
  return (
    <SelectionDialog
      title={faction.name}
      draftId={`faction-members/${faction.id}`}
      startsUnselected
      filter={({ id }) => !getSecrets(id).faction}
      emptyText={t("desk.faction.noCandidates")}
      formatActionLabel={(count) => t("desk.faction.addMembers.confirm", { count })}
      onDone={(who) => sendCommand({ type: "assignSecrets", who, faction: faction.id })}
    />
  );
}

/** Edits the faction `id`, or adds one if it is undefined. */
export function FactionDialog({ id }: { id?: string }) {
  const t = useTranslation();
  const [sendCommand, closeDialog, getSecrets] = [useSendAndClose(), useCloseDialog(), useSecrets()];
  const faction = useViewFragment(`faction/${id}`);
  const stored = { name: faction?.name ?? "", text: faction?.text ?? "" };
  const [{ name, text }, setDraft] = useEditDraft(`faction/${id ?? "new"}`, stored);
  const memberNames = [...useLiveEvent().characters.values()]
    .filter((character) => faction && getSecrets(character.id).faction?.id === id)
    .map(getDisplayName);
  function saveFaction() {
    const changes = { ...(name !== stored.name && { name }), ...(text !== stored.text && { text }) };
    return Object.keys(changes).length > 0
      ? sendCommand({ type: "writeFaction", faction: id, ...changes })
      : closeDialog();
  }
  const footer = (
    <Button
      variant="primary"
      disabledReason={name.trim() ? undefined : createMessage("cast.needName")}
      onPress={saveFaction}
    >
      {t("app.save")}
    </Button>
  );
  return (
    <Dialog title={faction?.name ?? t("desk.faction.add")} footer={footer}>
      <TextField label={t("app.name")} value={name} onChange={(value) => setDraft({ name: value, text })} />
      <TextArea
        label={t("desk.faction.text")}
        maxLength={MAX_SECRET_LENGTH}
        value={text}
        onChange={(value) => setDraft({ name, text: value })}
      />
      {faction && (
        <Section title={t("desk.faction.members", { count: memberNames.length })}>
          {memberNames.length > 0 && <p>{memberNames.join(" · ")}</p>}
          <div className="auto-grid">
            <Button icon={UserPlus} onPress={() => void openDialog(<AddMembersDialog faction={faction} />)}>
              {t("desk.faction.addMembers")}
            </Button>
            <Button variant="danger" icon={Trash2} onPress={() => sendCommand({ type: "removeFaction", faction: id })}>
              {t("desk.faction.remove")}
            </Button>
          </div>
        </Section>
      )}
    </Dialog>
  );
}
