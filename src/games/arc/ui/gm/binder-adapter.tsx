import { Toggle } from "../../../../web/components/forms/fields.tsx";
import { createBinder } from "../../../../web/features/binder/binder-dialog.tsx";
import type { FormProps } from "../../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { FieldsOf } from "../../rules/schemas.ts";
import { useCharacterTemplate } from "../character-form.tsx";
import { filterNamedRows, TermRowEditor } from "../row-editor.tsx";
import { ChoiceTestFields } from "./choice-test-fields.tsx";

type Scene = FieldsOf<"openScene">;

function SceneFields({ design: scene, onChange }: FormProps<Scene>) {
  const t = useTranslation();
  return (
    <>
      <Toggle
        label={t("arc.ui.keepNpcs")}
        note={t("arc.ui.keepNpcs.note")}
        value={scene.keepNpcs ?? false}
        onChange={(keepNpcs) => onChange({ ...scene, keepNpcs })}
      />
      <p className="text-muted">{t("arc.ui.factors.note")}</p>
      <TermRowEditor
        label={t("arc.ui.factor")}
        rows={scene.factors ?? []}
        blankRow={{ name: "", value: 1 }}
        onChange={(factors) => onChange({ ...scene, factors })}
      />
    </>
  );
}

export const binder = createBinder({
  emptyScene: {} as Scene,
  castKey: "npcs",
  useNpcTemplate: () => useCharacterTemplate(true),
  useHeroTemplate: () => useCharacterTemplate(),
  SceneFields,
  test: { emptyTest: {}, Fields: ChoiceTestFields },
  hintControls: { declare: "arc.ui.declare", playCards: "command.playCards", showSign: "command.showSign" },
  normalizeScene: (scene) => ({ ...scene, factors: filterNamedRows(scene.factors ?? []) }),
});
