import { formatSigned } from "../../../../i18n/message.ts";
import { Toggle } from "../../../../web/components/forms/fields.tsx";
import { Section } from "../../../../web/components/layout.tsx";
import { useDraft, useEditDraft } from "../../../../web/drafts/use-draft.ts";
import { SceneMenu, SetSceneButton } from "../../../../web/features/cast/scene-menu.tsx";
import { SettingEditor, SettingNotes, useSettingDraftId } from "../../../../web/features/cast/setting-tools.tsx";
import { showPanel } from "../../../../web/features/table/layout/shell.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { filterNamedRows, TermRowEditor } from "../row-editor.tsx";
import { useFactors } from "./factors.tsx";

export function ScenePanel() {
  const t = useTranslation();
  return (
    <Section title={t("scene.title")} aside={<SetSceneButton menu={<ArcSceneMenu />} />}>
      <ul className="row wrap" aria-label={t("arc.ui.factors")}>
        {useFactors().map((factor) => (
          <li key={factor.name} className="arc-mark">
            {factor.name} {formatSigned(factor.value)}
          </li>
        ))}
      </ul>
      <SettingNotes />
    </Section>
  );
}

function ArcSceneMenu() {
  const t = useTranslation();
  return (
    <SceneMenu
      newScene={{ dialog: <SceneEditor isNew />, note: t("arc.ui.newScene.note") }}
      editor={{ dialog: <SceneEditor /> }}
      onOpened={() => showPanel("page")}
    />
  );
}

function SceneEditor({ isNew }: { isNew?: boolean }) {
  const t = useTranslation();
  const currentFactors = useFactors();
  const [factors, setFactors] = useEditDraft(`${useSettingDraftId(isNew)}/factors`, isNew ? [] : currentFactors);
  const [keepNpcs, setKeepNpcs] = useDraft(`${useSettingDraftId(isNew)}/keepNpcs`, false);
  return (
    <SettingEditor isNew={isNew} extraFields={{ factors: filterNamedRows(factors), ...(isNew && { keepNpcs }) }}>
      <p className="text-muted">{t("arc.ui.factors.note")}</p>
      <TermRowEditor
        label={t("arc.ui.factor")}
        rows={factors}
        blankRow={{ name: "", value: 1 }}
        onChange={setFactors}
      />
      {isNew && (
        <Toggle label={t("arc.ui.keepNpcs")} note={t("arc.ui.keepNpcs.note")} value={keepNpcs} onChange={setKeepNpcs} />
      )}
    </SettingEditor>
  );
}
