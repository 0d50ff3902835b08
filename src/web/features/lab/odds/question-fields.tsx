import { Plus, X } from "lucide-react";
import { HAND_SIZE } from "../../../../games/arc/rules/cards.ts";
import { MAX_FACTORS } from "../../../../games/cappuccino/rules/fate.ts";
import {
  MAX_HELPERS,
  MAX_SPELL_MANA,
  type Question,
  type QuestionOf,
} from "../../../../simulation/questions/questions.ts";
import { Button } from "../../../components/button.tsx";
import { SegmentedControl, Stepper, Toggle } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { PoolFields } from "./pool-fields.tsx";

export interface FieldsProps<Kind extends Question["kind"]> {
  question: QuestionOf<Kind>;
  onChange(question: Question): void;
}

export function QuestionFields({ question, onChange }: FieldsProps<Question["kind"]>) {
  const t = useTranslation();
  switch (question.kind) {
    case "dice":
      return (
        <input
          className="input lab-notation"
          aria-label={t("lab.notation")}
          placeholder="2d6+3, 2d20kh, 5d10!>=8"
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          value={question.text}
          onChange={({ target }) => onChange({ ...question, text: target.value })}
        />
      );
    case "test":
    case "contest":
    case "turn":
      return <TestFields question={question} onChange={onChange} />;
    case "pool":
      return <PoolFields question={question} onChange={onChange} />;
    case "cards":
    case "coins":
    case "signs":
      return <RandomiserFields question={question} onChange={onChange} />;
    case "fate":
      return (["for", "against"] as const).map((side) => (
        <Stepper
          key={side}
          label={t(`lab.fate.${side}`)}
          max={MAX_FACTORS}
          value={question[side] ?? 0}
          onChange={(count) => onChange({ ...question, [side]: count })}
        />
      ));
  }
}

function TestFields({ question, onChange }: FieldsProps<"test" | "contest" | "turn">) {
  const t = useTranslation();
  const { game, edition, value, fewestSuccesses } = question;
  const commonFields = { game, edition, value, fewestSuccesses };
  const stepperProps = { min: -999, step: game === "moka" ? 5 : 1 };
  return (
    <>
      <SegmentedControl
        label={t("lab.kind")}
        isLabelHidden
        value={question.kind}
        options={(["test", "contest", "turn"] as const).map((kind) => ({ value: kind, label: t(`lab.kind.${kind}`) }))}
        onChange={(kind) =>
          onChange(kind === "contest" ? { kind, ...commonFields, against: value } : { kind, ...commonFields })
        }
      />
      <Stepper
        label={t("lab.column.value")}
        {...stepperProps}
        value={value}
        onChange={(next) => onChange({ ...question, value: next })}
      />
      {question.kind === "contest" && (
        <Stepper
          label={t("lab.against")}
          {...stepperProps}
          value={question.against}
          onChange={(against) => onChange({ ...question, against })}
        />
      )}
      {question.kind === "test" && <HelperFields question={question} stepperProps={stepperProps} onChange={onChange} />}
      {question.kind === "test" && game === "espresso" && <EditionFields question={question} onChange={onChange} />}
      <Toggle
        label={t("lab.fewest")}
        value={fewestSuccesses === 1}
        onChange={(isOn) => onChange({ ...question, fewestSuccesses: isOn ? 1 : 0 })}
      />
    </>
  );
}

/** The editions differ only in a test's help and Mana, so contests and turns do not ask for one. */
function EditionFields({ question, onChange }: FieldsProps<"test">) {
  const t = useTranslation();
  const is2611 = question.edition === "26.11";
  return (
    <>
      <Toggle
        label={t("lab.edition2611")}
        note={t("lab.edition2611.note")}
        value={is2611}
        onChange={(isOn) => onChange({ ...question, edition: isOn ? "26.11" : undefined, mana: undefined })}
      />
      {is2611 && (
        <Stepper
          label={t("lab.mana")}
          note={t("lab.mana.note")}
          max={MAX_SPELL_MANA}
          value={question.mana ?? 0}
          onChange={(mana) => onChange({ ...question, mana: mana || undefined })}
        />
      )}
    </>
  );
}

function HelperFields({ question, stepperProps, onChange }: FieldsProps<"test"> & { stepperProps: object }) {
  const t = useTranslation();
  const { helpers = [] } = question;
  const setHelpers = (next: number[]) => onChange({ ...question, helpers: next });
  return (
    <>
      {helpers.map((value, index) => {
        const name = t("lab.helper", { number: index + 1 });
        return (
          <div key={index} className="lab-removable">
            <Stepper
              label={name}
              {...stepperProps}
              value={value}
              onChange={(next) => setHelpers(helpers.with(index, next))}
            />
            <Button
              variant="quiet"
              icon={X}
              label={t("app.removeNamed", { name })}
              onPress={() => setHelpers(helpers.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      {helpers.length < MAX_HELPERS && (
        <Button icon={Plus} onPress={() => setHelpers([...helpers, question.value])}>
          {t("lab.addHelper")}
        </Button>
      )}
    </>
  );
}

function RandomiserFields({ question, onChange }: FieldsProps<"cards" | "coins" | "signs">) {
  const t = useTranslation();
  const { margin } = question;
  return (
    <>
      <SegmentedControl
        label={t("lab.kind")}
        isLabelHidden
        value={question.kind}
        options={(["cards", "coins", "signs"] as const).map((kind) => ({ value: kind, label: t(`lab.kind.${kind}`) }))}
        onChange={(kind) => onChange(kind === "cards" ? { kind, cards: HAND_SIZE, margin } : { kind, margin })}
      />
      {question.kind === "cards" && (
        <>
          <Stepper
            label={t("lab.cards")}
            max={HAND_SIZE}
            value={question.cards}
            onChange={(cards) => onChange({ ...question, cards })}
          />
          <Stepper
            label={t("lab.cards.against")}
            max={HAND_SIZE}
            value={question.against ?? 0}
            onChange={(against) => onChange({ ...question, against })}
          />
          <Stepper
            label={t("lab.decks")}
            min={1}
            max={2}
            value={question.decks ?? 1}
            onChange={(decks) => onChange({ ...question, decks })}
          />
        </>
      )}
      <Stepper
        label={t("lab.margin")}
        note={t("lab.margin.note")}
        isBonus
        min={-99}
        max={99}
        value={margin ?? 0}
        onChange={(next) => onChange({ ...question, margin: next })}
      />
    </>
  );
}
