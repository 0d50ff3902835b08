import { Stepper, Toggle } from "../../../../../web/components/forms/fields.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { MAX_AMOUNT } from "../../rules/limits.ts";
import { computeFormulaPrice } from "../../rules/ruleset.ts";
import type { ItemDesign } from "../../rules/state.ts";
import { useArsAdapter } from "../adapter.ts";

/** Lets the Magister replace the formula's price of `design`. */
export function PriceFields({
  design,
  onChange,
}: {
  design: ItemDesign;
  onChange(changes: Pick<ItemDesign, "price">): void;
}) {
  const t = useTranslation();
  const formulaPrice = computeFormulaPrice(useArsAdapter().ruleset, design);
  return (
    <>
      <Toggle
        label={t("ars.ui.item.ownPrice")}
        note={t("ars.ui.item.ownPrice.note", { price: t("ars.ui.price", { cost: formulaPrice }) })}
        value={design.price !== undefined}
        onChange={(isOn) => onChange({ price: isOn ? Math.min(formulaPrice, MAX_AMOUNT) : undefined })}
      />
      {design.price !== undefined && (
        <Stepper
          label={t("ars.ui.item.price")}
          max={MAX_AMOUNT}
          value={design.price}
          onChange={(price) => onChange({ price })}
        />
      )}
    </>
  );
}
