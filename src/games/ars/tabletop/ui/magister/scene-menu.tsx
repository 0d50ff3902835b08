import { Box, FileUp, Gem, type LucideIcon, PencilRuler, ScrollText, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { useReplaceDialog } from "../../../../../web/components/dialog/use-replace-dialog.ts";
import { SceneMenu, SceneMenuItem } from "../../../../../web/features/cast/scene-menu.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { type ThingFormProps, useMagisterAdapter } from "../adapter.ts";
import { useCommand, useFinalCommand, useScene } from "../view-hooks.ts";
import { openPlayedMapEditor } from "./map/open-editor.tsx";
import { openSceneImport } from "./map-import/open-scene-import.tsx";
import { SceneEditor, ThingForm } from "./scene-editors.tsx";

export function ArsSceneMenu() {
  const t = useTranslation();
  const send = useFinalCommand();
  const closeDialog = useCloseDialog();
  const swapDialog = useReplaceDialog();
  const { ObjectForm } = useMagisterAdapter();
  const { grid, ending } = useScene();
  const sendCommand = useCommand();
  const thingFormProps: ThingFormProps = { grid, onDone: (thing) => sendCommand({ type: "addThing", ...thing }) };
  const renderEntry = (icon: LucideIcon, key: "clue" | "item" | "object", dialog: ReactNode) => (
    <SceneMenuItem
      icon={icon}
      title={t(`ars.ui.scene.${key}`)}
      note={t(`ars.ui.scene.${key}.note`)}
      onPress={swapDialog(dialog)}
    />
  );
  return (
    <SceneMenu
      newScene={{ dialog: <SceneEditor isNew />, note: t("ars.ui.scene.new.note") }}
      editor={{ dialog: <SceneEditor />, note: t("ars.ui.scene.edit.note") }}
    >
      <SceneMenuItem
        icon={PencilRuler}
        title={t("map.draw")}
        note={t("map.draw.note")}
        onPress={() => {
          closeDialog();
          void openPlayedMapEditor();
        }}
      />
      <SceneMenuItem
        icon={FileUp}
        title={t("mapFile.import")}
        note={t("mapFile.note")}
        onPress={() => {
          closeDialog();
          void openSceneImport();
        }}
      />
      {renderEntry(ScrollText, "clue", <ThingForm kind="clue" {...thingFormProps} />)}
      {renderEntry(Gem, "item", <ThingForm kind="item" {...thingFormProps} />)}
      {ObjectForm && renderEntry(Box, "object", <ObjectForm {...thingFormProps} />)}
      {!ending && (
        <SceneMenuItem
          icon={Trophy}
          title={t("ars.ui.endStory")}
          note={t("ars.ui.endStory.note")}
          onPress={() => send({ type: "endStory" })}
        />
      )}
    </SceneMenu>
  );
}
