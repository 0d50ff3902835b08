import { ArrowUp, Plus, Split, X } from "lucide-react";
import { useState } from "react";
import { EFFECT_KINDS, type Effect } from "../../../../engine/adventure/design.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { Button } from "../../../components/button.tsx";
import { Select } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { moveUp } from "../scene-section.tsx";
import { ConditionField, EMPTY_CONDITION } from "./condition-field.tsx";
import { useEditorScope } from "./editor-scope.ts";
import { EffectFields } from "./effect-fields.tsx";

type Kind = (typeof EFFECT_KINDS)[number];

/** Any other kind starts as an empty string. */
const INITIAL_VALUES: Effect = { reward: {}, harm: 1, heal: 1, addNpcs: {}, startFight: true, command: { type: "" } };

const getKind = (effect: Effect) => EFFECT_KINDS.find((kind) => effect[kind] !== undefined) as Kind;

interface EffectListProps {
  label: string;
  value: Effect[] | undefined;
  /** Called with undefined if the list is empty. */
  onChange(effects: Effect[] | undefined): void;
}

export function EffectList({ label, value: effects = [], onChange }: EffectListProps) {
  const t = useTranslation();
  const { tabletop } = useEditorScope().game;
  // An effect has no id, so the fields are remounted whenever indexes shift, to reset their local state.
  const [generation, setGeneration] = useState(0);
  function rearrangeEffects(nextEffects: Effect[]) {
    setGeneration(generation + 1);
    onChange(nextEffects.length > 0 ? nextEffects : undefined);
  }
  const isOffered = (kind: Kind) =>
    kind === "startFight" ? tabletop?.adventure?.fights : kind === "reward" ? tabletop?.rewards : true;

  function renderEffect(effect: Effect, index: number) {
    const kind = getKind(effect);
    const { when } = effect;
    const replaceEffect = (nextEffect: Effect) => onChange(effects.with(index, nextEffect));
    const options = EFFECT_KINDS.filter((value) => value === kind || isOffered(value));
    return (
      <li key={`${generation}/${index}`} className="adventure-card">
        <div className="adventure-fields">
          <Select
            label={t("authoring.effect", { number: index + 1 })}
            value={kind}
            options={options.map((value) => ({ value, label: t(`authoring.effect.${value}`) }))}
            onChange={(nextKind) => replaceEffect({ [nextKind]: INITIAL_VALUES[nextKind as Kind] ?? "", when })}
          />
          <EffectFields key={kind} effect={effect} onChange={replaceEffect} />
        </div>
        <div className="adventure-tools">
          <Button
            variant="quiet"
            icon={X}
            label={t("authoring.effect.delete")}
            onPress={() => rearrangeEffects(effects.toSpliced(index, 1))}
          />
          {!when && (
            <Button
              variant="quiet"
              icon={Split}
              label={t("authoring.effect.restrict")}
              onPress={() => replaceEffect({ ...effect, when: EMPTY_CONDITION })}
            />
          )}
          {index > 0 && (
            <Button
              variant="quiet"
              icon={ArrowUp}
              label={t("authoring.moveUp")}
              onPress={() => rearrangeEffects(moveUp(effects, index))}
            />
          )}
        </div>
        {when && <ConditionField value={when} onChange={(nextWhen) => replaceEffect({ ...effect, when: nextWhen })} />}
      </li>
    );
  }
  return (
    <fieldset className="adventure-effects">
      <legend>{label}</legend>
      {effects.length > 0 && <ol className="stack gap-small">{effects.map(renderEffect)}</ol>}
      {effects.length < LIMITS.sceneChoices && (
        <Button className="adventure-add" icon={Plus} onPress={() => onChange([...effects, { goTo: "" }])}>
          {t("authoring.effect.add")}
        </Button>
      )}
    </fieldset>
  );
}
