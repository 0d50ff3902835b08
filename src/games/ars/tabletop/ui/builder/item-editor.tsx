import type { ReactNode } from "react";
import { LIMITS } from "../../../../../engine/limits.ts";
import { createMessage } from "../../../../../i18n/message.ts";
import { Button, Row } from "../../../../../web/components/button.tsx";
import { Dialog, useSubmitDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { Stepper, TextField, Toggle } from "../../../../../web/components/forms/fields.tsx";
import { useDraftScope } from "../../../../../web/drafts/draft-scope.tsx";
import { useDraft, useEditDraft } from "../../../../../web/drafts/use-draft.ts";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { getItemPrice } from "../../rules/ruleset.ts";
import type { ItemDesign } from "../../rules/state.ts";
import { getStepSize, useArsAdapter, useItemFormatter, useRulesetText } from "../adapter.ts";
import { PriceFields } from "./price-fields.tsx";

const AMOUNT_FIELDS = ["armour", "damage", "healing", "turns", "reach", "mana"] as const;
const FLAG_FIELDS = ["test", "singleUse"] as const;

export interface ItemEditorProps {
  /** The id of an item that is already carried. */
  id?: string;
  design: ItemDesign;
  /** Remaining armour of an item that is already carried. */
  armourLeft?: number;
  submitLabel: string;
  onDone(design: ItemDesign, armourLeft: number | undefined): Promise<boolean>;
  /** Further fields, which follow the name. */
  children?: ReactNode;
}

/** Dialog for editing any item or spell, with its price. */
export function ItemEditor({ id, submitLabel, onDone, children, ...initial }: ItemEditorProps) {
  const t = useTranslation();
  const formatText = useRulesetText();
  const formatItem = useItemFormatter();
  const submit = useSubmitDialog();
  const { isMagister } = useTableSession();
  const scope = useDraftScope();
  const draftId = id ? `item/${id}` : `${scope}item`;
  const { ruleset, ItemFields, normalizeItem } = useArsAdapter();
  const [draft, setDraft] = useEditDraft(`${draftId}`, initial.design);
  const [armourLeft, setArmourLeft] = useDraft<number>(`${draftId}/armourLeft`);
  const updateDraft = (changes: Partial<ItemDesign>) => setDraft({ ...draft, ...changes });
  const design = normalizeItem({
    ...draft,
    effect: draft.effect?.trim() || undefined,
    purpose: draft.purpose?.trim() || undefined,
  });

  const footer = (
    <>
      <p className="row">
        <Row title={t("ars.ui.price", { cost: getItemPrice(ruleset, design) })} note={formatItem(design)} />
      </p>
      <Button
        variant="primary"
        disabledReason={draft.name.trim() ? undefined : createMessage("cast.needName")}
        onPress={() => submit(() => onDone(design, armourLeft))}
      >
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={t("ars.ui.item.design")} aside={<RuleLink heading="Gear" />} footer={footer}>
      <TextField label={t("app.name")} value={draft.name} onChange={(name) => updateDraft({ name })} />
      {children}
      {isMagister && !id && <PriceFields design={design} onChange={updateDraft} />}
      <Stepper
        label={t("ars.ui.item.bonus")}
        isBonus
        min={-999}
        step={getStepSize(ruleset)}
        value={draft.bonus ?? 0}
        onChange={(bonus) => updateDraft({ bonus: bonus || undefined })}
      />
      <ItemFields design={design} onChange={(nextDesign) => setDraft({ ...nextDesign, effect: draft.effect })} />
      <TextField
        label={t("ars.ui.item.purpose")}
        placeholder={t("ars.ui.item.purpose.example")}
        value={draft.purpose ?? ""}
        onChange={(purpose) => updateDraft({ purpose })}
      />
      {AMOUNT_FIELDS.map((amount) => (
        <Stepper
          key={amount}
          label={t(`ars.ui.item.${amount}`)}
          note={formatText(`ars.ui.item.${amount}.note`)}
          value={draft[amount] ?? 0}
          onChange={(value) => updateDraft({ [amount]: value || undefined })}
        />
      ))}
      {initial.armourLeft !== undefined && Boolean(initial.design.armour) && (
        <Stepper
          label={t("ars.ui.item.armourLeft")}
          max={draft.armour ?? 0}
          value={armourLeft ?? initial.armourLeft}
          onChange={setArmourLeft}
        />
      )}
      <TextField
        label={t("ars.ui.item.effect")}
        maxLength={LIMITS.phraseLength}
        value={draft.effect ?? ""}
        onChange={(effect) => updateDraft({ effect })}
      />
      <div>
        {FLAG_FIELDS.map((flag) => (
          <Toggle
            key={flag}
            label={t(`ars.ui.item.${flag}`)}
            value={draft[flag] ?? false}
            onChange={(value) => updateDraft({ [flag]: value || undefined })}
          />
        ))}
      </div>
    </Dialog>
  );
}
