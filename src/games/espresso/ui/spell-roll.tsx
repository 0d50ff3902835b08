import { Stepper } from "../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { computeMeanPotency, getPotencyUnit, type Spell } from "../../ars/tabletop/rules/magic/spell.ts";
import type { RollProps } from "../../ars/tabletop/ui/actions/roll-props.ts";
import { useActionFields } from "../../ars/tabletop/ui/interaction-state.ts";
import type { Actor } from "../../ars/tabletop/ui/view-hooks.ts";

/** Returns the roll props of an improvised spell, whose `children` edit its Mana. */
export function useSpellRoll(
  actor: Actor,
  draftId: string,
  spell: Omit<Spell, "mana"> = { effect: "damage" },
): RollProps {
  const t = useTranslation();
  const { who, waive } = useActionFields(actor).actionFields;
  const [mana, setMana] = useDraft(`${draftId}/mana`, 1);
  const available = actor.sheet.mana;
  const unit = getPotencyUnit(spell);
  return {
    title: t("espresso.ui.cast.title"),
    ruleHeading: "Improvised magic",
    command: { type: "cast", who, waive, mana, ...spell },
    attitude: "animus",
    asksDistance: true,
    describeMean: (forecast) =>
      t("espresso.ui.cast.mean", {
        amount: t("ars.magic.amount", { unit, count: computeMeanPotency(mana, forecast) }),
      }),
    children: (
      <Stepper
        label={t("espresso.ui.cast.spend")}
        note={t("espresso.ui.cast.spend.note", { available, amount: t("ars.magic.amount", { unit, count: mana }) })}
        min={1}
        max={waive ? undefined : Math.max(1, available)}
        value={mana}
        onChange={setMana}
      />
    ),
  };
}
