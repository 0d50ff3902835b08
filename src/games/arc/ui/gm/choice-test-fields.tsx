import { LIMITS } from "../../../../engine/limits.ts";
import { CheckboxList, Select, TextField } from "../../../../web/components/forms/fields.tsx";
import { Disclosure } from "../../../../web/components/layout.tsx";
import { useEditorScope } from "../../../../web/features/binder/adventure/editor-scope.ts";
import { useSuggestions } from "../../../../web/features/binder/adventure/suggestions.ts";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { PanelTest } from "../../rules/adventure/panel-test.ts";
import type { Term } from "../../rules/options.ts";
import { RowEditor, ValueField } from "../row-editor.tsx";
import { useArcOptions } from "../view-hooks.ts";

const omitEmpty = <Element,>(list: Element[]) => (list.length > 0 ? list : undefined);

interface NameListProps {
  label: string;
  names: string[] | undefined;
  /** Called with undefined if the list is empty. */
  onChange(names: string[] | undefined): void;
}

function NameList({ label, names = [], onChange }: NameListProps) {
  const t = useTranslation();
  return (
    <fieldset>
      <legend className="label">{label}</legend>
      <RowEditor
        label={t("authoring.test.characteristic")}
        rows={names.map((name) => ({ name }))}
        blankRow={{ name: "" }}
        renderBeside={() => <span />}
        onChange={(rows) => onChange(omitEmpty(rows.map(({ name }) => name)))}
      />
    </fieldset>
  );
}

const AIM_PREFIX = "aim:";
const NAMED_OUTCOMES = ["condition", "opening"] as const;

/** Edits `aim`, `condition` and `opening`, of which a test has at most one. */
function OutcomeFields({ design, onChange }: FormProps<PanelTest>) {
  const t = useTranslation();
  const { aim, condition: _condition, opening: _opening, ...test } = design;
  const aimNames = new Set([...useArcOptions().aims.map(({ name }) => name), ...(aim ? [aim] : [])]);
  const namedKey = NAMED_OUTCOMES.find((key) => design[key] !== undefined);
  function selectOutcome(option: string) {
    if (option.startsWith(AIM_PREFIX)) onChange({ ...test, aim: option.slice(AIM_PREFIX.length) });
    else onChange(option ? { ...test, [option]: namedKey ? design[namedKey] : "" } : test);
  }
  return (
    <>
      <Select
        label={t("authoring.test.outcome")}
        value={aim ? AIM_PREFIX + aim : (namedKey ?? "")}
        options={[
          { value: "", label: "—" },
          ...[...aimNames].map((name) => ({ value: AIM_PREFIX + name, label: name })),
          { value: "condition", label: t("arc.ui.otherAim") },
          { value: "opening", label: t("arc.ui.opening") },
        ]}
        onChange={selectOutcome}
      />
      {namedKey && (
        <TextField
          label={t(`arc.ui.name.${namedKey}`)}
          placeholder={t(`arc.ui.name.${namedKey}.example`)}
          value={design[namedKey] ?? ""}
          onChange={(name) => onChange({ ...test, [namedKey]: name })}
        />
      )}
    </>
  );
}

export function ChoiceTestFields({ design: test, onChange }: FormProps<PanelTest>) {
  const t = useTranslation();
  const { difficulty = 0, helps, hinders, factors = [], target = "", opposing = {}, text = "" } = test;
  const { factors: sceneFactors = [] } = useEditorScope().scene as { factors?: Term[] };
  const npcNames = useSuggestions("npcs");
  const updateTest = (changes: PanelTest) => onChange({ ...test, ...changes });
  const updateOpposing = (ticks: typeof opposing) =>
    updateTest({ opposing: ticks.helps || ticks.hinders ? ticks : undefined });
  // The other fields apply only to a target.
  const removeTarget = () =>
    updateTest({ target: undefined, opposing: undefined, aim: undefined, condition: undefined, opening: undefined });
  const factorNames = [...new Set([...sceneFactors, ...factors].map(({ name }) => name))];
  const selectFactors = (names: string[]) =>
    names.map((name) => factors.find((factor) => factor.name === name) ?? { name });
  return (
    <>
      <ValueField
        label={t("authoring.test.level")}
        value={difficulty}
        onChange={(value) => updateTest({ difficulty: value || undefined })}
      />
      <NameList label={t("authoring.test.helps")} names={helps} onChange={(names) => updateTest({ helps: names })} />
      <Disclosure title={t("authoring.test.more")}>
        <NameList
          label={t("authoring.test.hinders")}
          names={hinders}
          onChange={(names) => updateTest({ hinders: names })}
        />
        {factorNames.length > 0 && (
          <CheckboxList
            label={t("arc.ui.factors")}
            value={factors.map(({ name }) => name)}
            options={factorNames.map((name) => ({ value: name, title: name }))}
            onChange={(names) => updateTest({ factors: omitEmpty(selectFactors(names)) })}
          />
        )}
        <Select
          label={t("arc.ui.target")}
          value={target}
          options={[...new Set(["", ...npcNames, target])].map((name) => ({ value: name, label: name || "—" }))}
          onChange={(name) => (name ? updateTest({ target: name }) : removeTarget())}
        />
        {!target && npcNames.length === 0 && <p className="text-muted">{t("authoring.test.noTarget")}</p>}
        {target &&
          (["helps", "hinders"] as const).map((key) => (
            <NameList
              key={key}
              label={t(`authoring.test.opposing.${key}`)}
              names={opposing[key]}
              onChange={(names) => updateOpposing({ ...opposing, [key]: names })}
            />
          ))}
        {target && <OutcomeFields design={test} onChange={onChange} />}
        <TextField
          label={t("authoring.test.balloon")}
          maxLength={LIMITS.phraseLength}
          value={text}
          onChange={(value) => updateTest({ text: value || undefined })}
        />
      </Disclosure>
    </>
  );
}
