import { createMessage } from "../../../../i18n/message.ts";
import { Button } from "../../../../web/components/button.tsx";
import { Dialog } from "../../../../web/components/dialog/dialog.tsx";
import { TextField, Toggle } from "../../../../web/components/forms/fields.tsx";
import { useEditDraft } from "../../../../web/drafts/use-draft.ts";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { getDieName } from "../../rules/dice.ts";
import type { SituationDesign } from "../../rules/schemas.ts";
import type { Situation } from "../../rules/state.ts";
import { LevelPicker, UsesField } from "../fields.tsx";
import { useDialogCommand } from "../view-hooks.ts";

/** Creates a situational resource, or edits `situation` if given. */
export function SituationDialog({ situation }: { situation?: Situation }) {
  const t = useTranslation();
  const send = useDialogCommand();
  const { id, name = "", level = 2, uses, fleeting } = situation ?? {};
  const [design, setDesign] = useEditDraft<SituationDesign>(`situation/${id ?? "new"}`, {
    name,
    die: getDieName(level),
    uses,
    nextActionOnly: fleeting,
  });
  const footer = (
    <div className="row">
      <Button
        variant="primary"
        className="grow"
        disabledReason={design.name.trim() ? undefined : createMessage("cast.needName")}
        onPress={() => send({ type: "laySituation", ...design, replaces: id })}
      >
        {t(id ? "app.save" : "trinity.ui.lay.confirm")}
      </Button>
      {id && (
        <Button variant="danger" onPress={() => send({ type: "clearSituation", resource: id })}>
          {t("cast.remove")}
        </Button>
      )}
    </div>
  );
  return (
    <Dialog title={t("trinity.ui.lay.title")} aside={<RuleLink heading="Resources" />} footer={footer}>
      <SituationFields design={design} onChange={setDesign} />
    </Dialog>
  );
}

export function SituationFields({ design, onChange }: FormProps<SituationDesign>) {
  const t = useTranslation();
  const updateDesign = (changes: Partial<SituationDesign>) => onChange({ ...design, ...changes });
  return (
    <>
      <TextField
        label={t("app.name")}
        placeholder={t("trinity.ui.lay.example")}
        value={design.name}
        onChange={(text) => updateDesign({ name: text })}
      />
      <LevelPicker label={t("trinity.ui.die")} value={design.die} onChange={(die) => updateDesign({ die })} />
      <UsesField value={design.uses} onChange={(count) => updateDesign({ uses: count })} />
      <Toggle
        label={t("trinity.ui.nextActionOnly")}
        value={design.nextActionOnly ?? false}
        onChange={(nextActionOnly) => updateDesign({ nextActionOnly })}
      />
    </>
  );
}
