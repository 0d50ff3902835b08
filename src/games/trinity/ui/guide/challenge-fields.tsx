import { Button } from "../../../../web/components/button.tsx";
import { Die } from "../../../../web/components/die.tsx";
import { Select, Stepper, TextField, Toggle } from "../../../../web/components/forms/fields.tsx";
import { Disclosure } from "../../../../web/components/layout.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { buildGoal } from "../../rules/challenge/goals.ts";
import { DEFAULT_POOL_SCORE } from "../../rules/character/creation.ts";
import { DIE_NAMES, getDieLevel, listDiceSides, MAX_SINGLE_DIE_LEVEL } from "../../rules/dice.ts";
import { describeGoal } from "../../rules/narration/descriptions.ts";
import type { GoalDesign, PoolDesign } from "../../rules/schemas.ts";
import { APPROACHES, ATTRIBUTES, type Attribute, TRINITY_LIMITS } from "../../rules/state.ts";
import { DieField, LevelPicker } from "../fields.tsx";
import { ListEditor } from "../list-editor.tsx";
import { useScene } from "../view-hooks.ts";
import { SideField } from "./side-field.tsx";

export function GoalsEditor({ design, onChange }: FormProps<GoalDesign[]>) {
  const t = useTranslation();
  const [situation] = useScene().situations;
  const newGoals: GoalDesign[] = [
    { kind: "consequence", die: "d8" },
    { kind: "progress", die: "d8" },
    { kind: "resource", die: "d8", name: "" },
    { kind: "cleared", name: situation?.name ?? "" },
  ];
  const getTitle = ({ kind }: GoalDesign) => t(`trinity.ui.goal.${kind}`);
  return (
    <ListEditor
      entries={design}
      onChange={onChange}
      getTitle={getTitle}
      renderFields={(goal, onEdit) => <GoalFields design={goal} onChange={onEdit} />}
      newEntries={newGoals.map((goal) => [getTitle(goal), goal])}
    />
  );
}

function GoalFields({ design, onChange }: FormProps<GoalDesign>) {
  const t = useTranslation();
  const updateGoal = (changes: object) => onChange({ ...design, ...changes });
  const dieProps = { label: t("trinity.ui.level"), onChange: (value: string) => updateGoal({ die: value }) };
  return (
    <>
      <p className="text-muted">
        {t.tell(describeGoal(buildGoal("name" in design ? { ...design, name: design.name || "…" } : design)))}
      </p>
      <SideField
        label={t("trinity.ui.goal.for")}
        value={design.for ?? "heroes"}
        onChange={(side) => updateGoal({ for: side })}
      />
      {"name" in design && (
        <TextField label={t("trinity.ui.lay.title")} value={design.name} onChange={(name) => updateGoal({ name })} />
      )}
      {(design.kind === "progress" || design.kind === "resource") && <LevelPicker {...dieProps} value={design.die} />}
      {design.kind === "progress" && design.progress !== undefined && (
        <Stepper
          label={t("trinity.ui.goal.soFar")}
          max={99}
          value={design.progress}
          onChange={(progress) => updateGoal({ progress })}
        />
      )}
      {design.kind === "consequence" && (
        <>
          <DieField {...dieProps} value={design.die} />
          <Select
            label={t("trinity.ui.attribute")}
            value={design.attribute ?? ""}
            options={[
              { value: "", label: t("trinity.ui.any") },
              ...ATTRIBUTES.map((value) => ({ value, label: t(`trinity.${value}`) })),
            ]}
            onChange={(attribute) => updateGoal({ attribute: (attribute as Attribute) || undefined })}
          />
          <Toggle
            label={t("trinity.ui.goal.anyOne")}
            value={design.anyOne ?? false}
            onChange={(anyOne) => updateGoal({ anyOne })}
          />
        </>
      )}
    </>
  );
}

export function RoundsField({ value, onChange }: { value: number; onChange(rounds: number): void }) {
  const t = useTranslation();
  return (
    <Stepper label={t("trinity.ui.rounds")} note={t("trinity.ui.noLimit")} max={99} value={value} onChange={onChange} />
  );
}

export function PoolFields({ design, onChange }: FormProps<PoolDesign>) {
  const t = useTranslation();
  const { dice } = design;
  return (
    <>
      <TextField
        label={t("trinity.ui.pool.name")}
        value={design.name}
        onChange={(name) => onChange({ ...design, name })}
      />
      <div className="row wrap">
        {dice.map((die, index) => (
          <Button
            key={index}
            variant="quiet"
            label={t("app.removeNamed", { name: die })}
            onPress={() => onChange({ ...design, dice: dice.toSpliced(index, 1) })}
          >
            <Die sides={listDiceSides(getDieLevel(die))[0] as number} />
          </Button>
        ))}
      </div>
      <div className="tri-buttons">
        {DIE_NAMES.slice(0, MAX_SINGLE_DIE_LEVEL).map((die) => (
          <Button key={die} onPress={() => onChange({ ...design, dice: [...dice, die] })}>
            +{die}
          </Button>
        ))}
      </div>
      <Disclosure title={t("trinity.approaches")}>
        {APPROACHES.map((approach) => (
          <Stepper
            key={approach}
            label={t(`trinity.${approach}`)}
            min={1}
            max={TRINITY_LIMITS.score}
            value={design[approach] ?? DEFAULT_POOL_SCORE}
            onChange={(score) => onChange({ ...design, [approach]: score })}
          />
        ))}
      </Disclosure>
    </>
  );
}

export function usePoolDesign(draftId: string) {
  const t = useTranslation();
  return useDraft<PoolDesign>(draftId, { name: t("trinity.ui.pool.default"), dice: ["d8", "d8", "d6"] });
}
