import type { ReactNode } from "react";
import { LIMITS } from "../../../../engine/limits.ts";
import { createMessage } from "../../../../i18n/message.ts";
import type { Translator } from "../../../../i18n/translator.ts";
import { Dialog } from "../../../../web/components/dialog/dialog.tsx";
import { TextField } from "../../../../web/components/forms/fields.tsx";
import { Form } from "../../../../web/components/layout.tsx";
import { showToast } from "../../../../web/components/toasts.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { useRevision } from "../../../../web/features/table/session-context.ts";
import type { TrinityCommand } from "../../rules/schemas.ts";
import { useDialogCommand } from "../view-hooks.ts";

interface TextCommandFormProps {
  label: string;
  placeholder: string;
  action: string;
  /** Allows submitting empty text. */
  isOptional?: boolean;
  buildCommand(text: string): TrinityCommand;
  /** An additional button beside the submit button. */
  children?: ReactNode;
}

/** A single-line text field whose submit button sends the command from `buildCommand`. */
export function TextCommandForm({
  label,
  placeholder,
  action,
  isOptional,
  buildCommand,
  children,
}: TextCommandFormProps) {
  const send = useDialogCommand();
  const roundRevision = useRevision("round");
  const { type, who } = buildCommand("") as { type: string; who: string };
  const [text, setText, , draftKey] = useDraft(`words/${type}/${who}/${type === "declare" ? roundRevision : ""}`, "");
  async function submitText() {
    if (!isOptional && !text.trim()) return showToast(createMessage("trinity.ui.needWords"));
    await send(buildCommand(text.trim()), { draftKeys: [draftKey] });
  }
  return (
    <Form className="stack tri-text" onSubmit={submitText}>
      <TextField
        label={label}
        placeholder={placeholder}
        maxLength={LIMITS.phraseLength}
        value={text}
        onChange={setText}
      />
      <div className="row">
        <button type="submit" className="button primary grow" data-control={type}>
          {action}
        </button>
        {children}
      </div>
    </Form>
  );
}

export function TextCommandDialog({
  title,
  note,
  ...formProps
}: TextCommandFormProps & { title: string; note?: string }) {
  return (
    <Dialog title={title}>
      {note && <p className="text-muted">{note}</p>}
      <TextCommandForm {...formProps} />
    </Dialog>
  );
}

export const buildAimFormProps = (t: Translator, characterId: string): TextCommandFormProps => ({
  label: t("trinity.ui.aim"),
  placeholder: t("trinity.ui.aim.example"),
  action: t("trinity.step.declare"),
  isOptional: true,
  buildCommand: (aim) => ({ type: "declare", who: characterId, aim: aim || undefined }),
});

export const buildSetbackFormProps = (t: Translator, characterId: string, count: number): TextCommandFormProps => ({
  label: t("trinity.ui.setback", { count }),
  placeholder: t("trinity.ui.setback.example"),
  action: t("trinity.ui.setback.write"),
  buildCommand: (text) => ({ type: "writeSetback", who: characterId, text }),
});
