import { Map as MapIcon, StickyNote, Users } from "lucide-react";
import { SettingNotes } from "../../../../../web/features/cast/setting-tools.tsx";
import { type Panel, TableShell } from "../../../../../web/features/table/layout/shell.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { useCurrentActor } from "../interaction-state.ts";
import { ScenePanel } from "../scene/scene-panel.tsx";
import { useStatus } from "../status.ts";
import { useScene } from "../view-hooks.ts";
import { CastPanel } from "./cast-panel.tsx";
import { MagisterDock } from "./magister-dock.tsx";
import { FileDropTarget } from "./map-import/drop-target.tsx";
import { openSceneImport } from "./map-import/open-scene-import.tsx";
import { FirstSteps, SceneTools } from "./scene-tools.tsx";

export function MagisterScreen() {
  const t = useTranslation();
  const actor = useCurrentActor();
  // With a grid, notes get a side panel, since below the map they would be off screen.
  const hasNotesAside = useScene().grid !== null;
  const notesPanel: Panel = {
    id: "notes",
    label: t("ars.ui.notes"),
    icon: StickyNote,
    column: "side",
    content: <SettingNotes />,
  };
  const scene = (
    <ScenePanel tools={<SceneTools />}>
      <FirstSteps />
      {!hasNotesAside && <SettingNotes />}
    </ScenePanel>
  );
  return (
    <>
      <FileDropTarget onDrop={openSceneImport} />
      <TableShell
        status={useStatus(actor)}
        panels={[
          { id: "scene", label: t("scene.title"), icon: MapIcon, column: "main", content: scene },
          { id: "cast", label: t("cast.title"), icon: Users, column: "side", content: <CastPanel /> },
          ...(hasNotesAside ? [notesPanel] : []),
        ]}
        dock={<MagisterDock actor={actor} />}
      />
    </>
  );
}
