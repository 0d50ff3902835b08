import { SegmentedControl } from "../../../../web/components/forms/fields.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { type Approach, TRINITY_LIMITS } from "../../rules/state.ts";
import { ApproachName } from "../approaches.tsx";

interface ScoreFieldProps {
  approach: Approach;
  value: number;
  onChange(score: number): void;
}

/** An approach as its lane, with a slot for each die that it can hold. A tap on a slot sets the score. */
export function ScoreField({ approach, ...fieldProps }: ScoreFieldProps) {
  const t = useTranslation();
  const options = Array.from({ length: TRINITY_LIMITS.score }, (_, index) => ({
    value: index + 1,
    label: (
      <span className="tri-score-slot" data-filled={index < fieldProps.value}>
        {index + 1}
      </span>
    ),
  }));
  return (
    <div className={`tri-lane tri-die-picker tri-score-field tri-${approach}`}>
      <div className="row">
        <ApproachName approach={approach} />
        <span className="tri-lane-note">{t(`trinity.ui.about.${approach}`)}</span>
      </div>
      <SegmentedControl label={t(`trinity.${approach}`)} isLabelHidden options={options} {...fieldProps} />
    </div>
  );
}
