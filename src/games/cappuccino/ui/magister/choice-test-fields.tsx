import { CheckboxList } from "../../../../web/components/forms/fields.tsx";
import { Disclosure } from "../../../../web/components/layout.tsx";
import { useSuggestions } from "../../../../web/features/binder/adventure/suggestions.ts";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { FateTest } from "../../rules/adventure/fate-test.ts";
import { PICTURES } from "../../rules/state.ts";
import { QuestionField } from "../fate.tsx";
import { FactorFields } from "./fate.tsx";

const omitEmpty = <Element,>(list: Element[]) => (list.length > 0 ? list : undefined);

export function ChoiceTestFields({ design: test, onChange }: FormProps<FateTest>) {
  const t = useTranslation();
  const { question = "", cards = [], things = [] } = test;
  const objectNames = [...new Set([...useSuggestions("items"), ...things])];
  return (
    <>
      <QuestionField value={question} onChange={(text) => onChange({ ...test, question: text || undefined })} />
      <FactorFields
        value={{ for: test.for ?? 0, against: test.against ?? 0 }}
        onChange={(factors) => onChange({ ...test, ...factors })}
      />
      <Disclosure title={t("authoring.test.cards", { count: cards.length })}>
        <CheckboxList
          label={t("authoring.test.cards.note")}
          value={cards}
          options={PICTURES.map((value) => ({ value, title: t(`cappuccino.ui.picture.${value}`) }))}
          onChange={(pictures) =>
            onChange({ ...test, cards: omitEmpty(PICTURES.filter((picture) => pictures.includes(picture))) })
          }
        />
      </Disclosure>
      <Disclosure title={t("authoring.test.things", { count: things.length })}>
        <CheckboxList
          label={t("authoring.test.things.note")}
          value={things}
          options={objectNames.map((name) => ({ value: name, title: name }))}
          onChange={(names) => onChange({ ...test, things: omitEmpty(names) })}
        />
      </Disclosure>
    </>
  );
}
