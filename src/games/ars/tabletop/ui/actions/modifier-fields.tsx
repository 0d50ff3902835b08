import { formatSigned } from "../../../../../i18n/message.ts";
import { SegmentedControl, Stepper, TextField } from "../../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { Modifier } from "../../rules/state.ts";
import { useArsAdapter } from "../adapter.ts";

/** Draft state of a one-off modifier. `list` is the command's `modifiers`, or undefined while the value is 0. */
export function useModifier(draftId: string) {
  const t = useTranslation();
  const [draft, setDraft] = useDraft<Modifier>(`${draftId}/modifier`, { name: "", value: 0 });
  const name = draft.name.trim() || t("ars.ui.modifier.unnamed");
  return { draft, setDraft, list: draft.value === 0 ? undefined : [{ name, value: draft.value }] };
}

export function ModifierFields({ modifier: { draft, setDraft } }: { modifier: ReturnType<typeof useModifier> }) {
  const t = useTranslation();
  const { scale, difficultySteps } = useArsAdapter().ruleset;
  return (
    <>
      {difficultySteps &&
        [1, -1].map((sign) => (
          <SegmentedControl
            key={sign}
            label={t(sign > 0 ? "ars.difficulty.easier" : "ars.difficulty.harder")}
            value={draft.value}
            options={difficultySteps.map((step) => ({ value: sign * step, label: formatSigned(sign * step) }))}
            onChange={(value) => setDraft({ ...draft, value })}
          />
        ))}
      <Stepper
        label={t("ars.ui.modifier.value")}
        isBonus
        min={-999}
        step={scale}
        value={draft.value}
        onChange={(value) => setDraft({ ...draft, value })}
      />
      <TextField
        label={t("ars.ui.modifier.name")}
        placeholder={t("ars.ui.modifier.example")}
        value={draft.name}
        onChange={(name) => setDraft({ ...draft, name })}
      />
    </>
  );
}
