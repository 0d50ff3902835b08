import type { ComponentProps } from "react";
import { Button } from "../../../../web/components/button.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { PanelView } from "../../rules/view.ts";
import { useCommand } from "../view-hooks.ts";
import { EMPTY_DRAFT, toDraft } from "./declaration-form.tsx";
import { getDeclarationDraftId } from "./declare-dialog.tsx";

type WithdrawButtonProps = { panel: PanelView } & Pick<ComponentProps<typeof Button>, "variant" | "icon">;

/** Withdraws `panel`. If it has typed text, it becomes the draft of its character's next declaration. */
export function WithdrawButton({ panel, ...buttonProps }: WithdrawButtonProps) {
  const t = useTranslation();
  const sendCommand = useCommand();
  const [, setDraft] = useDraft(`${getDeclarationDraftId(panel.who.id)}/draft`, EMPTY_DRAFT, { isStandalone: true });
  async function withdrawPanel() {
    const draft = toDraft(panel);
    const isWithdrawn = await sendCommand({ type: "withdraw", panel: panel.id });
    // A listed aim is cleared, since the dialog's submit buttons select it.
    if (isWithdrawn && (draft.text || draft.mark)) setDraft({ ...draft, aim: draft.mark ? draft.aim : "" });
  }
  return (
    <Button {...buttonProps} onPress={withdrawPanel}>
      {t("arc.ui.withdraw")}
    </Button>
  );
}
