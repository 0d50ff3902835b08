import { LIMITS } from "../../../../../engine/limits.ts";
import { SegmentedControl, Stepper, TextField } from "../../../../../web/components/forms/fields.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { ATTITUDES, type Attitude, type Attitudes } from "../../../attitudes.ts";
import { useRulesetText } from "../adapter.ts";
import type { Actor } from "../view-hooks.ts";

export function AttitudeChoice({
  attitudes,
  ...choiceProps
}: {
  attitudes?: Attitudes;
  value: Attitude;
  onChange(attitude: Attitude): void;
}) {
  const t = useTranslation();
  const options = ATTITUDES.map((value) => ({ value, label: `${t(`ars.${value}`)} ${attitudes?.[value] ?? ""}` }));
  return <SegmentedControl label={t("ars.ui.attitude")} isLabelHidden options={options} {...choiceProps} />;
}

export function ReasonField(fieldProps: { value: string; onChange(reason: string): void }) {
  const t = useTranslation();
  return (
    <TextField
      label={t("ars.ui.reason")}
      placeholder={t("ars.ui.reason.example")}
      maxLength={LIMITS.phraseLength}
      {...fieldProps}
    />
  );
}

export function DistanceField({
  actor,
  ...fieldProps
}: {
  actor: Actor;
  value: number;
  onChange(spaces: number): void;
}) {
  const t = useTranslation();
  const formatText = useRulesetText();
  return (
    <Stepper
      label={formatText("ars.ui.distance")}
      note={t("ars.ui.distance.note", { range: actor.sheet.derived.range })}
      min={1}
      {...fieldProps}
    />
  );
}
