import { Tag } from "lucide-react";
import { LIMITS } from "../../../engine/limits.ts";
import { isSameName } from "../../../engine/lookup.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button, RowButton } from "../../../web/components/button.tsx";
import { Dialog, useCloseDialog, useSubmitDialog } from "../../../web/components/dialog/dialog.tsx";
import { TextField } from "../../../web/components/forms/fields.tsx";
import { Form } from "../../../web/components/layout.tsx";
import { showToast } from "../../../web/components/toasts.tsx";
import { useDraftScope } from "../../../web/drafts/draft-scope.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { MAX_NEEDS, type PhraseDesign, type Picture, RANKS, type Rank } from "../rules/state.ts";
import { PictureField, RANK_ICONS } from "./pictures.tsx";

export function RankDialog({ rank, onPick }: { rank: Rank | undefined; onPick(rank: Rank | undefined): void }) {
  const t = useTranslation();
  const close = useCloseDialog();
  return (
    <Dialog title={t("cappuccino.ui.build.rank")}>
      <div className="stack gap-small">
        {[...RANKS, undefined].map((option) => {
          const Icon = option ? RANK_ICONS[option] : Tag;
          return (
            <RowButton
              key={option ?? ""}
              before={<Icon className="cap-symbol" aria-hidden />}
              title={t(option ? `cappuccino.rank.${option}` : "cappuccino.ui.build.noRank")}
              note={option && t(`cappuccino.ui.build.rank.${option}`)}
              pressed={option === rank}
              onPress={() => {
                onPick(option);
                close();
              }}
            />
          );
        })}
      </div>
    </Dialog>
  );
}

interface PhraseDialogProps {
  /** The card to edit. If omitted, the dialog writes a new one. */
  phrase?: PhraseDesign;
  /** The other cards of the character, whose words this one may not repeat. */
  otherPhrases: PhraseDesign[];
  onSave(phrase: PhraseDesign): void;
}

export function PhraseDialog({ phrase, otherPhrases, onSave }: PhraseDialogProps) {
  const t = useTranslation();
  const submit = useSubmitDialog();
  const draftId = `${useDraftScope()}phrase/${phrase ? `${phrase.name}/` : ""}`;
  const [phraseText, setPhraseText] = useDraft(`${draftId}words`, phrase?.name ?? "");
  const [needsText, setNeedsText] = useDraft(`${draftId}things`, phrase?.needs?.join(", ") ?? "");
  const [picture, setPicture] = useDraft<Picture>(`${draftId}picture`, phrase?.picture ?? "star");
  const name = phraseText.trim();
  const needs = needsText.split(",").flatMap((objectName) => objectName.trim() || []);

  function validatePhrase() {
    if (!name) return createMessage("cappuccino.ui.build.needWords");
    if (otherPhrases.some((other) => isSameName(other.name, name)))
      return createMessage("cappuccino.fault.twice", { phrase: name });
    return needs.length > MAX_NEEDS ? createMessage("cappuccino.ui.build.tooNeedy", { most: MAX_NEEDS }) : undefined;
  }
  function savePhrase() {
    const error = validatePhrase();
    return error ? showToast(error) : submit(() => onSave({ ...phrase, name, picture, needs }));
  }
  const footer = (
    <Button variant="primary" disabledReason={validatePhrase()} onPress={savePhrase}>
      {t(phrase ? "cappuccino.ui.build.save" : "cappuccino.ui.build.add")}
    </Button>
  );
  // A form with no submit button is submitted by Enter only if it has one field.
  return (
    <Dialog title={t(phrase ? "cappuccino.ui.build.edit" : "cappuccino.ui.build.write")} footer={footer}>
      <Form className="stack" onSubmit={savePhrase}>
        <TextField
          label={t("cappuccino.ui.build.words")}
          maxLength={LIMITS.phraseLength}
          value={phraseText}
          onChange={setPhraseText}
        />
      </Form>
      <Form className="stack" onSubmit={savePhrase}>
        <TextField
          label={t("cappuccino.ui.build.needs")}
          placeholder={t("cappuccino.ui.build.needs.example")}
          value={needsText}
          onChange={setNeedsText}
        />
      </Form>
      <PictureField value={picture} onChange={setPicture} />
    </Dialog>
  );
}
