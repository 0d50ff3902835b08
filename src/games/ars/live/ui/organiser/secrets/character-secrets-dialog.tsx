import { MAX_SECRET_LENGTH } from "../../../../../../engine/characters/roster.ts";
import { Button } from "../../../../../../web/components/button.tsx";
import { Dialog, useCloseDialog } from "../../../../../../web/components/dialog/dialog.tsx";
import { RadioList, TextArea } from "../../../../../../web/components/forms/fields.tsx";
import { useEditDraft } from "../../../../../../web/drafts/use-draft.ts";
import { sortByName } from "../../../../../../web/features/documents/sort-by-name.ts";
import { useSendAndClose } from "../../../../../../web/features/table/commands/command-hooks.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { getDisplayName } from "../../../rules/namesakes.ts";
import type { CharacterView } from "../../../rules/view.ts";
import { createCharacterDialog } from "../../event-hooks.ts";
import { useViewFragments } from "../../view-hooks.ts";
import { useSecrets } from "./use-secrets.ts";

/** Edits one character's faction and secret goal. Sends only the fields that differ from the current state. */
export const CharacterSecretsDialog = createCharacterDialog(({ actor }: { actor: CharacterView }) => {
  const { id } = actor;
  const t = useTranslation();
  const [sendCommand, closeDialog, factions] = [useSendAndClose(), useCloseDialog(), useViewFragments("faction")];
  const secrets = useSecrets()(id);
  const stored = { factionId: secrets.faction?.id ?? "", goal: secrets.goal ?? "" };
  const [{ factionId, goal }, setDraft] = useEditDraft(`secrets/${id}`, stored);
  function saveSecrets() {
    const changes = {
      ...(factionId !== stored.factionId && { faction: factionId || null }),
      ...(goal !== stored.goal && { goal: goal.trim() }),
    };
    return Object.keys(changes).length > 0
      ? sendCommand({ type: "assignSecrets", who: [id], ...changes })
      : closeDialog();
  }
  const footer = (
    <Button variant="primary" onPress={saveSecrets}>
      {t("app.save")}
    </Button>
  );
  return (
    <Dialog title={getDisplayName(actor)} footer={footer}>
      <TextArea
        label={t("desk.goal")}
        maxLength={MAX_SECRET_LENGTH}
        value={goal}
        onChange={(value) => setDraft({ factionId, goal: value })}
      />
      {factions.length > 0 && (
        <RadioList
          label={t("desk.faction")}
          value={factionId}
          options={[
            { value: "", title: t("desk.faction.none") },
            ...sortByName(factions).map((faction) => ({ value: faction.id, title: faction.name })),
          ]}
          onChange={(value) => setDraft({ factionId: value, goal })}
        />
      )}
    </Dialog>
  );
});
