import { Target } from "lucide-react";
import { Meter } from "../../../../web/components/layout.tsx";
import { openRules, useRuleHeading } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { describeGoal } from "../../rules/narration/descriptions.ts";
import type { Step } from "../../rules/state.ts";
import type { ChallengeView } from "../../rules/view.ts";
import { useDisplayedStep } from "../use-displayed-step.ts";

/** Maps each step to its heading on the rules page. */
const STEP_HEADINGS: Record<Step, string> = {
  declare: "Declare",
  assign: "Assign",
  roll: "Roll",
  cancel: "Cancel",
  resolve: "Resolve",
  setbacks: "Setbacks",
};

/** Shows the round's steps with the current one highlighted. A tap opens that step's rule. */
export function StepTrack({ challenge }: { challenge: ChallengeView }) {
  const { isOpposed, skipDeclare } = challenge;
  const step = useDisplayedStep() ?? challenge.step;
  const t = useTranslation();
  const heading = useRuleHeading(STEP_HEADINGS[step]);
  const steps = (Object.keys(STEP_HEADINGS) as Step[]).filter((trackStep) =>
    trackStep === "declare" ? isOpposed && !skipDeclare : isOpposed || trackStep !== "cancel",
  );
  return (
    <button
      type="button"
      className="tri-steps"
      title={t("rules.about", { heading })}
      onClick={() => openRules(STEP_HEADINGS[step])}
    >
      {steps.map((trackStep, index) => (
        <span key={trackStep} data-step={["past", "now", "later"][Math.sign(index - steps.indexOf(step)) + 1]}>
          {t(`trinity.step.${trackStep}`)}
        </span>
      ))}
    </button>
  );
}

export function GoalList({ challenge: { name, goals, rounds, round } }: { challenge: ChallengeView }) {
  const t = useTranslation();
  return (
    <div className="stack gap-small">
      <div className="row">
        <h2 className="grow">{name || t("trinity.challenge")}</h2>
        {rounds && <span className="badge">{t("trinity.ui.roundOf", { round, rounds })}</span>}
      </div>
      {goals.length === 0 && <p className="text-muted">{t("trinity.ui.noGoal")}</p>}
      {goals.map(({ goal, done, of }, index) => (
        <p key={index} className="tri-goal" data-side={goal.for}>
          <Target aria-hidden />
          <span className="grow">{t.tell(describeGoal(goal))}</span>
          <Meter share={done / of} />
          <b>
            {done}/{of}
          </b>
        </p>
      ))}
    </div>
  );
}
