import { Plus, X } from "lucide-react";
import type { Condition } from "../../../../engine/adventure/design.ts";
import { DIFFICULTIES } from "../../../../engine/adventure/rules.ts";
import { MAX_CONDITION_DEPTH } from "../../../../engine/adventure/schemas.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { Button } from "../../../components/button.tsx";
import { SegmentedControl, Select, Stepper } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { DocumentPicker, NamePicker } from "./pickers.tsx";
import { splitCondition } from "./sentences.ts";

/** For each kind in the form: the levels of nesting that it needs, and how it converts the `previous` condition. */
const KINDS = {
  flag: [0, (previous) => ({ flag: previous.not?.flag ?? "" })],
  notFlag: [1, ({ flag = "" }) => ({ not: { flag } })],
  counter: [0, () => ({ counter: "" })],
  carrying: [0, (previous) => ({ carrying: previous.not?.carrying ?? "" })],
  notCarrying: [1, ({ carrying = "" }) => ({ not: { carrying } })],
  standing: [0, () => ({ standing: "heroes" })],
  difficulty: [0, () => ({ difficulty: "hard" })],
  all: [1, (previous) => ({ all: previous.any ?? [previous, { flag: "" }] })],
  any: [1, (previous) => ({ any: previous.all ?? [previous, { flag: "" }] })],
  not: [1, (previous) => ({ not: previous })],
} satisfies Record<string, [depth: number, convert: (previous: Condition) => Condition]>;

type Kind = keyof typeof KINDS;

export const EMPTY_CONDITION: Condition = { flag: "" };

/** Returns the equivalent of `condition` that has one key, besides its bounds. */
function normalizeCondition(condition: Condition): Condition {
  const clauses = splitCondition(condition);
  return clauses.length === 1 ? condition : { all: clauses };
}

function getKind(condition: Condition): Kind {
  const operand = condition.not && normalizeCondition(condition.not);
  if (operand?.flag !== undefined) return "notFlag";
  if (operand?.carrying !== undefined) return "notCarrying";
  return Object.keys(KINDS).find((key) => condition[key as keyof Condition] !== undefined) as Kind;
}

interface ConditionProps {
  value: Condition;
  onChange(value: Condition): void;
}

function BoundFields({ value, onChange }: ConditionProps) {
  const t = useTranslation();
  const { atLeast = 1, atMost = atLeast } = value;
  const mode = value.atMost === undefined ? "atLeast" : value.atLeast === undefined ? "atMost" : "between";
  const limits = { min: value.counter === undefined ? 0 : -LIMITS.counterValue, max: LIMITS.counterValue };
  const boundKeys = mode === "between" ? (["atLeast", "atMost"] as const) : ([mode] as const);
  return (
    <div className="adventure-wide stack gap-small">
      <SegmentedControl
        label={t("authoring.bound")}
        isLabelHidden
        value={mode}
        options={(["atLeast", "atMost", "between"] as const).map((key) => ({
          value: key,
          label: t(`authoring.bound.${key}`),
        }))}
        onChange={(nextMode) =>
          onChange({
            ...value,
            atLeast: nextMode === "atMost" ? undefined : atLeast,
            atMost: nextMode === "atLeast" ? undefined : atMost,
          })
        }
      />
      {boundKeys.map((key) => (
        <Stepper
          key={key}
          label={t(`authoring.bound.${key}`)}
          {...limits}
          value={{ atLeast, atMost }[key]}
          onChange={(bound) => onChange({ ...value, [key]: bound })}
        />
      ))}
    </div>
  );
}

function ClauseFields({ value, onChange }: ConditionProps) {
  const t = useTranslation();
  const { flag, counter, carrying, standing, difficulty } = value;
  const bindField = (key: keyof Condition, text: string) => ({
    value: text,
    onChange: (nextText: string) => onChange({ ...value, [key]: nextText }),
  });
  const keywords = (["heroes", "npcs"] as const).map((key) => ({ value: key, label: t(`authoring.who.${key}`) }));
  return (
    <>
      {flag !== undefined && <NamePicker label={t("authoring.flag")} kind="flags" {...bindField("flag", flag)} />}
      {counter !== undefined && <DocumentPicker list="counters" {...bindField("counter", counter)} />}
      {carrying !== undefined && (
        <NamePicker label={t("authoring.item")} kind="items" {...bindField("carrying", carrying)} />
      )}
      {standing !== undefined && (
        <NamePicker label={t("authoring.who")} kind="npcs" keywords={keywords} {...bindField("standing", standing)} />
      )}
      {difficulty !== undefined && (
        <Select
          label={t("authoring.test.level")}
          options={DIFFICULTIES.map((level) => ({ value: level, label: t("authoring.difficulty", { level }) }))}
          {...bindField("difficulty", difficulty)}
        />
      )}
      {(counter ?? standing) !== undefined && <BoundFields value={value} onChange={onChange} />}
    </>
  );
}

interface ConditionCardProps extends ConditionProps {
  label: string;
  depth?: number;
  onRemove?: (() => void) | undefined;
}

export function ConditionCard({ label, depth = 0, value, onChange, onRemove }: ConditionCardProps) {
  const t = useTranslation();
  const condition = normalizeCondition(value);
  const kind = getKind(condition);
  const operands = condition.all ?? condition.any;
  const setOperands = (nextOperands: Condition[]) => onChange({ [kind]: nextOperands });
  const options = (Object.keys(KINDS) as Kind[])
    .filter((key) => key === kind || depth + KINDS[key][0] <= MAX_CONDITION_DEPTH)
    .map((key) => ({ value: key, label: t(`authoring.condition.${key}`) }));
  const nestedProps = { label: t("authoring.condition"), depth: depth + 1 };
  return (
    <div className="adventure-card adventure-condition">
      <div className="adventure-fields">
        <Select
          label={label}
          value={kind}
          options={options}
          onChange={(nextKind) => onChange(KINDS[nextKind as Kind][1](condition))}
        />
        {!operands && kind !== "not" && (
          <ClauseFields
            value={condition.not ?? condition}
            onChange={(clause) => onChange(condition.not ? { not: clause } : clause)}
          />
        )}
      </div>
      {onRemove && <Button variant="quiet" icon={X} label={t("authoring.condition.remove")} onPress={onRemove} />}
      {kind === "not" && condition.not && (
        <ConditionCard {...nestedProps} value={condition.not} onChange={(not) => onChange({ not })} />
      )}
      {operands?.map((operand, index) => (
        <ConditionCard
          key={`${operands.length}/${index}`}
          {...nestedProps}
          value={operand}
          onChange={(nextOperand) => setOperands(operands.with(index, nextOperand))}
          onRemove={operands.length > 1 ? () => setOperands(operands.toSpliced(index, 1)) : undefined}
        />
      ))}
      {operands && operands.length < LIMITS.sceneChoices && (
        <Button className="adventure-add" icon={Plus} onPress={() => setOperands([...operands, EMPTY_CONDITION])}>
          {t("authoring.condition.add")}
        </Button>
      )}
    </div>
  );
}

/** An optional condition. */
export function ConditionField({ value, onChange }: { value?: Condition; onChange(value?: Condition): void }) {
  const t = useTranslation();
  return value ? (
    <ConditionCard label={t("authoring.onlyIf")} value={value} onChange={onChange} onRemove={() => onChange()} />
  ) : (
    <Button className="adventure-add" icon={Plus} onPress={() => onChange(EMPTY_CONDITION)}>
      {t("authoring.condition.add")}
    </Button>
  );
}
