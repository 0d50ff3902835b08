import { MAX_SPAN } from "../../../../../map/grid.ts";
import { SegmentedControl, Stepper, Toggle } from "../../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { AddHeroDialog, AddNpcsDialog } from "../../../../../web/features/cast/add-dialogs.tsx";
import type { FormProps } from "../../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { FOES, PARTY } from "../../rules/state.ts";
import { useArsAdapter, useMagisterAdapter } from "../adapter.ts";
import { useCharacterTemplate } from "../builder/character-form.tsx";
import { PointsField } from "../options.tsx";
import { useOptions, useScene } from "../view-hooks.ts";

export function SideField(fieldProps: { value: string; onChange(side: string): void }) {
  const t = useTranslation();
  const options = [
    { value: FOES, label: t("ars.ui.side.foes") },
    { value: PARTY, label: t("ars.ui.side.party") },
  ];
  return <SegmentedControl label={t("ars.ui.side")} isLabelHidden options={options} {...fieldProps} />;
}

/** Renders nothing if the ruleset derives span from size. */
export function SpanField(fieldProps: { value: number; onChange(span: number): void }) {
  const t = useTranslation();
  if (useArsAdapter().ruleset.spansBySize) return null;
  return <Stepper label={t("ars.span")} note={t("map.span.note")} min={1} max={MAX_SPAN} {...fieldProps} />;
}

const GroupFields = ({ design: group, onChange }: FormProps<{ side?: string; span?: number }>) => (
  <>
    <SideField value={group.side ?? FOES} onChange={(side) => onChange({ ...group, side })} />
    <SpanField value={group.span ?? 1} onChange={(span) => onChange({ ...group, span })} />
  </>
);

/** The parts of the form of a group of NPCs that is not in play yet. */
export const npcGroupAdapter = {
  useNpcTemplate: () => useCharacterTemplate(null),
  useRewardAmounts: () => useMagisterAdapter().rewardAmounts ?? (["coins"] as const),
  GroupFields,
};

/** Under fog an NPC is not hidden by default, so it appears when the party sees it. */
export function AddNpcs() {
  const { grid } = useScene();
  const [side, setSide] = useDraft("add-npcs/side", FOES);
  const [span, setSpan] = useDraft<number>("add-npcs/span");
  return (
    <AddNpcsDialog template={npcGroupAdapter.useNpcTemplate()} startsHidden={!grid?.fog} extraFields={{ side, span }}>
      <SideField value={side} onChange={setSide} />
      {(grid || span !== undefined) && <SpanField value={span ?? 1} onChange={setSpan} />}
    </AddNpcsDialog>
  );
}

export function AddHero() {
  const t = useTranslation();
  const [points, setPoints] = useDraft("add-hero/points", useOptions().points);
  const [waive, setWaive] = useDraft("add-hero/waive", false);
  const template = useCharacterTemplate(waive ? null : points);
  return (
    <AddHeroDialog template={template} extraFields={{ points, waive }}>
      <PointsField value={points} onChange={setPoints} />
      <Toggle label={t("ars.ui.anyValues")} value={waive} onChange={setWaive} />
    </AddHeroDialog>
  );
}
