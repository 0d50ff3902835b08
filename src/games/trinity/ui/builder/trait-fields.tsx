import { TextField, TextInput } from "../../../../web/components/forms/fields.tsx";
import { Disclosure } from "../../../../web/components/layout.tsx";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { CONSEQUENCE_SLOTS } from "../../rules/character/consequences.ts";
import type { TraitDesign } from "../../rules/character/creation.ts";
import { getDieLevel } from "../../rules/dice.ts";
import type { HindranceDesign, ResourceDesign } from "../../rules/schemas.ts";
import { APPROACHES, type Approach } from "../../rules/state.ts";
import { ApproachName } from "../approaches.tsx";
import { LevelDice } from "../dice.tsx";
import { AttributeField, DieField, LevelField, LevelPicker, UsesField } from "../fields.tsx";

function NameField<Design extends TraitDesign>({ design, onChange }: FormProps<Design>) {
  const t = useTranslation();
  return (
    <TextInput
      aria-label={t("app.name")}
      placeholder={t(`trinity.ui.example.${design.kind as ResourceDesign["kind"]}`)}
      value={design.name}
      onChange={(name) => onChange({ ...design, name })}
    />
  );
}

function TraitLevelField<Design extends TraitDesign>({ design, onChange }: FormProps<Design>) {
  const t = useTranslation();
  return (
    <LevelPicker
      label={t("trinity.ui.die")}
      isLabelHidden
      value={design.die}
      onChange={(die) => onChange({ ...design, die })}
    />
  );
}

export function ResourceFields({ design, onChange }: FormProps<ResourceDesign>) {
  return (
    <>
      <NameField design={design} onChange={onChange} />
      {(design.die || design.kind !== "material") && <TraitLevelField design={design} onChange={onChange} />}
      {design.kind === "material" && <MaterialFields design={design} onChange={onChange} />}
    </>
  );
}

function MaterialFields({ design, onChange }: FormProps<ResourceDesign>) {
  const t = useTranslation();
  const tiedDice = APPROACHES.flatMap((approach) => {
    const die = design[approach];
    return die ? (
      <ApproachName key={approach} approach={approach}>
        <LevelDice level={getDieLevel(die)} />
      </ApproachName>
    ) : (
      []
    );
  });
  const renderLevelField = (key: "die" | Approach, label: string) => (
    <LevelField
      key={key}
      label={label}
      value={design[key]}
      emptyOption={{ label: t("trinity.ui.none"), onPick: () => onChange({ ...design, [key]: undefined }) }}
      onChange={(die) => onChange({ ...design, [key]: die })}
    />
  );
  return (
    <>
      {tiedDice.length > 0 && <div className="tri-tied-dice">{tiedDice}</div>}
      <Disclosure title={t("trinity.ui.materialDetails")}>
        <div className="tri-columns-2">
          {renderLevelField("die", t("trinity.ui.anyApproach"))}
          {APPROACHES.map((approach) =>
            renderLevelField(approach, t("trinity.ui.onlyIn", { approach: t(`trinity.${approach}`) })),
          )}
        </div>
        <TextField
          label={t("trinity.ui.purpose")}
          placeholder={t("trinity.ui.purpose.example")}
          value={design.purpose ?? ""}
          onChange={(purpose) => onChange({ ...design, purpose: purpose.trim() ? purpose : undefined })}
        />
        <UsesField value={design.uses} onChange={(uses) => onChange({ ...design, uses })} />
      </Disclosure>
    </>
  );
}

export function HindranceFields({ design, onChange }: FormProps<HindranceDesign>) {
  const t = useTranslation();
  return (
    <>
      <NameField design={design} onChange={onChange} />
      {design.kind === "consequence" ? (
        <>
          <AttributeField value={design.attribute} onChange={(attribute) => onChange({ ...design, attribute })} />
          <DieField
            label={t("trinity.ui.die")}
            isLabelHidden
            levels={CONSEQUENCE_SLOTS}
            value={design.die}
            onChange={(die) => onChange({ ...design, die })}
          />
        </>
      ) : (
        <TraitLevelField design={design} onChange={onChange} />
      )}
    </>
  );
}
