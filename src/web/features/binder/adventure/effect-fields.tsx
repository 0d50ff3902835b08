import { Pencil, Plus } from "lucide-react";
import type { Effect } from "../../../../engine/adventure/design.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { hashJson } from "../../../../util/hash-json.ts";
import { Button } from "../../../components/button.tsx";
import { openDialog } from "../../../components/dialog/dialog.tsx";
import { SegmentedControl, Stepper, TextArea } from "../../../components/forms/fields.tsx";
import { DraftScope } from "../../../drafts/draft-scope.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { AddNpcsDialog, type NpcGroup } from "../../cast/add-dialogs.tsx";
import { NpcEditor } from "../npc-editor.tsx";
import { RewardFields } from "../reward-field.tsx";
import { CommandFields } from "./command-fields.tsx";
import { useEditorScope } from "./editor-scope.ts";
import { DocumentPicker, NamePicker, ScenePicker } from "./pickers.tsx";

interface EffectProps {
  effect: Effect;
  onChange(effect: Effect): void;
}

const MAX_HEALTH_CHANGE = 9999;

function NpcGroupField({ effect, onChange }: EffectProps) {
  const t = useTranslation();
  const { adapter } = useEditorScope();
  const template = adapter.useNpcTemplate();
  // Unlike a scene's NPCs, those of an effect are not hidden by default.
  const group = { hidden: false, ...effect.addNpcs } as NpcGroup;
  function setGroup(addNpcs: NpcGroup) {
    onChange({ ...effect, addNpcs });
    return true;
  }
  const dialog = group.character ? (
    <DraftScope id={hashJson(group)}>
      <NpcEditor adapter={adapter} group={group} isInScene onDone={setGroup} />
    </DraftScope>
  ) : (
    <AddNpcsDialog template={template} startsHidden={false} onAdd={setGroup} />
  );
  return (
    <Button icon={group.character ? Pencil : Plus} onPress={() => void openDialog(dialog)}>
      {group.character?.name ?? t("cast.addNpcs")}
    </Button>
  );
}

/** The fields of an effect, other than its kind and its condition. */
export function EffectFields({ effect, onChange }: EffectProps) {
  const t = useTranslation();
  const { adapter } = useEditorScope();
  const { goTo, narrate, showHandout, setFlag, clearFlag, changeCounter, reward, harm, heal, reveal, remove, end } =
    effect;
  const bindField = <Value,>(key: keyof Effect, value: Value) => ({
    value,
    onChange: (nextValue: Value | undefined) => onChange({ ...effect, [key]: nextValue }),
  });
  const flag = setFlag ?? clearFlag;
  const npcName = reveal ?? remove;
  const health = harm ?? heal;
  const keywords = (["actor", "all"] as const).map((key) => ({ value: key, label: t(`authoring.who.${key}`) }));
  if (goTo !== undefined) return <ScenePicker {...bindField("goTo", goTo)} />;
  if (showHandout !== undefined) return <DocumentPicker list="handouts" {...bindField("showHandout", showHandout)} />;
  if (flag !== undefined)
    return (
      <NamePicker
        label={t("authoring.flag")}
        kind="flags"
        {...bindField(setFlag === undefined ? "clearFlag" : "setFlag", flag)}
      />
    );
  if (npcName !== undefined)
    return (
      <NamePicker
        label={t("authoring.who")}
        kind="npcs"
        {...bindField(reveal === undefined ? "remove" : "reveal", npcName)}
      />
    );
  if (effect.command)
    return <CommandFields command={effect.command} onChange={(command) => onChange({ ...effect, command })} />;
  if (effect.addNpcs) return <NpcGroupField effect={effect} onChange={onChange} />;
  return (
    <>
      {changeCounter !== undefined && <DocumentPicker list="counters" {...bindField("changeCounter", changeCounter)} />}
      {(reward ?? health) !== undefined && (
        <NamePicker
          label={t("authoring.who")}
          kind="characters"
          keywords={keywords}
          {...bindField("who", effect.who ?? (reward ? "all" : "actor"))}
        />
      )}
      {end !== undefined && (
        <NamePicker
          label={t("authoring.ending")}
          kind="endings"
          maxLength={LIMITS.phraseLength}
          {...bindField("end", end)}
        />
      )}
      <div className="adventure-wide stack gap-small">
        {effect.startFight && <p className="text-muted">{t("authoring.effect.startFight.note")}</p>}
        {narrate !== undefined && <TextArea label={t("authoring.narration")} {...bindField("narrate", narrate)} />}
        {changeCounter !== undefined && (
          <Stepper
            label={t("authoring.amount")}
            isBonus
            min={-LIMITS.counterValue}
            max={LIMITS.counterValue}
            {...bindField("amount", effect.amount ?? 1)}
          />
        )}
        {health !== undefined && (
          <Stepper
            label={t("authoring.amount")}
            min={1}
            max={MAX_HEALTH_CHANGE}
            {...bindField(harm === undefined ? "heal" : "harm", health)}
          />
        )}
        {reward && (
          <RewardFields
            adapter={adapter}
            value={reward}
            onChange={(nextReward = {}) => onChange({ ...effect, reward: nextReward })}
          />
        )}
        {end !== undefined && (
          <SegmentedControl
            label={t("authoring.outcome")}
            isLabelHidden
            options={(["good", "bad"] as const).map((value) => ({ value, label: t(`authoring.outcome.${value}`) }))}
            {...bindField("outcome", effect.outcome ?? "good")}
          />
        )}
      </div>
    </>
  );
}
