import { SegmentedControl, Stepper, Toggle } from "../../../../web/components/forms/fields.tsx";
import type { OptionsProps } from "../../../../web/features/table/game-screens.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { Options } from "../rules/state.ts";
import { getStepSize, useArsAdapter } from "./adapter.ts";
import { CombatOptions } from "./combat-options.tsx";

/** Edits Creation Points, as a power level or any other number. */
export function PointsField({ value, onChange }: { value: number; onChange(points: number): void }) {
  const t = useTranslation();
  const { ruleset } = useArsAdapter();
  const { powerLevels, attitudeRange } = ruleset;
  const levels = (Object.keys(powerLevels) as (keyof typeof powerLevels)[]).map((level) => ({
    value: powerLevels[level],
    label: t(`ars.ui.level.${level}`),
  }));
  return (
    <>
      <Stepper
        label={t("ars.ui.points")}
        min={3 * attitudeRange.min}
        max={3 * attitudeRange.max}
        step={getStepSize(ruleset)}
        value={value}
        onChange={onChange}
      />
      <SegmentedControl label={t("ars.ui.level")} isLabelHidden value={value} options={levels} onChange={onChange} />
    </>
  );
}

export function OptionFields({ options, onChange }: OptionsProps<Options>) {
  const t = useTranslation();
  const { ruleset, OptionFields: RulesetOptionFields } = useArsAdapter();
  const { points, freeGear, shopOnly = false } = options;
  return (
    <>
      <PointsField value={points} onChange={(value) => onChange({ points: value })} />
      <Toggle
        label={t("ars.ui.freeGear")}
        note={t("ars.ui.freeGear.note")}
        value={freeGear}
        onChange={(value) => onChange({ freeGear: value })}
      />
      <Toggle
        label={t("ars.ui.shopOnly")}
        note={t("ars.ui.shopOnly.note")}
        value={shopOnly}
        onChange={(value) => onChange({ shopOnly: value })}
      />
      <CombatOptions ruleset={ruleset} options={options} onChange={onChange} />
      {RulesetOptionFields && <RulesetOptionFields options={options} onChange={onChange} />}
    </>
  );
}
