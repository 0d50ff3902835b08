import { isSameJson } from "../../../client/drafts/merge-draft.ts";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog/dialog.tsx";
import { useEditDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useSendAndClose } from "./commands/command-hooks.tsx";
import { RuleLink } from "./rules/rule-link.tsx";
import { useTableOptions, useTableSession } from "./session-context.ts";

/** Returns the fields of the house rules, and the dialog's save button if any has been edited. */
export function useHouseRulesForm() {
  const t = useTranslation();
  const send = useSendAndClose<TableCommand>();
  const { isMagister, screens } = useTableSession();
  const options = useTableOptions();
  const [editedOptions, setEditedOptions] = useEditDraft("settings/options", options);
  // Only changed options are sent, so that concurrent changes to the others are kept.
  const changes = Object.entries(editedOptions).filter(([key, value]) => !isSameJson(value, Reflect.get(options, key)));
  const fields = (
    <fieldset className="stack" aria-label={t("settings.rules")} disabled={!isMagister}>
      <screens.Options
        options={editedOptions as never}
        onChange={(optionChanges: object) => setEditedOptions({ ...editedOptions, ...optionChanges })}
      />
    </fieldset>
  );
  const saveButton = changes.length > 0 && (
    <Button variant="primary" onPress={() => send({ type: "setOptions", options: Object.fromEntries(changes) })}>
      {t("settings.saveRules")}
    </Button>
  );
  return { fields, saveButton };
}

export function HouseRulesDialog() {
  const t = useTranslation();
  const { fields, saveButton } = useHouseRulesForm();
  return (
    <Dialog title={t("settings.rules")} aside={<RuleLink heading="Options" />} footer={saveButton}>
      {fields}
    </Dialog>
  );
}
