import "./builder.css";
import { BicepsFlexed, Brain, MessagesSquare } from "lucide-react";
import { Stepper, Toggle } from "../../../../web/components/forms/fields.tsx";
import { Section } from "../../../../web/components/layout.tsx";
import { BackgroundField } from "../../../../web/features/cast/background-field.tsx";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { STARTING_DETERMINATION } from "../../rules/character/creation.ts";
import type { CharacterDesign, HindranceDesign, ResourceDesign } from "../../rules/schemas.ts";
import { APPROACHES, ATTRIBUTES, RESOURCE_KINDS, TRINITY_LIMITS } from "../../rules/state.ts";
import { DieField } from "../fields.tsx";
import { ListEditor } from "../list-editor.tsx";
import { HeroBanner } from "./hero-banner.tsx";
import { PickResourceButton } from "./pick-resource-button.tsx";
import { ScoreField } from "./score-field.tsx";
import { HindranceFields, ResourceFields } from "./trait-fields.tsx";

const ATTRIBUTE_ICONS = { physicality: BicepsFlexed, intellect: Brain, sociality: MessagesSquare };

export function CharacterForm({ design, onChange, isNpc }: FormProps<CharacterDesign> & { isNpc: boolean }) {
  const t = useTranslation();
  const updateDesign = (changes: Partial<CharacterDesign>) => onChange({ ...design, ...changes });
  const { resources = [], hindrances = [], determination = isNpc ? 0 : STARTING_DETERMINATION } = design;
  return (
    <>
      <HeroBanner design={design} onChange={onChange} isNpc={isNpc} />
      <Section title={t("trinity.approaches")} aside={<RuleLink heading="Characters" />}>
        <p className="text-muted">{t("trinity.ui.approaches.note")}</p>
        {APPROACHES.map((approach) => (
          <ScoreField
            key={approach}
            approach={approach}
            value={design[approach]}
            onChange={(score) => updateDesign({ [approach]: score })}
          />
        ))}
      </Section>
      <Section title={t("trinity.attributes")}>
        <p className="text-muted">{t("trinity.ui.attributes.note")}</p>
        {ATTRIBUTES.map((attribute) => {
          const Icon = ATTRIBUTE_ICONS[attribute];
          return (
            <div key={attribute} className="card tri-attribute-field">
              <strong aria-hidden>
                <Icon />
                {t(`trinity.${attribute}`)}
              </strong>
              <DieField
                label={t(`trinity.${attribute}`)}
                isLabelHidden
                value={design[attribute]}
                onChange={(die) => updateDesign({ [attribute]: die })}
              />
            </div>
          );
        })}
      </Section>
      <Section title={t("trinity.resources")} aside={<RuleLink heading="Resources" />}>
        <p className="text-muted">{t("trinity.ui.resources.note")}</p>
        <ListEditor<ResourceDesign>
          entries={resources}
          onChange={(entries) => updateDesign({ resources: entries })}
          className="tri-trait"
          getTitle={({ kind }) => t(`trinity.${kind}`)}
          renderFields={(entry, onEdit) => <ResourceFields design={entry} onChange={onEdit} />}
          newEntries={RESOURCE_KINDS.map((kind) => [t(`trinity.${kind}`), { name: "", kind, die: "d6" }])}
        />
        <PickResourceButton onPick={(resource) => updateDesign({ resources: [...resources, resource] })} />
      </Section>
      <Section title={t("trinity.hindrances")} aside={<RuleLink heading="Hindrances" />}>
        <p className="text-muted">{t("trinity.ui.hindrances.note")}</p>
        <ListEditor<HindranceDesign>
          entries={hindrances}
          onChange={(entries) => updateDesign({ hindrances: entries })}
          className="tri-trait hindering"
          getTitle={({ kind }) => t(`trinity.${kind}`)}
          renderFields={(entry, onEdit) => <HindranceFields design={entry} onChange={onEdit} />}
          newEntries={(["trouble", "hindrance"] as const).map((kind) => [
            t(`trinity.${kind}`),
            { name: "", kind, die: "d6" },
          ])}
        />
      </Section>
      <Stepper
        label={t("trinity.determination")}
        note={t("trinity.ui.determination.note")}
        max={TRINITY_LIMITS.determination}
        value={determination}
        onChange={(points) => updateDesign({ determination: points })}
      />
      {isNpc && (
        <Toggle
          label={t("trinity.ui.central")}
          note={t("trinity.ui.central.note")}
          value={design.central ?? false}
          onChange={(central) => updateDesign({ central })}
        />
      )}
      <BackgroundField design={design} onChange={onChange} />
    </>
  );
}
