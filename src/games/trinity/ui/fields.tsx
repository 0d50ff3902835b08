import { Ellipsis } from "lucide-react";
import { useState } from "react";
import { Button } from "../../../web/components/button.tsx";
import { SegmentedControl, Select, Stepper } from "../../../web/components/forms/fields.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { DIE_NAMES, type DieName, formatLevel, getDieLevel, getDieName, MAX_SINGLE_DIE_LEVEL } from "../rules/dice.ts";
import { ATTRIBUTES, type Attribute, TRINITY_LIMITS } from "../rules/state.ts";
import { LevelDice } from "./dice.tsx";

interface DieFieldProps {
  label: string;
  value: DieName | undefined;
  onChange(die: DieName): void;
}

const SINGLE_DIE_LEVELS = Array.from({ length: MAX_SINGLE_DIE_LEVEL }, (_, index) => index + 1);

/** Selects a single die among `levels`, by default from d4 to d12. */
export function DieField({
  levels = SINGLE_DIE_LEVELS,
  ...fieldProps
}: DieFieldProps & { isLabelHidden?: boolean; levels?: readonly number[] }) {
  const options = levels.map((level) => ({ value: getDieName(level), label: <LevelDice level={level} /> }));
  return (
    <div className="tri-die-picker">
      <SegmentedControl {...fieldProps} options={options} />
    </div>
  );
}

/** Selects any level. With `emptyOption`, the value is optional. */
export function LevelField({
  label,
  value,
  emptyOption,
  onChange,
}: DieFieldProps & { emptyOption?: { label: string; onPick(): void } }) {
  const levels = DIE_NAMES.map((die) => ({ value: die, label: formatLevel(getDieLevel(die)) }));
  return (
    <Select
      label={label}
      value={value ?? ""}
      options={emptyOption ? [{ value: "", label: emptyOption.label }, ...levels] : levels}
      onChange={(die) => (die ? onChange(die as DieName) : emptyOption?.onPick())}
    />
  );
}

/** The five single dice, and a button that replaces them with the list of all levels. */
export function LevelPicker({ isLabelHidden, ...fieldProps }: DieFieldProps & { isLabelHidden?: boolean }) {
  const t = useTranslation();
  const [isExpanded, setExpanded] = useState(false);
  const { value } = fieldProps;
  if (isExpanded || (value && getDieLevel(value) > MAX_SINGLE_DIE_LEVEL)) return <LevelField {...fieldProps} />;
  return (
    <div className="tri-level-row">
      <DieField {...fieldProps} isLabelHidden={isLabelHidden} />
      <Button variant="quiet" icon={Ellipsis} label={t("trinity.ui.higherLevels")} onPress={() => setExpanded(true)} />
    </div>
  );
}

export function AttributeField(fieldProps: { value: Attribute | undefined; onChange(attribute: Attribute): void }) {
  const t = useTranslation();
  const options = ATTRIBUTES.map((value) => ({ value, label: t(`trinity.${value}`) }));
  return <SegmentedControl label={t("trinity.ui.attribute")} isLabelHidden options={options} {...fieldProps} />;
}

export function UsesField({ value = 0, onChange }: { value: number | undefined; onChange(uses?: number): void }) {
  const t = useTranslation();
  return (
    <Stepper
      label={t("trinity.ui.uses")}
      note={t("trinity.ui.noLimit")}
      max={TRINITY_LIMITS.uses}
      value={value}
      onChange={(uses) => onChange(uses || undefined)}
    />
  );
}
