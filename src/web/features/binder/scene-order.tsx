import { ArrowDown, ArrowUp } from "lucide-react";
import type { PreparedScene } from "../../../engine/documents/documents.ts";
import type { DocumentCommandOf } from "../../../engine/documents/schemas.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button, RowButton } from "../../components/button.tsx";
import { Dialog, openDialog } from "../../components/dialog/dialog.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { SearchableList } from "../documents/searchable-list.tsx";
import { useSendAndClose, useSendCommand } from "../table/commands/command-hooks.tsx";
import type { BinderAdapter } from "./binder-adapter.ts";
import { SceneThumbnail } from "./thumbnail.tsx";

type MoveCommand = DocumentCommandOf<"moveScene">;

interface SceneOrderProps {
  adapter: BinderAdapter;
  /** In order of play. */
  scenes: PreparedScene[];
}

/** Lists `scenes` with buttons that move one by a single position. Its row opens a dialog that moves it further. */
export function SceneOrderList({ adapter, scenes }: SceneOrderProps) {
  const t = useTranslation();
  const send = useSendCommand<MoveCommand>();
  const indexedScenes = scenes.map((scene, index) => ({ ...scene, index }));
  return (
    <SearchableList label={t("binder.search")} items={indexedScenes} pageSize={30} growsOnScroll>
      {({ id, name, scene, index }) => (
        <div key={id} className="binder-row">
          <RowButton
            before={<SceneThumbnail adapter={adapter} scene={scene} />}
            title={`${index + 1}. ${name}`}
            onPress={() => void openDialog(<MoveSceneDialog adapter={adapter} scenes={scenes} id={id} name={name} />)}
          />
          <Button
            icon={ArrowUp}
            label={t("binder.scene.up", { name })}
            disabledReason={index === 0 ? createMessage("binder.scene.isFirst") : undefined}
            onPress={() => send({ type: "moveScene", scene: id, before: scenes[index - 1]?.id })}
          />
          <Button
            icon={ArrowDown}
            label={t("binder.scene.down", { name })}
            disabledReason={index === scenes.length - 1 ? createMessage("binder.scene.isLast") : undefined}
            onPress={() => send({ type: "moveScene", scene: id, before: scenes[index + 2]?.id })}
          />
        </div>
      )}
    </SearchableList>
  );
}

function MoveSceneDialog({ adapter, scenes, id, name }: SceneOrderProps & { id: string; name: string }) {
  const t = useTranslation();
  const send = useSendAndClose<MoveCommand>();
  const moveScene = (before?: string) => send({ type: "moveScene", scene: id, before });
  const otherScenes = scenes.filter((scene) => scene.id !== id);
  const footer = <Button onPress={() => moveScene()}>{t("binder.scene.toEnd")}</Button>;
  return (
    <Dialog title={t("binder.scene.moveBefore", { name })} footer={footer}>
      <SearchableList label={t("binder.search")} items={otherScenes} pageSize={30} growsOnScroll>
        {(successor) => (
          <RowButton
            key={successor.id}
            before={<SceneThumbnail adapter={adapter} scene={successor.scene} />}
            title={successor.name}
            onPress={() => moveScene(successor.id)}
          />
        )}
      </SearchableList>
    </Dialog>
  );
}
