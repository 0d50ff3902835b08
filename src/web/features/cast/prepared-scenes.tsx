import { FolderOpen, Play } from "lucide-react";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import { type PreparedScene, sortScenes, WORLD_ID } from "../../../engine/documents/documents.ts";
import { Button, RowButton } from "../../components/button.tsx";
import { useCloseDialog } from "../../components/dialog/dialog.tsx";
import { Section } from "../../components/layout.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { selectedTab } from "../binder/selected-tab.ts";
import { useDocumentsButton } from "../documents/entry-points.tsx";
import { useSendAndClose, useSendCommand } from "../table/commands/command-hooks.tsx";
import { useViewFragment, useViewFragments } from "../table/session-context.ts";
import { ResetSceneButton, SceneBadge, useScenes } from "./played-scenes.tsx";
import { selectUpcomingScenes } from "./upcoming-scenes.ts";

/** Returns the prepared scenes in order of play: the Magister's own, and those of the default pack. */
function usePreparedScenes() {
  const scenes = sortScenes(useViewFragments("prepared"));
  return {
    ownScenes: scenes.filter(({ isDefault }) => !isDefault),
    defaultScenes: scenes.filter(({ isDefault }) => isDefault),
  };
}

/** Returns the sections of the scene menu, each with the few of its scenes that it offers. */
export function useSceneOffers() {
  const t = useTranslation();
  const world = useViewFragment(`world/${WORLD_ID}`);
  const { ownScenes, defaultScenes } = usePreparedScenes();
  const { currentId, suspended } = useScenes();
  const playedIds = [...suspended.map(({ id }) => id), currentId];
  const worldTitle = t("scene.adventure", { name: world?.name ?? "" });
  return [
    { key: "own", title: world && !world.isDefault ? worldTitle : t("scene.prepared"), scenes: ownScenes },
    { key: "default", title: worldTitle, scenes: defaultScenes },
  ]
    .filter(({ scenes }) => scenes.length > 0)
    .map(({ scenes, ...section }) => ({
      ...section,
      totalCount: scenes.length,
      ...selectUpcomingScenes(scenes, playedIds),
    }));
}

interface SceneOfferProps {
  offer: ReturnType<typeof useSceneOffers>[number];
  onOpened?(): void;
}

export function SceneOffer({ offer: { title, scenes, startIndex, totalCount }, onOpened }: SceneOfferProps) {
  const t = useTranslation();
  const [send, closeDialog] = [useSendAndClose<TableCommand>(), useCloseDialog()];
  const binderButton = useDocumentsButton();
  const { getStatus } = useScenes();
  async function openScene({ id }: PreparedScene, reset?: true) {
    const isAccepted = await send({ type: "openPrepared", scene: id, reset });
    if (isAccepted) onOpened?.();
    return isAccepted;
  }
  function openBinder() {
    closeDialog();
    selectedTab.set("scene");
    return binderButton?.open();
  }
  return (
    <Section title={title}>
      <div className="stack gap-small">
        {scenes.map((scene, index) => (
          <div key={scene.id} className="row">
            <RowButton
              before={<span className="stat-value">{startIndex + index + 1}</span>}
              title={scene.name}
              after={<SceneBadge status={getStatus(scene.id)} />}
              pressed={getStatus(scene.id) === "inPlay"}
              onPress={() => openScene(scene)}
            />
            {getStatus(scene.id) && <ResetSceneButton name={scene.name} onReset={() => openScene(scene, true)} />}
          </div>
        ))}
        {totalCount > scenes.length && (
          <Button icon={FolderOpen} onPress={openBinder}>
            {t("scene.allPrepared", { count: totalCount })}
          </Button>
        )}
      </div>
    </Section>
  );
}

/** Opens the first prepared scene of a table that has not played any. */
export function FirstSceneButton() {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const { ownScenes, defaultScenes } = usePreparedScenes();
  const { currentId, suspended } = useScenes();
  const hasName = useViewFragment("setting").name !== "";
  const scene = ownScenes[0] ?? defaultScenes[0];
  if (!scene || hasName || currentId !== null || suspended.length > 0) return null;
  return (
    <RowButton
      before={<Play aria-hidden />}
      title={t("scene.first", { name: scene.name })}
      note={t("scene.first.note")}
      onPress={() => send({ type: "openPrepared", scene: scene.id })}
    />
  );
}
