import type { HandoutView } from "../../../engine/documents/documents.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog/dialog.tsx";
import { TextField } from "../../components/forms/fields.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { MarkdownField } from "../documents/markdown-field.tsx";
import { ImageField } from "../images/image-field.tsx";
import { useViewFragment } from "../table/session-context.ts";
import { useDocumentDraft, validateName } from "./use-document-draft.tsx";

type HandoutDraft = Omit<HandoutView, "isPublic">;

/** Large enough for a television, and small enough to load quickly on a phone. */
const MAX_IMAGE_SIDE_PX = 3000;

export function HandoutEditor({ handout, onSaved }: { handout?: HandoutDraft; onSaved?(id: string): void }) {
  const t = useTranslation();
  const { draft, updateDraft, save } = useDocumentDraft<HandoutDraft>("handout", handout, {
    name: "",
    text: "",
    pictures: [],
  });
  const { id, name, text, pictures } = draft;
  const isShared = Boolean(useViewFragment(`readers/${id}`)?.length);
  const footer = (
    <>
      {isShared && <p className="text-muted">{t("binder.handout.isOut")}</p>}
      <Button
        variant="primary"
        disabledReason={validateName(name)}
        onPress={async () => (await save({ type: "writeHandout", id, name, text, pictures })) && onSaved?.(id)}
      >
        {t("binder.save")}
      </Button>
    </>
  );
  return (
    <Dialog title={t(handout ? "binder.handout.edit" : "binder.handout.new")} footer={footer} wide>
      <TextField label={t("binder.handout.title")} value={name} onChange={(value) => updateDraft({ name: value })} />
      <MarkdownField label={t("binder.handout.text")} value={text} onChange={(value) => updateDraft({ text: value })} />
      {[...pictures, null].slice(0, LIMITS.handoutPictures).map((imageId, index) => (
        <ImageField
          key={index}
          label={t("binder.handout.picture", { number: index + 1 })}
          value={imageId}
          maxSidePx={MAX_IMAGE_SIDE_PX}
          onChange={(image) => updateDraft({ pictures: pictures.toSpliced(index, 1, ...(image ? [image.id] : [])) })}
        />
      ))}
    </Dialog>
  );
}
