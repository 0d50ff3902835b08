import "./starting-gear.css";
import { Plus, X } from "lucide-react";
import { Button, Row } from "../../../../../web/components/button.tsx";
import { Section } from "../../../../../web/components/layout.tsx";
import type { FormProps } from "../../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { getItemPrice } from "../../rules/ruleset.ts";
import type { CharacterDesign } from "../../rules/state.ts";
import { useArsAdapter, useItemFormatter } from "../adapter.ts";
import { openShop } from "../shop/open-shop.tsx";
import { Balance } from "./balance.tsx";
import { useGearCharges } from "./gear-hooks.ts";

export function StartingGear({
  design,
  presetDesign,
  onChange,
}: FormProps<CharacterDesign> & { presetDesign: CharacterDesign | undefined }) {
  const t = useTranslation();
  const formatItem = useItemFormatter();
  const { ruleset } = useArsAdapter();
  const charges = useGearCharges(design, presetDesign);
  const { items = [] } = charges ?? design;
  const showShop = () =>
    openShop(({ BuilderShop }) => <BuilderShop design={design} presetDesign={presetDesign} onChange={onChange} />);
  return (
    <Section
      title={t("ars.gear")}
      aside={charges && <Balance messageKey="ars.ui.coinsLeft" remaining={charges.coins} />}
    >
      {items.map((item, index) => (
        <div key={index} className="list-option">
          <Row
            title={item.name}
            note={formatItem(item)}
            after={charges && <span className="price">{t("ars.ui.price", { cost: getItemPrice(ruleset, item) })}</span>}
          />
          <Button
            variant="quiet"
            icon={X}
            label={t("app.removeNamed", { name: item.name })}
            onPress={() => onChange({ ...design, items: design.items?.toSpliced(index, 1) })}
          />
        </div>
      ))}
      <Button icon={Plus} onPress={showShop}>
        {t("ars.ui.addGear")}
      </Button>
    </Section>
  );
}
