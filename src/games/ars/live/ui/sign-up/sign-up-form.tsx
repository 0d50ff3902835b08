import { Send } from "lucide-react";
import { useState } from "react";
import {
  type SignUpForm as FormData,
  SIGN_UP_LIMITS,
  type Submission,
} from "../../../../../engine/characters/sign-up.ts";
import { LIMITS } from "../../../../../engine/limits.ts";
import type { Refusal } from "../../../../../engine/refusal.ts";
import { createMessage, type Message } from "../../../../../i18n/message.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { ErrorMessage, IssueList } from "../../../../../web/components/forms/error-messages.tsx";
import { TextArea, TextField } from "../../../../../web/components/forms/fields.tsx";
import { Section } from "../../../../../web/components/layout.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { Design } from "../../rules/ruleset.ts";
import { listNewIssues } from "../../rules/sign-up/review.ts";
import { useDeskAdapter } from "../adapter.ts";
import { NewCharacterFields } from "../characters/new-character-fields.tsx";
import { useOptions } from "../view-hooks.ts";

interface SignUpFormProps {
  submission: Submission<Design>;
  own: FormData<Design>["own"];
  onChange(submission: Submission<Design>): void;
  onSend(): Promise<Refusal | null>;
  onCancel(): void;
}

export function SignUpForm({ submission, own, onChange, onSend, onCancel }: SignUpFormProps) {
  const t = useTranslation();
  const [{ ruleset }, options] = [useDeskAdapter(), useOptions()];
  const [error, setError] = useState<Message>();
  const [isSending, setSending] = useState(false);
  const { player, contact, remarks, character } = submission;
  const issues = listNewIssues(ruleset, options, character, own?.approvedDesign).map(({ message }) => message);
  const missingField = player.trim() ? !character.name.trim() && "character" : "player";
  function updateFields(changes: Partial<Submission<Design>>) {
    setError(undefined);
    onChange({ ...submission, ...changes });
  }
  async function sendForm() {
    setError(undefined);
    setSending(true);
    const refused = (await onSend())?.refused;
    setSending(false);
    setError(refused?.key === "app.unreachable" ? createMessage("signUp.notSent") : refused);
  }
  return (
    <div className="stack gap-large">
      {/* The draft is discarded when it is stored, so it must not change during the request. */}
      <div className="stack gap-large" inert={isSending}>
        <Section title={t("signUp.you")}>
          <TextField label={t("signUp.player")} value={player} onChange={(value) => updateFields({ player: value })} />
          <TextField
            label={t("signUp.contact")}
            maxLength={LIMITS.phraseLength}
            value={contact}
            onChange={(value) => updateFields({ contact: value })}
          />
          <TextArea
            label={t("signUp.remarks")}
            placeholder={t("signUp.remarks.example")}
            maxLength={SIGN_UP_LIMITS.textLength}
            value={remarks}
            onChange={(value) => updateFields({ remarks: value })}
          />
          <p className="text-muted">{t("signUp.privacy")}</p>
        </Section>
        <Section title={t("signUp.character")}>
          <NewCharacterFields
            design={character}
            hasPresets={!own}
            hasItems={!own?.areItemsLocked}
            onChange={(value) => updateFields({ character: value })}
          />
          {own?.areItemsLocked && <p className="text-muted">{t("signUp.itemsLocked")}</p>}
        </Section>
      </div>
      <div className="sign-up-bar">
        {character.name.trim() && <IssueList issues={issues} />}
        <ErrorMessage message={error} />
        <div className="row">
          {own && <Button onPress={onCancel}>{t("signUp.cancel")}</Button>}
          <Button
            variant="primary"
            className="grow"
            icon={Send}
            disabledReason={missingField ? createMessage(`signUp.need.${missingField}`) : issues[0]}
            onPress={sendForm}
          >
            {t(own ? "signUp.resend" : "signUp.send")}
          </Button>
        </div>
      </div>
    </div>
  );
}
