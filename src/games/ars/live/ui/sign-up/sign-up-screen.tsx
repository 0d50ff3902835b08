import "./sign-up.css";
import { useState } from "react";
import { isSameJson } from "../../../../../client/drafts/merge-draft.ts";
import { createSignUpKeys, getSavedSignUps } from "../../../../../client/persistence/saved-sign-ups.ts";
import type { Submission } from "../../../../../engine/characters/sign-up.ts";
import type { SignUpResponse } from "../../../../../protocol/sign-up.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { Section } from "../../../../../web/components/layout.tsx";
import { DraftGroup } from "../../../../../web/drafts/draft-group.ts";
import { DraftNotice } from "../../../../../web/drafts/draft-notice.tsx";
import { useEditDraft } from "../../../../../web/drafts/use-draft.ts";
import { SavedSignUpList } from "../../../../../web/features/sign-up/saved-sign-up-list.tsx";
import type { SignUpProps } from "../../../../../web/features/sign-up/sign-up-props.ts";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { LanguageSwitch } from "../../../../../web/i18n/language-switch.tsx";
import { useTranslatedContent, useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { listChangedFields } from "../../rules/edits.ts";
import type { Design } from "../../rules/ruleset.ts";
import { useDeskAdapter } from "../adapter.ts";
import { SignUpForm } from "./sign-up-form.tsx";
import { CharacterSummary, PersonalLink, StatusCard } from "./sign-up-summary.tsx";

/** Opens another of this browser's sign-ups, or starts a new one. */
function OtherSignUps({ response, keys, onSwitch }: Omit<SignUpProps, "onSubmit">) {
  const t = useTranslation();
  const { table } = useTableSession();
  const { linkKey } = getSavedSignUps(table);
  return (
    <>
      <SavedSignUpList table={table} keys={keys} onSwitch={onSwitch} />
      {(response.own || response.lock === "deleted") && linkKey && response.lock !== "closed" && (
        <Button variant={response.own ? "quiet" : "primary"} onPress={() => onSwitch(createSignUpKeys(table))}>
          {t(response.own ? "signUp.another" : "signUp.restart")}
        </Button>
      )}
    </>
  );
}

/** A player's page: the builder until a character is sent, and then its status. */
export function SignUpScreen({ onSubmit, ...props }: SignUpProps) {
  const t = useTranslation();
  const { game } = useTableSession();
  const { event, message, lock, own } = props.response as SignUpResponse<Design>;
  const blankDesign = useTranslatedContent(useDeskAdapter().blankDesign);
  const stored: Submission<Design> = own?.submission ?? {
    player: "",
    contact: "",
    remarks: "",
    character: blankDesign,
  };
  const [draftGroup] = useState(() => new DraftGroup());
  const [submission, setSubmission, discardDraft] = useEditDraft("form", stored, { group: draftGroup });
  const [isEditRequested, setEditRequested] = useState(false);
  const hasDraft = !isSameJson(submission, stored);
  const isEditing = !lock && (!own || hasDraft || isEditRequested);

  function closeForm() {
    discardDraft();
    setEditRequested(false);
    scrollTo(0, 0);
  }
  async function sendSubmission() {
    const fields = own && listChangedFields(stored.character, submission.character);
    const refusal = await onSubmit({
      ...submission,
      contact: submission.contact.trim(),
      version: own?.version,
      fields,
    });
    if (!refusal) closeForm();
    return refusal;
  }
  function openForm() {
    setEditRequested(true);
    scrollTo(0, 0);
  }
  return (
    <main className="sign-up stack gap-large" data-field-scope>
      <header className="sign-up-header">
        <p>{t("signUp.kicker", { game: game.title })}</p>
        <h1>{event}</h1>
      </header>
      {own && <StatusCard own={own} isLocked={Boolean(lock)} />}
      {lock && lock !== "removed" && (
        <p className="card sign-up-card" role="status">
          {t(`signUp.lock.${lock}`)} {hasDraft && t("signUp.draftKept")}
        </p>
      )}
      {message && !own && <p className="card sign-up-card prose">{message}</p>}
      {isEditing && <DraftNotice group={draftGroup} />}
      {isEditing ? (
        <SignUpForm
          submission={submission}
          own={own}
          onChange={(value) => {
            setEditRequested(true);
            setSubmission(value);
          }}
          onSend={sendSubmission}
          onCancel={closeForm}
        />
      ) : (
        own && (
          <>
            <CharacterSummary submission={stored} onEdit={lock ? undefined : openForm} />
            <PersonalLink personalKey={props.keys.personalKey} />
          </>
        )
      )}
      {message && own && (
        <Section title={t("signUp.message")}>
          <p className="card sign-up-card prose">{message}</p>
        </Section>
      )}
      <footer className="stack">
        <OtherSignUps {...props} />
        <LanguageSwitch isLabelHidden />
      </footer>
    </main>
  );
}
