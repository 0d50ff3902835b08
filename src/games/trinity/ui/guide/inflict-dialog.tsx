import { Button } from "../../../../web/components/button.tsx";
import { Dialog } from "../../../../web/components/dialog/dialog.tsx";
import { TextField } from "../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslatedContent, useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { DieName } from "../../rules/dice.ts";
import { DEFAULT_OUTCOME_NAMES } from "../../rules/narration/descriptions.ts";
import type { Attribute } from "../../rules/state.ts";
import { AttributeField, LevelPicker } from "../fields.tsx";
import { useDialogCommand, withActor } from "../view-hooks.ts";

export const InflictDialog = withActor(({ actor: { id: characterId } }) => {
  const t = useTranslation();
  const send = useDialogCommand();
  const [die, setDie] = useDraft<DieName>(`inflict/${characterId}/die`, "d4");
  const [attribute, setAttribute] = useDraft<Attribute>(`inflict/${characterId}/attribute`, "physicality");
  const [name, setName] = useDraft(`inflict/${characterId}/name`, "");
  const defaultName = useTranslatedContent(DEFAULT_OUTCOME_NAMES)[attribute];
  const footer = (
    <Button
      variant="primary"
      onPress={() => send({ type: "inflict", who: characterId, die, attribute, name: name.trim() || undefined })}
    >
      {t("trinity.ui.inflict.confirm")}
    </Button>
  );
  return (
    <Dialog title={t("trinity.ui.inflict")} aside={<RuleLink heading="Consequences and stress" />} footer={footer}>
      <AttributeField value={attribute} onChange={setAttribute} />
      <TextField label={t("app.name")} placeholder={defaultName} value={name} onChange={setName} />
      <LevelPicker label={t("trinity.ui.die")} isLabelHidden value={die} onChange={setDie} />
    </Dialog>
  );
});
