import { SIGN_UP_LIMITS } from "../../../../../../engine/characters/sign-up.ts";
import { createMessage } from "../../../../../../i18n/message.ts";
import { Button } from "../../../../../../web/components/button.tsx";
import { Dialog } from "../../../../../../web/components/dialog/dialog.tsx";
import { TextArea } from "../../../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../../../web/drafts/use-draft.ts";
import { useSendAndClose } from "../../../../../../web/features/table/commands/command-hooks.tsx";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import type { SignUpView } from "../../../rules/organiser-view.ts";

/** Sends `signUp` back with a note. It is refused if the player has sent another version meanwhile. */
export function ReturnDialog({ signUp: { id, version, player, character } }: { signUp: SignUpView }) {
  const t = useTranslation();
  const sendCommand = useSendAndClose();
  const [note, setNote] = useDraft(`sign-up-note/${id}`, "");
  const footer = (
    <Button
      variant="primary"
      disabledReason={note.trim() ? undefined : createMessage("desk.signUp.needNote")}
      onPress={() => sendCommand({ type: "returnSignUp", id, version, note: note.trim() })}
    >
      {t("desk.signUp.return.confirm")}
    </Button>
  );
  return (
    <Dialog title={character.name} footer={footer}>
      <TextArea
        label={t("desk.signUp.note", { player })}
        maxLength={SIGN_UP_LIMITS.textLength}
        value={note}
        onChange={setNote}
      />
      <p className="text-muted">{t("desk.signUp.note.text")}</p>
    </Dialog>
  );
}
