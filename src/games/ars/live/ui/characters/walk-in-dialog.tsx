import { useState } from "react";
import { isDelayed, type TableClient } from "../../../../../client/connection/table-client.ts";
import { isSameJson } from "../../../../../client/drafts/merge-draft.ts";
import { generateRandomId } from "../../../../../client/random-id.ts";
import { isSameName } from "../../../../../engine/lookup.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { Dialog, useCloseDialog, useSubmitDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { IssueList } from "../../../../../web/components/forms/error-messages.tsx";
import { TextField } from "../../../../../web/components/forms/fields.tsx";
import { showToast } from "../../../../../web/components/toasts.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { listDesignIssues } from "../../../../../web/features/cast/character-template.ts";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { useLiveEvent } from "../event-hooks.ts";
import type { WalkInCommand } from "../projection.ts";
import { NewCharacterFields } from "./new-character-fields.tsx";
import { openRecord } from "./record-dialog.tsx";
import { useCharacterTemplate } from "./use-character-template.tsx";

/** Resolves with whether `command` was accepted, or with true as soon as it is delayed in the outbox. */
function sendUntilDelayed(client: TableClient, command: WalkInCommand): Promise<boolean> {
  return new Promise((resolve) => {
    const stopWatching = client.state.subscribe(() => isDelayed(client.state.get()) && resolve(true));
    void client.send(command, { isRecord: true }).then((refusal) => {
      stopWatching();
      if (refusal) showToast(refusal.refused);
      resolve(!refusal);
    });
  });
}

/** The character builder for a player who arrives without having signed up. */
export function WalkInDialog() {
  const t = useTranslation();
  const [submitDialog, closeDialog] = [useSubmitDialog(), useCloseDialog()];
  const { client } = useTableSession();
  const { characters } = useLiveEvent();
  const template = useCharacterTemplate();
  const [id] = useState(() => `walk-in-${generateRandomId()}`);
  const [player, setPlayer] = useDraft("walk-in/player", "");
  const [design, setDesign] = useDraft("walk-in/design", template.blank);
  const issues = listDesignIssues(template, design);
  const duplicate = [...characters.values()].find(
    (character) =>
      character.id !== id &&
      isSameName(character.build.name, design.name.trim()) &&
      isSameName(character.player, player.trim()),
  );
  async function addWalkIn() {
    const command: WalkInCommand = {
      type: "createCharacter",
      id,
      character: design,
      player: player.trim() || undefined,
    };
    // The record opens next, for the check-in.
    if (await submitDialog(() => sendUntilDelayed(client, command))) openRecord(id);
  }
  function openDuplicate() {
    closeDialog();
    if (duplicate) openRecord(duplicate.id);
  }
  const footer = duplicate ? (
    <>
      <p role="alert">{t("desk.walkIn.duplicate", { name: duplicate.build.name })}</p>
      <Button variant="primary" onPress={openDuplicate}>
        {t("desk.walkIn.open")}
      </Button>
    </>
  ) : (
    <>
      {!isSameJson(design, template.blank) && <IssueList issues={issues} />}
      <Button variant="primary" disabledReason={issues[0]} onPress={addWalkIn}>
        {t("desk.walkIn.add")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("desk.walkIn")} footer={footer} wide>
      <TextField label={t("desk.player")} value={player} onChange={setPlayer} />
      <NewCharacterFields design={design} onChange={setDesign} />
    </Dialog>
  );
}
