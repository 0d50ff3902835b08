import { ArrowUpDown, Play } from "lucide-react";
import { useState } from "react";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import { type PreparedScene, sortScenes } from "../../../engine/documents/documents.ts";
import { Button, Row, RowButton } from "../../components/button.tsx";
import { closeAllDialogs, openDialog } from "../../components/dialog/dialog.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { ResetSceneButton, SceneBadge, useScenes } from "../cast/played-scenes.tsx";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { useViewFragments } from "../table/session-context.ts";
import { type BinderAdapter, getSceneCast } from "./binder-adapter.ts";
import { DocumentList } from "./document-list.tsx";
import { SceneEditor } from "./scene-editor.tsx";
import { SceneOrderList } from "./scene-order.tsx";
import { SceneThumbnail } from "./thumbnail.tsx";

/** A prepared scene, or a played one that has no design. */
interface ListedScene {
  id: string;
  name: string;
  isDefault?: true;
  prepared?: PreparedScene;
}

export function SceneList({ adapter }: { adapter: BinderAdapter }) {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const [isReordering, setReordering] = useState(false);
  const { suspended, getStatus } = useScenes();
  const designs = sortScenes(useViewFragments("prepared"));
  const ownDesigns = designs.filter(({ isDefault }) => !isDefault);
  const ownIds = new Set(ownDesigns.map(({ id }) => id));
  const unpreparedScenes = suspended.filter(({ id }) => !ownIds.has(id)).reverse();
  const unpreparedIds = new Set(unpreparedScenes.map(({ id }) => id));
  const scenes: ListedScene[] = [
    ...designs
      .filter(({ id }) => !unpreparedIds.has(id))
      .map((prepared) => ({ id: prepared.id, name: prepared.name, isDefault: prepared.isDefault, prepared })),
    ...unpreparedScenes.map(({ id, name }) => ({ id, name: name || t("scene.unnamed") })),
  ];
  const openScene = async (id: string, reset?: true) =>
    (await send({ type: "openPrepared", scene: id, reset })) && closeAllDialogs();

  function describeDesign({ scene, clues }: PreparedScene) {
    const npcCount = getSceneCast(adapter, scene).reduce((sum, { count = 1 }) => sum + count, 0);
    return t("binder.scene.facts", { npcs: npcCount, handouts: clues.length });
  }

  function renderRow({ id, name, prepared }: ListedScene) {
    const status = getStatus(id);
    const note = (
      <>
        {prepared ? describeDesign(prepared) : t("binder.scene.unprepared")} <SceneBadge status={status} />
      </>
    );
    const content = { before: <SceneThumbnail adapter={adapter} scene={prepared?.scene} />, title: name, note };
    return (
      <>
        {prepared ? (
          <RowButton
            {...content}
            onPress={() => void openDialog(<SceneEditor adapter={adapter} prepared={prepared} />)}
          />
        ) : (
          <div className="list-option">
            <Row {...content} />
          </div>
        )}
        {prepared && status && <ResetSceneButton name={name} onReset={() => openScene(id, true)} />}
        <Button
          className="binder-open"
          icon={Play}
          label={t("binder.scene.openNamed", { name })}
          onPress={() => openScene(id)}
        >
          <span>{t("binder.scene.open")}</span>
        </Button>
      </>
    );
  }
  const getWarning = ({ id }: ListedScene) =>
    getStatus(id) === "played" ? t("binder.scene.throwAway.played") : undefined;
  return (
    <>
      {ownDesigns.length > 1 && (
        <div className="row">
          <p className="text-muted grow">{t(isReordering ? "binder.scene.order.note" : "binder.scene.note")}</p>
          <Button icon={ArrowUpDown} pressed={isReordering} onPress={() => setReordering(!isReordering)}>
            {t("binder.scene.order")}
          </Button>
        </div>
      )}
      {isReordering && ownDesigns.length > 1 ? (
        <SceneOrderList adapter={adapter} scenes={ownDesigns} />
      ) : (
        <DocumentList kind="scene" documents={scenes} renderRow={renderRow} getWarning={getWarning} />
      )}
    </>
  );
}
