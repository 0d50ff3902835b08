import { SegmentedControl, TextField } from "../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { ATTITUDES, type Attitude } from "../../ars/attitudes.ts";
import { POTENCY_UNITS, SPELL_EFFECTS, type Spell } from "../../ars/tabletop/rules/magic/spell.ts";
import { useActionDraftId } from "../../ars/tabletop/ui/actions/draft-id.ts";
import { RollDialog } from "../../ars/tabletop/ui/actions/roll-dialog.tsx";
import { useEffectTargets, useOtherTargets } from "../../ars/tabletop/ui/actions/targets.tsx";
import { useScene, withActor } from "../../ars/tabletop/ui/view-hooks.ts";
import { useSpellRoll } from "./spell-roll.tsx";

/** Improvises a spell: its effect, its Mana and its target, with the odds for each target. */
export const CastDialog = withActor<{ effect?: Spell["effect"]; target?: string }>(({ actor, ...initial }) => {
  const t = useTranslation();
  const draftId = useActionDraftId("cast", actor, initial);
  const { fight } = useScene();
  const [effect, setEffect] = useDraft<Spell["effect"]>(
    `${draftId}/effect`,
    initial.effect ?? (fight ? "damage" : "other"),
  );
  const [attitude, setAttitude] = useDraft<Attitude | "all">(`${draftId}/attitude`, "all");
  const [unit, setUnit] = useDraft<(typeof POTENCY_UNITS)[number]>(`${draftId}/unit`, "turns");
  const [description, setDescription] = useDraft(`${draftId}/description`, "");
  const hasDescription = effect === "bonus" || effect === "other";
  const { children: manaField, ...rollProps } = useSpellRoll(actor, draftId, {
    effect,
    description: (hasDescription && description.trim()) || undefined,
    attitude: effect === "bonus" && attitude !== "all" ? attitude : undefined,
    unit: effect === "other" ? unit : undefined,
  });
  const foes = useOtherTargets(actor, "foes");
  const isAttack = effect === "damage";
  const targetProps = useEffectTargets(
    actor,
    draftId,
    isAttack ? foes : undefined,
    isAttack ? undefined : initial.target,
  );
  return (
    <RollDialog {...targetProps} {...rollProps} actor={actor} canBeSecret>
      <SegmentedControl
        label={t("espresso.ui.cast.effect")}
        isLabelHidden
        value={effect}
        options={SPELL_EFFECTS.map((value) => ({ value, label: t(`espresso.ui.cast.${value}`) }))}
        onChange={setEffect}
      />
      {manaField}
      {effect === "bonus" && (
        <SegmentedControl
          label={t("espresso.ui.cast.attitude")}
          value={attitude}
          options={[
            { value: "all", label: t("espresso.ui.cast.all") },
            ...ATTITUDES.map((value) => ({ value, label: t(`ars.${value}`) })),
          ]}
          onChange={setAttitude}
        />
      )}
      {effect === "other" && (
        <SegmentedControl
          label={t("espresso.ui.cast.unit")}
          isLabelHidden
          value={unit}
          options={POTENCY_UNITS.map((value) => ({ value, label: t(`espresso.ui.cast.${value}`) }))}
          onChange={setUnit}
        />
      )}
      {hasDescription && (
        <TextField
          label={t("espresso.ui.cast.description")}
          placeholder={t("espresso.ui.cast.example", { effect })}
          value={description}
          onChange={setDescription}
        />
      )}
    </RollDialog>
  );
});
