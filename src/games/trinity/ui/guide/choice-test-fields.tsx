import { Stepper, Toggle } from "../../../../web/components/forms/fields.tsx";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { Test } from "../../rules/adventure/tests.ts";
import { LevelField } from "../fields.tsx";

export function ChoiceTestFields({ design: test, onChange }: FormProps<Test>) {
  const t = useTranslation();
  return (
    <>
      <LevelField label={t("authoring.test.level")} value={test.die} onChange={(die) => onChange({ ...test, die })} />
      <Stepper
        label={t("trinity.ui.rounds")}
        min={1}
        max={9}
        value={test.rounds ?? 1}
        onChange={(rounds) => onChange({ ...test, rounds: rounds === 1 ? undefined : rounds })}
      />
      <Toggle
        label={t("trinity.ui.forPlayers")}
        note={t("trinity.ui.forPlayers.note")}
        value={test.forPlayers ?? false}
        onChange={(isChecked) => onChange({ ...test, forPlayers: isChecked || undefined })}
      />
    </>
  );
}
