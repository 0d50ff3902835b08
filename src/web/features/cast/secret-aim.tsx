import { Pencil, VenetianMask } from "lucide-react";
import type { CastCommand } from "../../../engine/characters/schemas.ts";
import { Button } from "../../components/button.tsx";
import { Dialog, openDialog } from "../../components/dialog/dialog.tsx";
import { Disclosure } from "../../components/layout.tsx";
import { useEditDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { Markdown } from "../documents/markdown.tsx";
import { MarkdownField } from "../documents/markdown-field.tsx";
import { useSendAndClose } from "../table/commands/command-hooks.tsx";
import { useTableSession, useViewFragment } from "../table/session-context.ts";
import { useCloseWhen } from "./character-dialog.tsx";

interface SecretAimProps {
  characterId: string;
}

function SecretAimCard({ text }: { text: string }) {
  const t = useTranslation();
  return (
    <div className="card notes stack gap-small">
      <Markdown text={text} />
      <p className="text-muted">{t("cast.aim.note", { isMagister: useTableSession().isMagister })}</p>
    </div>
  );
}

/** The aim on a character's sheet. On a player's it starts collapsed, since others may look at the screen. */
export function SecretAim({ characterId }: SecretAimProps) {
  const t = useTranslation();
  const { isMagister } = useTableSession();
  const text = useViewFragment(`secretAim/${characterId}`);
  const editButton = isMagister && (
    <Button
      icon={text ? Pencil : VenetianMask}
      onPress={() => void openDialog(<SecretAimEditor characterId={characterId} />)}
    >
      {t(text ? "cast.aim.edit" : "cast.aim.add")}
    </Button>
  );
  if (!text) return editButton;
  return (
    <Disclosure title={t("cast.aim")} open={isMagister}>
      <SecretAimCard text={text} />
      {editButton}
    </Disclosure>
  );
}

export function SecretAimDialog({ characterId }: SecretAimProps) {
  const t = useTranslation();
  const text = useViewFragment(`secretAim/${characterId}`);
  useCloseWhen(!text);
  return <Dialog title={t("cast.aim")}>{text && <SecretAimCard text={text} />}</Dialog>;
}

function SecretAimEditor({ characterId }: SecretAimProps) {
  const t = useTranslation();
  const send = useSendAndClose<CastCommand>();
  const currentText = useViewFragment(`secretAim/${characterId}`) ?? "";
  const [secretAim, setSecretAim] = useEditDraft(`secretAim/${characterId}`, currentText);
  const footer = (
    <Button variant="primary" onPress={() => send({ type: "setSecretAim", who: characterId, secretAim })}>
      {t("app.save")}
    </Button>
  );
  return (
    <Dialog title={t("cast.aim")} footer={footer}>
      <MarkdownField
        label={t("cast.aim.of", { name: useViewFragment(`token/${characterId}`)?.name ?? "" })}
        value={secretAim}
        onChange={setSecretAim}
      />
      <p className="text-muted">{t("cast.aim.editNote")}</p>
    </Dialog>
  );
}
