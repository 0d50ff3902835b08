import type { LabAdapter } from "../../../web/features/lab/fights/lab-adapter.ts";
import type { OptionsProps } from "../../../web/features/table/game-screens.ts";
import { getAverageAttitudes } from "../../ars/tabletop/ui/average-attitudes.ts";
import { CombatOptions } from "../../ars/tabletop/ui/combat-options.tsx";
import { listAttitudeScores } from "../../ars/tabletop/ui/lab-scores.ts";
import type { EspressoOptions } from "../rules/edition.ts";
import { espressoRuleset } from "../rules/ruleset.ts";
import { EditionField } from "./edition-field.tsx";

export const labAdapter: LabAdapter = {
  label: "lab.subject.espresso",
  averageMember: getAverageAttitudes(espressoRuleset),
  scores: listAttitudeScores(espressoRuleset),
  Options: ({ options, onChange }: OptionsProps<EspressoOptions>) => (
    <>
      <EditionField value={options.edition} onChange={(edition) => onChange({ edition })} />
      <CombatOptions ruleset={espressoRuleset} options={options} onChange={onChange} />
    </>
  ),
  sides: [{ tactic: "heal-when-low" }, { tactic: "nearest" }],
  variation: { fewestSuccesses: 1 },
};
