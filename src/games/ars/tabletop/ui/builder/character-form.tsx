import { useMemo } from "react";
import { Stepper, TextField } from "../../../../../web/components/forms/fields.tsx";
import { Section } from "../../../../../web/components/layout.tsx";
import { BackgroundField } from "../../../../../web/features/cast/background-field.tsx";
import type { CharacterTemplate, FormProps } from "../../../../../web/features/cast/character-template.ts";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { ATTITUDES, computeRemainingPoints } from "../../../attitudes.ts";
import { computeAttitudeBudget, fitDesignToBudget, validateCreation } from "../../rules/creation.ts";
import { expandDesign } from "../../rules/ruleset.ts";
import type { CharacterDesign } from "../../rules/state.ts";
import { getStepSize, useArsAdapter } from "../adapter.ts";
import { formatFacts } from "../facts.ts";
import { DerivedValues } from "../sheet.tsx";
import { useOptions } from "../view-hooks.ts";
import { Balance } from "./balance.tsx";
import { useGearAssessor } from "./gear-hooks.ts";
import { StartingGear } from "./starting-gear.tsx";

/** Returns the template for a hero with `points` to spend, or for an unrestricted character if it is null. */
export function useCharacterTemplate(points: number | null): CharacterTemplate<CharacterDesign> {
  const t = useTranslation();
  const { ruleset, getCaption } = useArsAdapter();
  const assessGear = useGearAssessor();
  const { min } = ruleset.attitudeRange;
  return {
    blank: useMemo(() => ({ name: "", corpus: min, celeritas: min, animus: min }), [min]),
    fitDesign: (design) => (points === null ? design : fitDesignToBudget(ruleset, design, points)),
    describeDesign: (design) => (
      <>
        <span className="attitude-summary">
          {t("ars.ui.spread", { corpus: design.corpus, celeritas: design.celeritas, animus: design.animus })}
        </span>
        {formatFacts(t, ...(getCaption?.(design) ?? []), design.items?.map(({ name }) => name).join(", "))}
      </>
    ),
    validateDesign: (design, presetDesign) =>
      [
        ...(points === null ? [] : validateCreation(ruleset, design, points)),
        ...(assessGear(design, presetDesign)?.issues ?? []),
      ].map(({ message }) => message),
    renderForm: (props) => <CharacterForm {...props} points={points} />,
  };
}

function CharacterForm({
  design,
  presetDesign,
  points,
  onChange,
}: FormProps<CharacterDesign> & { presetDesign?: CharacterDesign; points: number | null }) {
  const t = useTranslation();
  const { ruleset, BeforeAttitudes, AfterAttitudes } = useArsAdapter();
  const fullDesign = expandDesign(ruleset, design, useOptions());
  const values = ruleset.computeDerived(fullDesign);
  const range = points === null ? { min: 0, max: 999 } : ruleset.attitudeRange;
  const pointsBalance = points !== null && (
    <Balance
      messageKey="ars.ui.pointsLeft"
      remaining={computeRemainingPoints(design, computeAttitudeBudget(ruleset, design, points))}
    />
  );
  return (
    <>
      <TextField label={t("cast.name")} value={design.name} onChange={(name) => onChange({ ...design, name })} />
      {BeforeAttitudes && <BeforeAttitudes design={design} onChange={onChange} />}
      <Section
        title={t("ars.attitudes")}
        aside={
          <>
            {pointsBalance}
            <RuleLink heading="Characters" />
          </>
        }
      >
        {ATTITUDES.map((attitude) => (
          <Stepper
            key={attitude}
            label={t(`ars.${attitude}`)}
            note={t(`ars.ui.${attitude}.note`)}
            min={range.min}
            max={range.max}
            step={getStepSize(ruleset)}
            value={design[attitude]}
            onChange={(value) => onChange({ ...design, [attitude]: value })}
          />
        ))}
        <DerivedValues attitudes={fullDesign} values={values} fields={ruleset.derivedFields} />
      </Section>
      {AfterAttitudes && <AfterAttitudes design={design} hasBudget={points !== null} onChange={onChange} />}
      <StartingGear design={design} presetDesign={presetDesign} onChange={onChange} />
      <BackgroundField design={design} onChange={onChange} />
    </>
  );
}
