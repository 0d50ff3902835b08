import { LIMITS } from "../../../engine/limits.ts";
import { SegmentedControl, Stepper, Toggle } from "../../components/forms/fields.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import type { Grouping, PlanOptions } from "./class-plan.ts";

/** What the Magister chose. At most one of `teamCount` and `teamSize` is set, and the other follows from it. */
export interface ClassChoices {
  grouping?: Grouping;
  teamCount?: number;
  teamSize?: number;
  isRenamed: boolean;
  isSurnameFirst: boolean;
}

interface ClassOptionsProps extends PlanOptions {
  childCount: number;
  hasGroups: boolean;
  hasSurnames: boolean;
  choices: ClassChoices;
  onChange(choices: ClassChoices): void;
}

export function ClassOptions(props: ClassOptionsProps) {
  const { grouping, teamCount, childCount, hasGroups, hasSurnames, choices, onChange } = props;
  const t = useTranslation();
  const applyChange = (change: Partial<ClassChoices>) => onChange({ ...choices, ...change });
  const groupings: Grouping[] = hasGroups ? ["single", "teams", "listed"] : ["single", "teams"];
  return (
    <>
      <SegmentedControl
        label={t("classList.grouping")}
        isLabelHidden
        value={grouping}
        options={groupings.map((value) => ({ value, label: t(`classList.grouping.${value}`) }))}
        onChange={(value) => applyChange({ grouping: value })}
      />
      {grouping === "teams" ? (
        <>
          <Stepper
            label={t("classList.teamCount")}
            min={1}
            max={LIMITS.players}
            value={teamCount}
            onChange={(value) => applyChange({ teamCount: value, teamSize: undefined })}
          />
          <Stepper
            label={t("classList.teamSize")}
            min={1}
            max={LIMITS.players}
            value={choices.teamSize ?? Math.ceil(childCount / teamCount)}
            onChange={(value) => applyChange({ teamCount: undefined, teamSize: value })}
          />
        </>
      ) : (
        <Toggle
          label={t("classList.rename", { grouping })}
          note={grouping === "single" ? t("classList.rename.note") : undefined}
          value={choices.isRenamed}
          onChange={(isRenamed) => applyChange({ isRenamed })}
        />
      )}
      {hasSurnames && (
        <Toggle
          label={t("classList.surnameFirst")}
          value={choices.isSurnameFirst}
          onChange={(isSurnameFirst) => applyChange({ isSurnameFirst })}
        />
      )}
    </>
  );
}
