import { Button } from "../../../../web/components/button.tsx";
import { Dialog } from "../../../../web/components/dialog/dialog.tsx";
import { useEditDraft } from "../../../../web/drafts/use-draft.ts";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { DeclarationForm, toCommandFields, toDraft, validateDraft } from "../acting/declaration-form.tsx";
import { ForecastSummary } from "../forecast-summary.tsx";
import { createOpenPanelDialog, useActor, useFinalCommand, useForecast } from "../view-hooks.ts";

export const AmendDialog = createOpenPanelDialog(({ actor: panel }) => {
  const t = useTranslation();
  const sendCommand = useFinalCommand();
  const actor = useActor(panel.who.id);
  const [draft, setDraft] = useEditDraft(`amend/${panel.id}`, toDraft(panel));
  const command = { type: "amend", panel: panel.id, ...toCommandFields(draft), target: draft.target || null } as const;
  const prediction = useForecast({ ...command, text: undefined });
  const draftError = validateDraft(draft);
  const footer = (
    <>
      {!draftError && <ForecastSummary {...prediction} />}
      <Button variant="primary" disabledReason={draftError} onPress={() => sendCommand(command)}>
        {t("app.save")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t("arc.ui.amendPanel", { who: panel.who.name })}
      aside={<RuleLink heading="Declaring" />}
      footer={footer}
    >
      {actor && <DeclarationForm actor={actor} draft={draft} onChange={setDraft} />}
    </Dialog>
  );
});
