import type { ReactNode } from "react";
import type { Message } from "../../../i18n/message.ts";
import { Button } from "../../components/button.tsx";
import { Dialog, useSubmitDialog } from "../../components/dialog/dialog.tsx";
import { useDraftScope } from "../../drafts/draft-scope.tsx";
import { useEditDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";

interface DesignDialogProps<Design> {
  title: string;
  design: Design;
  /** Returns the reason that `design` cannot be saved, or undefined if it is valid. */
  validateDesign(design: Design): Message | undefined;
  /** Returns whether `design` was accepted. If false, the dialog stays open with its input. */
  onDone(design: Design): boolean | Promise<boolean>;
  /** Renders above the save button. */
  renderSummary?(design: Design): ReactNode;
  wide?: boolean;
  children(design: Design, onChange: (design: Design) => void): ReactNode;
}

/** Edits a draft of `design`, and passes it to `onDone` on save. */
export function DesignDialog<Design>({
  title,
  validateDesign,
  onDone,
  renderSummary,
  wide,
  children,
  ...initialProps
}: DesignDialogProps<Design>) {
  const t = useTranslation();
  const submitDialog = useSubmitDialog();
  const [design, setDesign] = useEditDraft(`${useDraftScope()}design`, initialProps.design);
  const footer = (
    <>
      {renderSummary?.(design)}
      <Button
        variant="primary"
        disabledReason={validateDesign(design)}
        onPress={() => submitDialog(() => onDone(design))}
      >
        {t("app.save")}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} wide={wide}>
      {children(design, setDesign)}
    </Dialog>
  );
}
