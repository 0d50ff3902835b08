import { Plus } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { SegmentedControl, Toggle } from "../../../../web/components/forms/fields.tsx";
import type { ItemEditorProps } from "../../../../web/features/binder/binder-adapter.ts";
import { createBinder } from "../../../../web/features/binder/binder-dialog.tsx";
import { DesignDialog } from "../../../../web/features/binder/design-dialog.tsx";
import { SceneSection } from "../../../../web/features/binder/scene-section.tsx";
import { validateName } from "../../../../web/features/binder/use-document-draft.tsx";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { formatLevel, getDieLevel } from "../../rules/dice.ts";
import type { CommandOf, ResourceDesign, SituationDesign } from "../../rules/schemas.ts";
import { RESOURCE_KINDS, type Side } from "../../rules/state.ts";
import { HERO_TEMPLATE } from "../builder/character-templates.tsx";
import { useResourceDescriber } from "../builder/resource-picker.tsx";
import { ResourceFields } from "../builder/trait-fields.tsx";
import { ChoiceTestFields } from "./choice-test-fields.tsx";
import { NPC_TEMPLATE } from "./npc-template.ts";
import { SideField } from "./side-field.tsx";
import { SituationFields } from "./situation-dialog.tsx";

type SceneDesign = Omit<CommandOf<"openScene">, "type">;

function ResourceEditor({ design, onDone, children }: ItemEditorProps<ResourceDesign>) {
  const t = useTranslation();
  return (
    <DesignDialog<ResourceDesign>
      title={design?.name ?? t("binder.item.new")}
      design={design ?? { name: "", kind: "material", die: "d6" }}
      validateDesign={({ name }) => validateName(name)}
      onDone={onDone}
    >
      {(resource, onChange) => (
        <>
          <SegmentedControl
            label={t("trinity.ui.kind")}
            isLabelHidden
            value={resource.kind}
            options={RESOURCE_KINDS.map((value) => ({ value, label: t(`trinity.${value}`) }))}
            onChange={(kind) => onChange({ name: resource.name, kind, die: resource.die ?? "d6" })}
          />
          <ResourceFields design={resource} onChange={onChange} />
          {children}
        </>
      )}
    </DesignDialog>
  );
}

function SceneFields({ design: scene, onChange }: FormProps<SceneDesign>) {
  const t = useTranslation();
  const { situations = [], dismiss = false } = scene;
  const renderEditor = (situation: SituationDesign, onDone: (situation: SituationDesign) => boolean) => (
    <DesignDialog
      title={t("trinity.ui.lay.title")}
      design={situation}
      validateDesign={({ name }) => validateName(name)}
      onDone={onDone}
    >
      {(design, onDesignChange) => <SituationFields design={design} onChange={onDesignChange} />}
    </DesignDialog>
  );
  function addSituation(situation: SituationDesign) {
    onChange({ ...scene, situations: [...situations, situation] });
    return true;
  }
  return (
    <>
      <Toggle
        label={t("trinity.ui.dismiss")}
        note={t("trinity.ui.dismiss.note")}
        value={dismiss}
        onChange={(isChecked) => onChange({ ...scene, dismiss: isChecked })}
      />
      <SceneSection
        title={t("trinity.situations")}
        entries={situations}
        onChange={(nextSituations) => onChange({ ...scene, situations: nextSituations })}
        getName={({ name }) => name}
        renderNote={({ die }) => formatLevel(getDieLevel(die))}
        renderEditor={renderEditor}
      >
        <Button icon={Plus} onPress={() => void openDialog(renderEditor({ name: "", die: "d6" }, addSituation))}>
          {t("trinity.ui.lay")}
        </Button>
      </SceneSection>
    </>
  );
}

const GroupFields = ({ design: group, onChange }: FormProps<{ side?: Side }>) => (
  <SideField value={group.side ?? "foes"} onChange={(side) => onChange({ ...group, side })} />
);

export const binder = createBinder({
  emptyScene: { dismiss: true } as SceneDesign,
  castKey: "npcs",
  useNpcTemplate: () => NPC_TEMPLATE,
  useHeroTemplate: (isWaived) =>
    isWaived ? { ...HERO_TEMPLATE, validateDesign: NPC_TEMPLATE.validateDesign } : HERO_TEMPLATE,
  canWaiveCreation: true,
  GroupFields,
  SceneFields,
  hintControls: {
    tray: "trinity.ui.tray",
    assign: "command.assign",
    placeBonus: "command.placeBonus",
    keep: "command.keep",
    cancel: "command.cancel",
    resolve: "command.resolve",
    suffer: "command.suffer",
    invoke: "command.invoke",
  },
  test: { emptyTest: { die: "d6" }, Fields: ChoiceTestFields },
  items: { useItemDescriber: useResourceDescriber, Editor: ResourceEditor },
});
