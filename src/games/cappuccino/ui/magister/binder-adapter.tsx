import { Plus } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { TextField, Toggle } from "../../../../web/components/forms/fields.tsx";
import type { ItemEditorProps } from "../../../../web/features/binder/binder-adapter.ts";
import { createBinder } from "../../../../web/features/binder/binder-dialog.tsx";
import { DesignDialog } from "../../../../web/features/binder/design-dialog.tsx";
import { SceneSection } from "../../../../web/features/binder/scene-section.tsx";
import { validateName } from "../../../../web/features/binder/use-document-draft.tsx";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { getObjectPicture } from "../../rules/creation.ts";
import type { FieldsOf } from "../../rules/schemas.ts";
import type { ObjectDesign, Picture } from "../../rules/state.ts";
import { heroTemplate } from "../builder.tsx";
import { PictureField } from "../pictures.tsx";
import { ChoiceTestFields } from "./choice-test-fields.tsx";
import { extraTemplate } from "./extra-template.ts";
import { ObjectPicker, renderObjectIcon } from "./objects.tsx";

type Scene = FieldsOf<"openScene">;

function ObjectEditor({ design, onDone, children }: ItemEditorProps<ObjectDesign>) {
  const t = useTranslation();
  return (
    <DesignDialog<ObjectDesign>
      title={design?.name ?? t("binder.item.new")}
      design={design ?? { name: "" }}
      validateDesign={({ name }) => validateName(name)}
      onDone={onDone}
    >
      {(object, onChange) => (
        <>
          <TextField label={t("app.name")} value={object.name} onChange={(name) => onChange({ ...object, name })} />
          {children}
          <PictureField value={getObjectPicture(object)} onChange={(picture) => onChange({ ...object, picture })} />
        </>
      )}
    </DesignDialog>
  );
}

function SceneFields({ design: scene, onChange }: FormProps<Scene>) {
  const t = useTranslation();
  const { objects = [], keepExtras = false } = scene;
  function addObject(object: ObjectDesign) {
    onChange({ ...scene, objects: [...objects, object] });
    return true;
  }
  return (
    <>
      <Toggle
        label={t("cappuccino.ui.keepExtras")}
        value={keepExtras}
        onChange={(isOn) => onChange({ ...scene, keepExtras: isOn })}
      />
      <SceneSection
        title={t("cappuccino.lying")}
        entries={objects}
        onChange={(changedObjects) => onChange({ ...scene, objects: changedObjects })}
        getName={({ name }) => name}
        renderEditor={(object, onDone) => <ObjectEditor design={object} onDone={onDone} />}
      >
        <Button icon={Plus} onPress={() => void openDialog(<ObjectPicker onPick={addObject} />)}>
          {t("cappuccino.ui.addThing")}
        </Button>
      </SceneSection>
    </>
  );
}

export const binder = createBinder({
  emptyScene: {} as Scene,
  castKey: "extras",
  useNpcTemplate: () => extraTemplate,
  useHeroTemplate: (isWaived) => (isWaived ? { ...heroTemplate, validateDesign: () => [] } : heroTemplate),
  canWaiveCreation: true,
  SceneFields,
  test: { emptyTest: {}, Fields: ChoiceTestFields },
  listSceneNames: ({ objects = [] }) => ({ things: objects.map(({ name }) => name) }),
  getOptionLabelKey: (key, option) =>
    key === "picture" || key === "cards" ? `cappuccino.ui.picture.${option as Picture}` : undefined,
  hintControls: { usePhrase: "command.usePhrase" },
  items: { renderPicture: renderObjectIcon, Editor: ObjectEditor },
});
