import "./condition-dialog.css";
import { createMessage } from "../../../../../i18n/message.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { Dialog } from "../../../../../web/components/dialog/dialog.tsx";
import { SegmentedControl, Stepper, TextField } from "../../../../../web/components/forms/fields.tsx";
import { GameIcon } from "../../../../../web/components/game-icon.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { ATTITUDES } from "../../../attitudes.ts";
import type { Condition } from "../../rules/state.ts";
import { useArsAdapter } from "../adapter.ts";
import { COMMON_CONDITIONS, type CommonCondition } from "../condition-icon.ts";
import { EffectList } from "../sheet.tsx";
import { useFinalCommand, withActor } from "../view-hooks.ts";

/** The suggested numbers of each common condition. `modifier` is in Espresso's scale. */
const SUGGESTIONS: Record<CommonCondition, Omit<Condition, "name">> = {
  poisoned: { modifier: -1, attitude: "corpus", turns: 3 },
  stunned: { modifier: -2, turns: 1 },
  prone: { modifier: -2, attitude: "celeritas" },
  frightened: { modifier: -2, attitude: "animus", turns: 2 },
  blinded: { modifier: -2, turns: 2 },
  restrained: { modifier: -3, attitude: "celeritas" },
  burning: { turns: 2 },
  asleep: {},
  blessed: { modifier: 1, turns: 3 },
};

/** Edits a condition, starting from a common one or from nothing. */
export function ConditionFields({ value, onChange }: { value: Condition; onChange(condition: Condition): void }) {
  const t = useTranslation();
  const { scale } = useArsAdapter().ruleset;
  const { name, modifier = 0, attitude = "all", turns = 0 } = value;
  function pickCommon(condition: CommonCondition) {
    const suggestion = SUGGESTIONS[condition];
    const scaledModifier = suggestion.modifier && suggestion.modifier * scale;
    onChange({ ...suggestion, name: t(`ars.condition.${condition}`), modifier: scaledModifier });
  }
  return (
    <>
      <div className="condition-grid">
        {COMMON_CONDITIONS.map((condition) => (
          <Button
            key={condition}
            pressed={name === t(`ars.condition.${condition}`)}
            onPress={() => pickCommon(condition)}
          >
            <GameIcon name={condition} width={26} height={26} />
            {t(`ars.condition.${condition}`)}
          </Button>
        ))}
      </div>
      <TextField label={t("ars.condition.name")} value={name} onChange={(text) => onChange({ ...value, name: text })} />
      <Stepper
        label={t("ars.condition.modifier")}
        isBonus
        min={-999}
        step={scale}
        value={modifier}
        onChange={(amount) => onChange({ ...value, modifier: amount || undefined })}
      />
      {modifier !== 0 && (
        <SegmentedControl
          label={t("ars.condition.attitude")}
          isLabelHidden
          value={attitude}
          options={[
            { value: "all" as const, label: t("ars.condition.all") },
            ...ATTITUDES.map((option) => ({ value: option, label: t(`ars.${option}`) })),
          ]}
          onChange={(option) => onChange({ ...value, attitude: option === "all" ? undefined : option })}
        />
      )}
      <Stepper
        label={t("ars.condition.turns")}
        note={t("ars.condition.turns.note")}
        value={turns}
        onChange={(count) => onChange({ ...value, turns: count || undefined })}
      />
    </>
  );
}

/** Lists a character's conditions, to end them, and adds one. */
export const ConditionDialog = withActor(({ actor }) => {
  const t = useTranslation();
  const send = useFinalCommand();
  const [condition, setCondition] = useDraft<Condition>(`condition/${actor.id}`, { name: "" });
  const footer = (
    <Button
      variant="primary"
      disabledReason={condition.name.trim() ? undefined : createMessage("ars.condition.needName")}
      onPress={() => send({ type: "addCondition", who: actor.id, ...condition })}
    >
      {t("ars.condition.add")}
    </Button>
  );
  return (
    <Dialog title={t("ars.condition.title", { name: actor.token.name })} footer={footer}>
      <EffectList actor={actor} />
      <ConditionFields value={condition} onChange={setCondition} />
    </Dialog>
  );
});
