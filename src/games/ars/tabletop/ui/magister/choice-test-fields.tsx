import { Stepper } from "../../../../../web/components/forms/fields.tsx";
import type { FormProps } from "../../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { ChoiceTest } from "../../rules/adventure/choice-tests.ts";
import { AttitudeChoice } from "../actions/test-fields.tsx";
import { useMagisterAdapter } from "../adapter.ts";

export function ChoiceTestFields({ design: test, onChange }: FormProps<ChoiceTest>) {
  const t = useTranslation();
  const { AskFields } = useMagisterAdapter();
  return (
    <>
      <AttitudeChoice value={test.attitude} onChange={(attitude) => onChange({ ...test, attitude })} />
      {AskFields && (
        <AskFields
          attitude={test.attitude}
          fields={test}
          onChange={(attitude, fields) => onChange({ ...test, ...fields, attitude })}
        />
      )}
      <Stepper
        label={t("ars.ui.modifier.value")}
        isBonus
        min={-999}
        value={test.modifier ?? 0}
        onChange={(modifier) => onChange({ ...test, modifier: modifier || undefined })}
      />
    </>
  );
}
