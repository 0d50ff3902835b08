import { SegmentedControl, Toggle } from "../../../web/components/forms/fields.tsx";
import type { FormProps } from "../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { ATTITUDES } from "../../ars/attitudes.ts";
import type { ItemDesign } from "../../ars/tabletop/rules/state.ts";
import { AttitudeChoice } from "../../ars/tabletop/ui/actions/test-fields.tsx";

export function ItemFields({ design, onChange }: FormProps<ItemDesign>) {
  const t = useTranslation();
  const [first, second] = [design.attitude].flat();
  const secondOptions = ATTITUDES.filter((value) => value !== first).map((value) => ({
    value,
    label: t(`ars.${value}`),
  }));
  return (
    <>
      {first && (
        <AttitudeChoice
          value={first}
          onChange={(value) => onChange({ ...design, attitude: second && second !== value ? [value, second] : value })}
        />
      )}
      {first && !design.turns && (
        <SegmentedControl
          label={t("ars.ui.item.secondAttitude")}
          value={second ?? "none"}
          options={[{ value: "none" as const, label: t("ars.ui.item.secondAttitude.none") }, ...secondOptions]}
          onChange={(value) => onChange({ ...design, attitude: value === "none" ? first : [first, value] })}
        />
      )}
      <Toggle
        label={t("ars.ui.item.tool")}
        value={Boolean(design.tool || design.purpose)}
        onChange={(tool) => onChange({ ...design, tool: tool || undefined, purpose: undefined })}
      />
    </>
  );
}
