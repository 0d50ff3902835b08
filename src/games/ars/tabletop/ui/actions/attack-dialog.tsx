import { computeGap, type Placed } from "../../../../../map/grid.ts";
import { openDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { SegmentedControl } from "../../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { isMage } from "../../../attitudes.ts";
import { canUse, isHarmful, isUsable } from "../../rules/items.ts";
import { ATTACK_ATTITUDES } from "../../rules/state.ts";
import { type MeansSelection, useArsAdapter } from "../adapter.ts";
import { useActionFields } from "../interaction-state.ts";
import { type Actor, withActor } from "../view-hooks.ts";
import { ApproachButton } from "./approach-button.tsx";
import { useActionDraftId } from "./draft-id.ts";
import { RollDialog } from "./roll-dialog.tsx";
import type { RollProps } from "./roll-props.ts";
import { useAttackTargets } from "./targets.tsx";
import { ItemChoice, useItemRoll } from "./use-dialog.tsx";

type AttackKind = "melee" | "ranged" | "use" | "cast";

/** Opens with melee if `target` is within reach, else ranged, unless a spell would deal more damage. */
export function openAttackDialog({ id, token, sheet, offers }: Actor, target: Placed & { id: string }): void {
  const distance = computeGap(token, target) ?? 1;
  const kind = distance > offers.reach ? "ranged" : "melee";
  const spell = sheet.items.find(
    (item) => !item.singleUse && (item.damage ?? 0) > offers.prospects[kind].mean && canUse(sheet, item, distance),
  );
  void openDialog(
    <AttackDialog
      characterId={id}
      kind={spell ? "use" : kind}
      item={spell?.id}
      target={target.id}
      prefersMagic={isMage(sheet) && sheet.mana > 0}
    />,
  );
}

/** The dialog's initial selection. */
interface AttackDialogProps {
  kind: AttackKind;
  target?: string;
  item?: string;
  selection?: MeansSelection;
  /** Selects an improvised spell instead of `kind`, if the ruleset has those. */
  prefersMagic?: boolean;
}

/** Offers melee, ranged, harmful items and spells together, so that tapping a foe reaches any of them in one step. */
export const AttackDialog = withActor<AttackDialogProps>(({ actor, target, selection, ...initial }) => {
  const t = useTranslation();
  const draftId = useActionDraftId("attack", actor, { target, wish: selection, ...initial });
  const { ruleset, useSpellRoll } = useArsAdapter();
  const spellRoll = useSpellRoll?.(actor, draftId);
  const canCast = ruleset.hasImprovisedMagic;
  const [selectedKind, setKind] = useDraft<AttackKind>(
    `${draftId}/kind`,
    canCast && initial.prefersMagic ? "cast" : initial.kind,
  );
  const harmfulItems = actor.sheet.items.filter((item) => isUsable(item) && isHarmful(item));
  const kinds: AttackKind[] = harmfulItems.length > 0 ? ["melee", "ranged", "use"] : ["melee", "ranged"];
  if (canCast) kinds.push("cast");
  const kind = kinds.includes(selectedKind) ? selectedKind : "ranged";
  const { selectItem, ...itemRoll } = useItemRoll(actor, draftId, harmfulItems, initial.item);
  const weaponKind = kind === "melee" ? kind : "ranged";
  const weaponRoll: RollProps = {
    title: t("ars.ui.attack"),
    ruleHeading: "Attacks",
    command: { type: "attack", ...useActionFields(actor).actionFields, kind: weaponKind },
    attitude: ATTACK_ATTITUDES[weaponKind],
    asksDistance: weaponKind === "ranged",
  };
  const { children, ...rollProps } = kind === "use" ? itemRoll : (kind === "cast" && spellRoll) || weaponRoll;
  const options = kinds.map((value) => ({
    value,
    label: t(value === "cast" ? "ars.magic.action" : `ars.ui.${value}`),
  }));
  const { melee, ranged } = actor.offers.prospects;
  // Sort the tapped target first; in a long list it could otherwise be selected but off screen.
  const targets = useAttackTargets(actor).sort(
    (first, second) => Number(second.id === target) - Number(first.id === target),
  );
  return (
    <RollDialog
      {...rollProps}
      actor={actor}
      draftId={draftId}
      selection={selection}
      targets={{ label: t("ars.ui.target"), field: "target", options: targets, initialId: target }}
      renderPreparation={(targetId, isTooFar) =>
        (kind === "use" ? isTooFar : kind === "melee" || melee.mean >= ranged.mean) && (
          <ApproachButton
            actor={actor}
            targetId={targetId}
            isPrimary={kind === "melee" || kind === "use"}
            onArrive={() => kind !== "use" && setKind("melee")}
          />
        )
      }
      canBeSecret
    >
      <SegmentedControl label={t("ars.ui.attack")} isLabelHidden value={kind} options={options} onChange={setKind} />
      {children}
      {target && kind !== "use" && harmfulItems.length > 1 && (
        <ItemChoice
          actor={actor}
          items={harmfulItems}
          value={undefined}
          onChange={(itemId) => {
            selectItem(itemId);
            setKind("use");
          }}
        />
      )}
    </RollDialog>
  );
});
