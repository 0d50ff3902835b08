import { Armchair, BookOpen, PartyPopper } from "lucide-react";
import { useState } from "react";
import { Button } from "../../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { Toggle } from "../../../../web/components/forms/fields.tsx";
import { Section } from "../../../../web/components/layout.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { SceneMenu, SceneMenuItem, SetSceneButton } from "../../../../web/features/cast/scene-menu.tsx";
import { useSetting } from "../../../../web/features/cast/setting.tsx";
import { SettingEditor, SettingNotes } from "../../../../web/features/cast/setting-tools.tsx";
import { showPanel } from "../../../../web/features/table/layout/shell.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { RoundTable } from "../round-table.tsx";
import { useCommand, useFinalCommand, useScene, useViewFragment } from "../view-hooks.ts";

export function ScenePanel() {
  const t = useTranslation();
  const { seating } = useViewFragment("order");
  return (
    <Section title={t("scene.title")} aside={<SetSceneButton menu={<StoryMenu />} />}>
      <SettingNotes />
      {seating.length > 1 && (
        <Button icon={Armchair} onPress={() => void openDialog(<SeatingDialog />)}>
          {t("cappuccino.ui.seats")}
        </Button>
      )}
    </Section>
  );
}

function StoryMenu() {
  const t = useTranslation();
  const send = useFinalCommand();
  const { up: activeId, ending } = useScene();
  return (
    <SceneMenu
      newScene={{ dialog: <NewSceneDialog />, note: t("cappuccino.ui.newScene.note") }}
      onOpened={() => showPanel("table")}
    >
      {activeId !== null && !ending && (
        <SceneMenuItem
          icon={BookOpen}
          title={t("cappuccino.ui.takeTurn")}
          note={t("cappuccino.ui.takeTurn.note")}
          onPress={() => send({ type: "giveTurn" })}
        />
      )}
      {ending !== "happy" && (
        <SceneMenuItem
          icon={PartyPopper}
          title={t("cappuccino.ui.endStory")}
          onPress={() => send({ type: "endStory" })}
        />
      )}
    </SceneMenu>
  );
}

function NewSceneDialog() {
  const t = useTranslation();
  // Default to keeping extras that were added before the first scene.
  const [keepExtras, setKeepExtras] = useDraft("scene/new/keepExtras", useSetting().name === "");
  return (
    <SettingEditor isNew extraFields={{ keepExtras }}>
      <Toggle label={t("cappuccino.ui.keepExtras")} value={keepExtras} onChange={setKeepExtras} />
    </SettingEditor>
  );
}

function SeatingDialog() {
  const t = useTranslation();
  const send = useCommand();
  const { seating } = useViewFragment("order");
  const [firstId, setFirstId] = useState<string>();
  function selectSeat(secondId: string) {
    setFirstId(firstId ? undefined : secondId);
    if (!firstId || firstId === secondId) return;
    void send({
      type: "setSeating",
      order: seating.map((id) => (id === firstId ? secondId : id === secondId ? firstId : id)),
    });
  }
  return (
    <Dialog title={t("cappuccino.ui.seats")} aside={<RuleLink heading="Turns" />}>
      <p>{t("cappuccino.ui.seats.how")}</p>
      <RoundTable selectedId={firstId} onPick={selectSeat} />
    </Dialog>
  );
}
