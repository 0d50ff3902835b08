import { ArrowDownToLine, ArrowUpFromLine, HandHelping, Trash2, UserSearch, VenetianMask } from "lucide-react";
import { isSameJson } from "../../../../../client/drafts/merge-draft.ts";
import { RowButton } from "../../../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { Section } from "../../../../../web/components/layout.tsx";
import { useCloseWhen } from "../../../../../web/features/cast/character-dialog.tsx";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { HeldItem } from "../../rules/items.ts";
import { describeHeldItem } from "../../rules/narration/sheet.ts";
import type { CharacterView } from "../../rules/view.ts";
import { type AnyDeed, useDeskAdapter } from "../adapter.ts";
import { useRecordAndClose } from "../deeds/use-record-deed.tsx";
import { createCharacterDialog } from "../event-hooks.ts";
import { createOthersFilter, pickCharacter } from "./character-picker.tsx";

export function Inventory({ character: { id, condition } }: { character: CharacterView }) {
  const t = useTranslation();
  const { ruleset } = useDeskAdapter();
  if (condition.items.length === 0) return null;
  return (
    <Section title={t("live.items")}>
      <div className="stack gap-small">
        {condition.items.map((item, index) => (
          <RowButton
            key={index}
            title={item.whereabouts === "carried" ? item.name : <s>{item.name}</s>}
            note={t.tell(describeHeldItem(ruleset, item))}
            onPress={() => void openDialog(<HeldItemDialog characterId={id} item={item} />)}
          />
        ))}
      </div>
    </Section>
  );
}

const HeldItemDialog = createCharacterDialog<{ item: HeldItem }>(({ actor: character, item }) => {
  const t = useTranslation();
  const recordDeed = useRecordAndClose();
  const adapter = useDeskAdapter();
  const { isMagister } = useTableSession();
  const { id: who } = character;
  useCloseWhen(!character.condition.items.some((heldItem) => isSameJson(heldItem, item)));
  const deed = { who, item };

  async function recordWithOtherCharacter(title: string, buildDeed: (otherId: string) => AnyDeed) {
    const otherId = await pickCharacter(title, createOthersFilter(who));
    if (otherId) await recordDeed(buildDeed(otherId));
  }
  const carriedActions = (
    <>
      <RowButton
        before={<HandHelping aria-hidden />}
        title={t("desk.handedTo")}
        onPress={() =>
          recordWithOtherCharacter(t("desk.handedTo"), (receiver) => ({
            type: "receiveItem",
            who: receiver,
            item,
            from: who,
          }))
        }
      />
      <RowButton
        before={<VenetianMask aria-hidden />}
        title={t("desk.stolen")}
        note={t("desk.stolen.note")}
        onPress={() => recordDeed({ type: "steal", ...deed })}
      />
      <RowButton
        before={<UserSearch aria-hidden />}
        title={t("desk.stolenBy")}
        note={t("desk.stolenBy.note")}
        onPress={() => recordWithOtherCharacter(t("desk.stolenBy"), (doer) => ({ type: "steal", ...deed, doer }))}
      />
      <RowButton
        before={<ArrowDownToLine aria-hidden />}
        title={t("desk.drop")}
        onPress={() => recordDeed({ type: "drop", ...deed })}
      />
      {adapter.ItemActions && <adapter.ItemActions character={character} item={item} />}
    </>
  );
  const groundActions = (
    <>
      <RowButton
        before={<ArrowUpFromLine aria-hidden />}
        title={t("desk.pickUp")}
        onPress={() => recordDeed({ type: "pickUp", ...deed })}
      />
      <RowButton
        before={<UserSearch aria-hidden />}
        title={t("desk.pickedUpBy")}
        onPress={() =>
          recordWithOtherCharacter(t("desk.pickedUpBy"), (taker) => ({
            type: "pickUp",
            ...deed,
            who: taker,
            from: who,
          }))
        }
      />
    </>
  );
  return (
    <Dialog title={item.name} aside={<RuleLink heading="Theft" />}>
      <p>{t.tell(describeHeldItem(adapter.ruleset, item))}</p>
      {item.whereabouts === "stolen" && <p className="text-muted">{t("desk.stolen.note")}</p>}
      <div className="stack gap-small">
        {item.whereabouts === "carried" && carriedActions}
        {item.whereabouts === "ground" && groundActions}
        {isMagister && (
          <RowButton
            before={<Trash2 aria-hidden />}
            title={t("desk.takeAway")}
            onPress={() => recordDeed({ type: "removeItem", ...deed })}
          />
        )}
      </div>
    </Dialog>
  );
});
