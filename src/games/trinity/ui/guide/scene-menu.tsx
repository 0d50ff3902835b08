import { Sunrise } from "lucide-react";
import { Toggle } from "../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { SceneMenu, SceneMenuItem } from "../../../../web/features/cast/scene-menu.tsx";
import { SettingEditor } from "../../../../web/features/cast/setting-tools.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { useDialogCommand, useScene } from "../view-hooks.ts";

export function TrinitySceneMenu() {
  const t = useTranslation();
  const send = useDialogCommand();
  const { session } = useScene();
  return (
    <SceneMenu
      aside={<RuleLink heading="Scenes and game sessions" />}
      newScene={{ dialog: <NewSceneDialog />, note: t("trinity.ui.newScene.note") }}
    >
      <SceneMenuItem
        icon={Sunrise}
        title={t("trinity.ui.newSession", { session: session + 1 })}
        note={t("trinity.ui.newSession.note")}
        onPress={() => send({ type: "newSession" })}
      />
    </SceneMenu>
  );
}

function NewSceneDialog() {
  const t = useTranslation();
  const [dismiss, setDismiss] = useDraft("scene/new/dismiss", false);
  return (
    <SettingEditor isNew extraFields={{ dismiss }}>
      <Toggle
        label={t("trinity.ui.dismiss")}
        note={t("trinity.ui.dismiss.note")}
        value={dismiss}
        onChange={setDismiss}
      />
    </SettingEditor>
  );
}
