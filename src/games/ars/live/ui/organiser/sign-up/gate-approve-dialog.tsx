import { BadgeCheck } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { Button } from "../../../../../../web/components/button.tsx";
import { Dialog, useCloseDialog } from "../../../../../../web/components/dialog/dialog.tsx";
import { useSendCommand } from "../../../../../../web/features/table/commands/command-hooks.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { useDeskAdapter } from "../../adapter.ts";
import { openRecord } from "../../characters/record-dialog.tsx";
import { compareSignUp } from "./changes.ts";
import { SignUpDetails } from "./sign-up-details.tsx";
import { useNamesakeCheck, useSignUps } from "./use-sign-ups.ts";

/** Approves one new sign-up, and then opens its character's record for the check-in. */
export function GateApproveDialog({ signUpId }: { signUpId: string }) {
  const t = useTranslation();
  const [sendCommand, closeDialog, adapter] = [useSendCommand(), useCloseDialog(), useDeskAdapter()];
  const row = useSignUps().find(({ signUp }) => signUp.id === signUpId);
  const hasNamesake = useNamesakeCheck(row ? [row] : []);
  const [initialVersion] = useState(row?.signUp.version);
  const [isDecided, characterId] = [!row || Boolean(row.signUp.approval), row?.signUp.approval?.who];
  const showRecord = useEffectEvent(() => {
    closeDialog();
    if (characterId) openRecord(characterId);
  });
  useEffect(() => void (isDecided && showRecord()), [isDecided]);
  if (!row) return null;
  const { version, character, player } = row.signUp;
  const footer = (
    <Button
      variant="primary"
      icon={BadgeCheck}
      onPress={() => sendCommand({ type: "approve", signUps: [{ id: signUpId, version, who: row.target?.id }] })}
    >
      {t("desk.approve")}
    </Button>
  );
  return (
    <Dialog title={`${character.name} · ${player}`} footer={footer}>
      {version !== initialVersion && <p className="text-error">{t("desk.signUp.justChanged")}</p>}
      <strong>
        <adapter.Summary build={character} />
      </strong>
      <p className="prose">{adapter.getBackground(character) || t("desk.noBackground")}</p>
      <SignUpDetails
        review={{ ...row, ...compareSignUp(row, false), hasEntries: false }}
        hasNamesake={hasNamesake(character.name)}
      />
    </Dialog>
  );
}
