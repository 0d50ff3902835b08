import { SegmentedControl, Stepper, TextArea, Toggle } from "../../../web/components/forms/fields.tsx";
import { Section } from "../../../web/components/layout.tsx";
import { SheetSections } from "../../../web/components/sheet-sections.tsx";
import type { FormProps } from "../../../web/features/cast/character-template.ts";
import type { OptionsProps } from "../../../web/features/table/game-screens.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { ATTITUDES, type Attitude, computeRemainingPoints } from "../../ars/attitudes.ts";
import type { CardDesign } from "../../ars/live/rules/state.ts";
import { ClockOptions } from "../../ars/live/ui/clock/clock-options.tsx";
import { espressoLiveRuleset } from "../rules/ruleset.ts";
import { ATTITUDE_RANGE } from "../rules/stats.ts";
import type { Build, Item, Options } from "../rules/types.ts";
import { useOptions } from "./view-hooks.ts";

export function AttitudeField({
  build,
  ...segmentProps
}: {
  build?: Build;
  value: Attitude;
  onChange(attitude: Attitude): void;
}) {
  const t = useTranslation();
  const options = ATTITUDES.map((value) => ({ value, label: `${t(`ars.${value}`)} ${build?.[value] ?? ""}` }));
  return <SegmentedControl label={t("espressoLive.ui.attitude")} isLabelHidden options={options} {...segmentProps} />;
}

export function Summary({ build: { corpus, celeritas, animus } }: { build: Build }) {
  return useTranslation()("espressoLive.ui.spread", { corpus, celeritas, animus });
}

export function BuildFields({ design, onChange }: FormProps<Build>) {
  const t = useTranslation();
  const { points } = useOptions();
  const remainingPoints = computeRemainingPoints(design, design.points ?? points);
  const balance = (
    <strong className={remainingPoints < 0 ? "balance exceeded" : "balance"}>
      {t("espressoLive.ui.pointsLeft", { count: Math.abs(remainingPoints), over: remainingPoints < 0 })}
    </strong>
  );
  return (
    <>
      <Section title={t("ars.attitudes")} aside={balance}>
        {ATTITUDES.map((attitude) => (
          <Stepper
            key={attitude}
            label={t(`ars.${attitude}`)}
            min={ATTITUDE_RANGE.min}
            max={ATTITUDE_RANGE.max}
            value={design[attitude]}
            onChange={(value) => onChange({ ...design, [attitude]: value })}
          />
        ))}
      </Section>
      <SheetSections sections={espressoLiveRuleset.buildSections(design).slice(1)} />
      <TextArea
        label={t("cast.background")}
        value={design.background ?? ""}
        onChange={(background) => onChange({ ...design, background })}
      />
    </>
  );
}

export function ItemFields({ design, onChange }: FormProps<Item>) {
  const t = useTranslation();
  const { attitude = "corpus", bonus = 0, mana = 0, reusable = false } = design;
  return (
    <>
      <Stepper
        label={t("espressoLive.ui.bonus")}
        isBonus
        value={bonus}
        onChange={(value) => onChange({ ...design, bonus: value || undefined, attitude: value ? attitude : undefined })}
      />
      {bonus > 0 && <AttitudeField value={attitude} onChange={(value) => onChange({ ...design, attitude: value })} />}
      <Stepper
        label={t("espressoLive.ui.manaCost")}
        value={mana}
        onChange={(value) => onChange({ ...design, mana: value || undefined })}
      />
      <Toggle
        label={t("espressoLive.ui.keep")}
        value={reusable}
        onChange={(value) => onChange({ ...design, reusable: value })}
      />
    </>
  );
}

export function CardFields({ design, onChange }: FormProps<CardDesign>) {
  const t = useTranslation();
  const { attitude = "animus", least: min = 0 } = design;
  return (
    <>
      <Stepper
        label={t("espressoLive.ui.least")}
        note={t("espressoLive.ui.least.note")}
        value={min}
        onChange={(value) => onChange({ ...design, least: value || undefined, attitude: value ? attitude : undefined })}
      />
      {min > 0 && <AttitudeField value={attitude} onChange={(value) => onChange({ ...design, attitude: value })} />}
    </>
  );
}

export function OptionFields({ options, onChange }: OptionsProps<Options>) {
  const t = useTranslation();
  const { min, max } = ATTITUDE_RANGE;
  return (
    <>
      <Stepper
        label={t("espressoLive.ui.points")}
        note={t("espressoLive.ui.points.note")}
        min={3 * min}
        max={3 * max}
        value={options.points}
        onChange={(points) => onChange({ points })}
      />
      <ClockOptions options={options} onChange={onChange} />
    </>
  );
}
