import type { LabAdapter } from "../../../web/features/lab/fights/lab-adapter.ts";
import type { OptionsProps } from "../../../web/features/table/game-screens.ts";
import { getAverageAttitudes } from "../../ars/tabletop/ui/average-attitudes.ts";
import { CombatOptions } from "../../ars/tabletop/ui/combat-options.tsx";
import { listAttitudeScores } from "../../ars/tabletop/ui/lab-scores.ts";
import { mokaRuleset } from "../rules/ruleset.ts";
import type { MokaOptions } from "../rules/state.ts";
import { HitPointsOption } from "./hit-points-option.tsx";

export const labAdapter: LabAdapter = {
  label: "lab.subject.moka",
  averageMember: getAverageAttitudes(mokaRuleset),
  scores: listAttitudeScores(mokaRuleset),
  Options: (props: OptionsProps<MokaOptions>) => (
    <>
      <CombatOptions ruleset={mokaRuleset} {...props} />
      <HitPointsOption {...props} />
    </>
  ),
  sides: [{ tactic: "heal-when-low" }, { tactic: "nearest" }],
  variation: { hitPoints: "corpus" },
};
