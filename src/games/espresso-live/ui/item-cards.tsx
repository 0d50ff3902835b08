import { type ReactNode, useState } from "react";
import { isSameJson } from "../../../client/drafts/merge-draft.ts";
import { RowButton } from "../../../web/components/button.tsx";
import { CheckboxList } from "../../../web/components/forms/fields.tsx";
import { Disclosure } from "../../../web/components/layout.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { ATTITUDES, type Attitude } from "../../ars/attitudes.ts";
import { getDisplayName } from "../../ars/live/rules/namesakes.ts";
import { espressoLiveRuleset } from "../rules/ruleset.ts";
import { listCarriedItems } from "../rules/stats.ts";
import type { Item } from "../rules/types.ts";
import type { Character } from "./character.ts";

export interface CardSelection {
  label: string;
  cards: { item: Item; value: string; title: string; note: string }[];
  selectedKeys: string[];
  selectedItems: Item[];
  setSelectedKeys(keys: string[]): void;
}

/** Returns the item cards that `character` can use for one of `attitudes`, and which of them are selected. */
export function useCardSelection(
  draftId: string,
  character: Character | undefined,
  attitudes: readonly (Attitude | undefined)[] = ATTITUDES,
): CardSelection {
  const t = useTranslation();
  const [selectedKeys, setSelectedKeys] = useDraft<string[]>(draftId, []);
  const items = (character ? listCarriedItems(character) : []).filter(
    ({ attitude }) => attitude && attitudes.includes(attitude),
  );
  const cards = items.map((item, index) => {
    // Equal cards are distinguished by their rank among equals, which is stable when other cards are added or removed.
    const rank = items.slice(0, index).filter((earlierItem) => isSameJson(earlierItem, item)).length;
    const note = t.tell(espressoLiveRuleset.describeItem(item));
    return { item, value: JSON.stringify([item, rank]), title: item.name, note };
  });
  const selectedItems = cards.filter(({ value }) => selectedKeys.includes(value)).map(({ item }) => item);
  const label = t("espressoLive.ui.cards", { who: character ? getDisplayName(character) : "" });
  return { label, cards, selectedKeys, selectedItems, setSelectedKeys };
}

export function CardCheckboxes({ label, cards, selectedKeys, setSelectedKeys }: CardSelection) {
  if (cards.length === 0) return null;
  return <CheckboxList label={label} value={selectedKeys} options={cards} onChange={setSelectedKeys} />;
}

interface CardButtonsProps {
  selection: CardSelection;
  /** `items` are the selected cards together with `item`, the one that was pressed. */
  onUse(items: Item[], item: Item): unknown;
}

/** One button for each distinct card, which records the deed with it. */
export function CardButtons({ selection: { label, cards, selectedItems }, onUse }: CardButtonsProps) {
  const t = useTranslation();
  const distinctCards = cards.filter((card) => cards.find(({ item }) => isSameJson(item, card.item)) === card);
  if (distinctCards.length === 0) return null;
  const addItem = (item: Item) => (selectedItems.includes(item) ? selectedItems : [...selectedItems, item]);
  return (
    <fieldset>
      <legend className="label">{label}</legend>
      <div className="stack gap-small">
        {distinctCards.map(({ item, value, note }) => (
          <RowButton
            key={value}
            title={t("espressoLive.ui.recordWith", { name: item.name })}
            note={note}
            onPress={() => onUse(addItem(item), item)}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** The checkboxes for using several cards at once. They start expanded if a draft has selected any. */
export function SeveralCards({ selections }: { selections: CardSelection[] }): ReactNode {
  const t = useTranslation();
  const [hasDraft] = useState(selections.some(({ selectedItems }) => selectedItems.length > 0));
  if (!hasDraft && selections.flatMap(({ cards }) => cards).length < 2) return null;
  return (
    <Disclosure title={t("espressoLive.ui.severalCards")} open={hasDraft}>
      {selections.map((selection, index) => (
        <CardCheckboxes key={index} {...selection} />
      ))}
    </Disclosure>
  );
}
