import type { Choice } from "../../../../engine/adventure/design.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { TextField, Toggle } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { ConditionField } from "./condition-field.tsx";
import { EffectList } from "./effect-list.tsx";
import { EntryDialog, type EntryEditorProps } from "./entry-dialog.tsx";
import { describeChoice } from "./sentences.ts";

/** Removing the test keeps the effects of success, and discards those of failure. */
const removeTest = ({ effects = [], success = [] }: Choice): Partial<Choice> => ({
  effects: effects.length + success.length > 0 ? [...effects, ...success] : undefined,
  test: undefined,
  success: undefined,
  failure: undefined,
});

export function ChoiceEditor(props: EntryEditorProps<Choice>) {
  const t = useTranslation();
  const { test: testAdapter } = props.scope.adapter;
  return (
    <EntryDialog {...props} listName="choices" emptyEntry={{ text: "" }} describeEntry={describeChoice}>
      {(choice, updateChoice) => (
        <>
          <TextField
            label={t("authoring.choices.text")}
            placeholder={t("authoring.choices.text.example")}
            maxLength={LIMITS.phraseLength}
            value={choice.text}
            onChange={(text) => updateChoice({ text })}
          />
          <ConditionField value={choice.when} onChange={(when) => updateChoice({ when })} />
          <div className="adventure-fields">
            {testAdapter && (
              <Toggle
                label={t("authoring.choices.hasTest")}
                value={choice.test !== undefined}
                onChange={(hasTest) => updateChoice(hasTest ? { test: testAdapter.emptyTest } : removeTest(choice))}
              />
            )}
            <Toggle
              label={t("authoring.choices.once")}
              value={choice.once ?? false}
              onChange={(once) => updateChoice({ once: once || undefined })}
            />
          </div>
          {choice.test && testAdapter && (
            <div className="card stack">
              <testAdapter.Fields design={choice.test} onChange={(test) => updateChoice({ test })} />
            </div>
          )}
          {(choice.test ? (["success", "failure", "effects"] as const) : (["effects"] as const)).map((outcome) => (
            <EffectList
              key={outcome}
              label={t(
                choice.test && outcome === "effects" ? "authoring.list.beforeTest" : `authoring.list.${outcome}`,
              )}
              value={choice[outcome]}
              onChange={(effects) => updateChoice({ [outcome]: effects })}
            />
          ))}
        </>
      )}
    </EntryDialog>
  );
}
