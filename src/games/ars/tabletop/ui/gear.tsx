import { Check, Plus, Store } from "lucide-react";
import { Button, RowButton } from "../../../../web/components/button.tsx";
import { EmptyState, Section } from "../../../../web/components/layout.tsx";
import { openLazyDialog } from "../../../../web/components/lazy-component.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { useItemFormatter } from "./adapter.ts";
import { useActionFields } from "./interaction-state.ts";
import { CarriedItemIcon } from "./shop/item-icon.tsx";
import { openShop } from "./shop/open-shop.tsx";
import type { Actor } from "./view-hooks.ts";

export function GearSection({ actor }: { actor: Actor }) {
  const t = useTranslation();
  const formatItem = useItemFormatter();
  const { isMagister } = useTableSession();
  const { closed } = useActionFields(actor);
  const { id: characterId, sheet } = actor;
  const showShop = (type: "buy" | "grantItem") =>
    openShop(({ CharacterShop }) => <CharacterShop characterId={characterId} type={type} />);
  const showItem = (itemId: string) =>
    openLazyDialog(() =>
      import("./item-dialog.tsx").then(({ ItemDialog }) => <ItemDialog characterId={characterId} item={itemId} />),
    );
  return (
    <Section title={t("ars.gear")} aside={<RuleLink heading="Gear" />}>
      <p className="text-muted">
        {t("ars.ui.carrying", { count: sheet.items.length, load: sheet.derived.load ?? -1, coins: sheet.coins })}
      </p>
      {sheet.items.length === 0 && <EmptyState text={t("ars.ui.gear.empty")} />}
      <div className="stack gap-small">
        {sheet.items.map((item) => (
          <RowButton
            key={item.id}
            before={<CarriedItemIcon item={item} />}
            title={item.name}
            note={formatItem(item)}
            after={
              item.equipped ? (
                <Check role="img" aria-label={t("ars.ui.equipped")} />
              ) : (
                <span className="badge">{t("ars.ui.stowed")}</span>
              )
            }
            onPress={() => showItem(item.id)}
          />
        ))}
      </div>
      <div className="auto-grid">
        <Button icon={Store} disabledReason={closed.buy} onPress={() => showShop("buy")}>
          {t("ars.ui.buy")}
        </Button>
        {isMagister && (
          <Button icon={Plus} onPress={() => showShop("grantItem")}>
            {t("ars.ui.grant")}
          </Button>
        )}
      </div>
    </Section>
  );
}
