import { ArrowDownToLine, Timer, WandSparkles } from "lucide-react";
import { Button } from "../../../web/components/button.tsx";
import { openDialog } from "../../../web/components/dialog/dialog.tsx";
import { CheckboxList } from "../../../web/components/forms/fields.tsx";
import { PromptCard } from "../../../web/features/cast/prompt-card.tsx";
import { useSendCommand } from "../../../web/features/table/commands/command-hooks.tsx";
import { RuleLink } from "../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { type Attitude, isMage } from "../../ars/attitudes.ts";
import { isUsable } from "../../ars/tabletop/rules/items.ts";
import type { SheetView } from "../../ars/tabletop/rules/view.ts";
import { type Action, type MeansProps, useArsAdapter, useItemFormatter } from "../../ars/tabletop/ui/adapter.ts";
import { type Actor, useScene } from "../../ars/tabletop/ui/view-hooks.ts";
import { canAidTest } from "../rules/ruleset.ts";
import { CastDialog } from "./cast-dialog.tsx";

const listAidingGear = ({ sheet }: Actor, attitude: Attitude) =>
  sheet.items.filter((item) => item.equipped && canAidTest(item, attitude));

export const hasMeansChoice = (actor: Actor, attitude: Attitude) => listAidingGear(actor, attitude).length > 0;

/** Lists the gear that can aid a test. The rules' default is checked until the player changes the selection. */
export function Means({ actor, attitude, selection, forecast, onChange }: MeansProps) {
  const t = useTranslation();
  const formatItem = useItemFormatter();
  const gear = listAidingGear(actor, attitude);
  if (gear.length === 0) return null;
  return (
    <CheckboxList
      label={t("ars.ui.using")}
      value={selection.items ?? forecast?.items ?? []}
      options={gear.map((item) => ({ value: item.id, title: item.name, note: formatItem(item) }))}
      onChange={(items) => onChange({ items })}
    />
  );
}

export function useActions({ id: characterId, sheet }: Actor): Record<string, Action> {
  const t = useTranslation();
  const send = useSendCommand();
  const { fight } = useScene();
  const { holdableActions, hasImprovisedMagic } = useArsAdapter().ruleset;
  const hold: Action = {
    icon: Timer,
    label: t("ars.ui.hold"),
    note: t("ars.ui.hold.note"),
    perform: () => send({ type: "hold", who: characterId }),
  };
  const isCastInBar = isMage(sheet) || !sheet.items.some(isUsable);
  const cast: Action = {
    icon: WandSparkles,
    label: t("ars.magic.action"),
    note: t("espresso.ui.cast.note"),
    barNote: isCastInBar ? t("ars.item.mana", { mana: sheet.mana }) : undefined,
    perform: () => void openDialog(<CastDialog characterId={characterId} />),
  };
  return { ...(fight && holdableActions.length > 0 && { hold }), ...(hasImprovisedMagic && { cast }) };
}

export const getPromptComponent = ({ items, derived: { load = items.length } }: SheetView) =>
  items.length > load ? OverloadPrompt : undefined;

function OverloadPrompt({ actor: { id, sheet, offers } }: { actor: Actor }) {
  const t = useTranslation();
  const send = useSendCommand();
  return (
    <PromptCard
      text={t("ars.refusal.overloaded", { who: sheet.name, count: offers.overload })}
      aside={<RuleLink heading="Wounds and death" />}
    >
      <div className="auto-grid">
        {sheet.items.map((item) => (
          <Button
            key={item.id}
            icon={ArrowDownToLine}
            label={t("ars.ui.dropNamed", { name: item.name })}
            onPress={() => send({ type: "drop", who: id, item: item.id })}
          >
            {item.name}
          </Button>
        ))}
      </div>
    </PromptCard>
  );
}
