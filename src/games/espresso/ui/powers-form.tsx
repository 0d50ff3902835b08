import { Plus, X } from "lucide-react";
import { createMessage } from "../../../i18n/message.ts";
import { Button, Row } from "../../../web/components/button.tsx";
import { Dialog, openDialog, useSubmitDialog } from "../../../web/components/dialog/dialog.tsx";
import { RadioList, TextField } from "../../../web/components/forms/fields.tsx";
import { Section } from "../../../web/components/layout.tsx";
import { useDraftScope } from "../../../web/drafts/draft-scope.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import type { FormProps } from "../../../web/features/cast/character-template.ts";
import { RuleLink } from "../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import type { CharacterDesign, Power } from "../../ars/tabletop/rules/state.ts";
import { useArsAdapter } from "../../ars/tabletop/ui/adapter.ts";
import { describePowerKind, getPowerCost, MAX_POWERS } from "../rules/powers.ts";

const POWER_KINDS = [{}, { supernatural: true }, { supernatural: true, secret: true }];

/** The builder's section. It is also shown for a draft whose powers the edition lacks, so that they can be removed. */
export function PowersForm({ design, hasBudget, onChange }: FormProps<CharacterDesign> & { hasBudget: boolean }) {
  const t = useTranslation();
  const { powers = [] } = design;
  if (!useArsAdapter().ruleset.hasPowers && powers.length === 0) return null;
  return (
    <Section title={t("espresso.powers")} aside={<RuleLink heading="Powers" />}>
      <PowerFields
        powers={powers}
        showsCost={hasBudget}
        onChange={(nextPowers) => onChange({ ...design, powers: nextPowers.length > 0 ? nextPowers : undefined })}
      />
    </Section>
  );
}

interface PowerFieldsProps {
  powers: Power[];
  showsCost?: boolean;
  onChange(powers: Power[]): void;
}

export function PowerFields({ powers, showsCost = false, onChange }: PowerFieldsProps) {
  const t = useTranslation();
  const dialog = <PowerDialog showsCost={showsCost} onAdd={(power) => onChange([...powers, power])} />;
  return (
    <>
      {powers.map((power, index) => (
        <div key={index} className="list-option">
          <Row
            title={power.name}
            note={t.tell(describePowerKind(power))}
            after={showsCost && <PowerCost power={power} />}
          />
          <Button
            variant="quiet"
            icon={X}
            label={t("app.removeNamed", { name: power.name })}
            onPress={() => onChange(powers.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button
        icon={Plus}
        disabledReason={
          powers.length < MAX_POWERS ? undefined : createMessage("espresso.ui.power.limit", { limit: MAX_POWERS })
        }
        onPress={() => void openDialog(dialog)}
      >
        {t("espresso.ui.power.add")}
      </Button>
    </>
  );
}

function PowerCost({ power }: { power: Omit<Power, "name"> }) {
  const t = useTranslation();
  return <span className="price">{t("espresso.ui.power.cost", { count: getPowerCost(power) })}</span>;
}

function PowerDialog({ showsCost, onAdd }: { showsCost: boolean; onAdd(power: Power): void }) {
  const t = useTranslation();
  const submit = useSubmitDialog();
  const scope = useDraftScope();
  const [name, setName] = useDraft(`${scope}power/name`, "");
  const [kindIndex, setKindIndex] = useDraft(`${scope}power/kind`, 0);
  const options = POWER_KINDS.map((kind, value) => ({
    value,
    title: t.tell(describePowerKind(kind)),
    note: t("espresso.ui.power.example", { kind: value }),
    after: showsCost && <PowerCost power={kind} />,
  }));
  const footer = (
    <Button
      variant="primary"
      disabledReason={name.trim() ? undefined : createMessage("cast.needName")}
      onPress={() => submit(() => onAdd({ name: name.trim(), ...POWER_KINDS[kindIndex] }))}
    >
      {t("ars.ui.item.add")}
    </Button>
  );
  return (
    <Dialog title={t("espresso.ui.power.add")} aside={<RuleLink heading="Powers" />} footer={footer}>
      <TextField label={t("app.name")} value={name} onChange={setName} />
      <RadioList
        label={t("espresso.ui.power.kind")}
        isLabelHidden
        value={kindIndex}
        options={options}
        onChange={setKindIndex}
      />
    </Dialog>
  );
}
