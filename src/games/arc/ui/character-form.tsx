import { Button } from "../../../web/components/button.tsx";
import { SegmentedControl, TextField } from "../../../web/components/forms/fields.tsx";
import { Section } from "../../../web/components/layout.tsx";
import { BackgroundField } from "../../../web/features/cast/background-field.tsx";
import type { CharacterTemplate, FormProps } from "../../../web/features/cast/character-template.ts";
import { RuleLink } from "../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { formatCharacteristic, validateSheet } from "../rules/characteristics.ts";
import { fitToOptions } from "../rules/fit-to-options.ts";
import { ARC_LIMITS, findByName, listAttributes } from "../rules/options.ts";
import type { CharacterDesign, Characteristic } from "../rules/state.ts";
import { RowEditor, ValueField } from "./row-editor.tsx";
import { useArcOptions } from "./view-hooks.ts";

const BLANK_DESIGN: CharacterDesign = { name: "", characteristics: [] };

export function useCharacterTemplate(isNpc = false): CharacterTemplate<CharacterDesign> {
  const gameOptions = useArcOptions();
  return {
    blank: BLANK_DESIGN,
    fitDesign: (design) => fitToOptions(design, gameOptions),
    describeDesign: ({ importance, characteristics }) =>
      [
        importance,
        ...characteristics.map((characteristic) => formatCharacteristic(characteristic).replace(/ (?=\()/, "\u00a0")),
      ]
        .filter(Boolean)
        .join(", "),
    validateDesign: (design) => validateSheet(design).map(({ message }) => message),
    renderForm: (props) => <CharacterForm {...props} isNpc={isNpc} />,
  };
}

function CharacterForm({ design, onChange, isNpc }: FormProps<CharacterDesign> & { isNpc: boolean }) {
  const t = useTranslation();
  return (
    <>
      <TextField label={t("cast.name")} value={design.name} onChange={(name) => onChange({ ...design, name })} />
      {isNpc && <ImportanceField design={design} onChange={onChange} />}
      <CharacteristicsField design={design} onChange={onChange} />
      <BackgroundField design={design} onChange={onChange} />
    </>
  );
}

export function ImportanceField({ design, onChange }: FormProps<CharacterDesign>) {
  const t = useTranslation();
  const rows = useArcOptions().importances.map(({ name }) => ({ value: name, label: name }));
  return (
    <SegmentedControl
      label={t("arc.importance")}
      options={[{ value: "", label: t("arc.ui.none") }, ...rows]}
      value={design.importance ?? ""}
      onChange={(importance) => onChange({ ...design, importance: importance || undefined })}
    />
  );
}

export function CharacteristicsField({ design, onChange }: FormProps<CharacterDesign>) {
  const t = useTranslation();
  const rows = design.characteristics;
  const setCharacteristics = (characteristics: Characteristic[]) => onChange({ ...design, characteristics });
  const missingAttributes = listAttributes(useArcOptions()).filter(({ name }) => !findByName(rows, name));
  return (
    <Section title={t("arc.characteristics")} aside={<RuleLink heading="Characteristics" />}>
      <p className="text-muted">{t("arc.ui.characteristics.note")}</p>
      <RowEditor<Characteristic>
        label={t("arc.ui.characteristic")}
        rows={rows}
        blankRow={{ name: "", rank: 1 }}
        maxRowCount={ARC_LIMITS.characteristics}
        onChange={setCharacteristics}
        renderBeside={(row, changeRow, name) =>
          row.rank === undefined ? (
            <span className="text-muted">{t("arc.ui.noRank")}</span>
          ) : (
            <ValueField label={name} value={row.rank} onChange={(rank) => changeRow({ ...row, rank })} />
          )
        }
      />
      {rows.length < ARC_LIMITS.characteristics && (
        <div className="row wrap">
          <Button onPress={() => setCharacteristics([...rows, { name: "" }])}>{t("arc.ui.addUnranked")}</Button>
          {missingAttributes.map(({ name }) => (
            <Button key={name} onPress={() => setCharacteristics([...rows, { name, rank: 1 }])}>
              + {name}
            </Button>
          ))}
        </div>
      )}
    </Section>
  );
}
