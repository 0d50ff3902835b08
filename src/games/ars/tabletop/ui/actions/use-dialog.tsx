import type { Translator } from "../../../../../i18n/translator.ts";
import { RadioList } from "../../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { isHarmful, isUsable } from "../../rules/items.ts";
import type { Item } from "../../rules/state.ts";
import { useItemFormatter } from "../adapter.ts";
import { useActionFields } from "../interaction-state.ts";
import { CarriedItemIcon } from "../shop/item-icon.tsx";
import { type Actor, withActor } from "../view-hooks.ts";
import { ApproachButton } from "./approach-button.tsx";
import { useActionDraftId } from "./draft-id.ts";
import { RollDialog } from "./roll-dialog.tsx";
import type { RollProps } from "./roll-props.ts";
import { useAttackTargets, useEffectTargets } from "./targets.tsx";

export const getUseLabel = (t: Translator, item: Item | undefined) =>
  t(item?.mana === undefined ? "ars.ui.useNamed" : "ars.ui.castNamed", { name: item?.name ?? "" });

/** Lists `items` to choose one of. `value` is undefined while another kind of action is selected. */
export function ItemChoice({
  actor,
  items,
  ...choiceProps
}: {
  actor: Actor;
  items: Item[];
  value: string | undefined;
  onChange(itemId: string): void;
}) {
  const t = useTranslation();
  const formatItem = useItemFormatter();
  const options = items.map((item) => ({
    value: item.id,
    title: item.name,
    note: formatItem(item),
    before: <CarriedItemIcon item={item} />,
  }));
  return <RadioList label={t("ars.ui.use.which", { mana: actor.sheet.mana })} options={options} {...choiceProps} />;
}

/** Returns roll props for the selected item. Defaults to the first of `items` that the actor has Mana for. */
export function useItemRoll(
  actor: Actor,
  draftId: string,
  items: Item[],
  initialItemId?: string,
): RollProps & { item: Item | undefined; selectItem(itemId: string): void } {
  const t = useTranslation();
  const [selectedId, setSelectedId] = useDraft(`${draftId}/item`, initialItemId);
  const { mana } = actor.sheet;
  const item =
    items.find(({ id }) => id === selectedId) ?? items.find((candidate) => (candidate.mana ?? 0) <= mana) ?? items[0];
  return {
    item,
    selectItem: setSelectedId,
    title: getUseLabel(t, item),
    ruleHeading: "Spells",
    command: { type: "use", ...useActionFields(actor).actionFields, item: item?.id },
    attitude: item?.test ? "animus" : undefined,
    asksDistance: true,
    children: <ItemChoice actor={actor} items={items} value={item?.id} onChange={setSelectedId} />,
  };
}

export const UseDialog = withActor<{ item?: string; target?: string | undefined }>(
  ({ actor, item: initialItemId, target }) => {
    const draftId = useActionDraftId("use", actor, { first: initialItemId, target });
    const usableItems = actor.sheet.items.filter(isUsable);
    // With a `target`, switching between a helpful and a harmful item would keep a target that was meant for the other.
    const initialItem = target && usableItems.find(({ id }) => id === initialItemId);
    const items = initialItem
      ? usableItems.filter((other) => isHarmful(other) === isHarmful(initialItem))
      : usableItems;
    const { item, selectItem, ...rollProps } = useItemRoll(actor, draftId, items, initialItemId);
    const foes = useAttackTargets(actor);
    const targetProps = useEffectTargets(actor, draftId, item && isHarmful(item) ? foes : undefined, target);
    return (
      <RollDialog
        {...targetProps}
        {...rollProps}
        actor={actor}
        renderPreparation={(targetId, isTooFar) =>
          isTooFar && <ApproachButton actor={actor} targetId={targetId} isPrimary />
        }
        canBeSecret
      />
    );
  },
);
