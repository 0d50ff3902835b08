import { Copy, Play, Plus } from "lucide-react";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import type { PreparedScene } from "../../../engine/documents/documents.ts";
import type { Setting } from "../../../engine/scenes/setting.ts";
import { Button } from "../../components/button.tsx";
import { Dialog, openDialog } from "../../components/dialog/dialog.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { AddNpcsDialog, type NpcGroup } from "../cast/add-dialogs.tsx";
import type { FormProps } from "../cast/character-template.ts";
import { useScenes } from "../cast/played-scenes.tsx";
import { SettingFields } from "../cast/setting-tools.tsx";
import { resolveLinks } from "../documents/resolve-links.ts";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { useViewFragments } from "../table/session-context.ts";
import { createComponentWithRules, openPlayDialog } from "./adventure/entry-points.tsx";
import { allocatePendingScenes } from "./adventure/pending-scenes.ts";
import { RollTableEditor } from "./aids/roll-tables.tsx";
import { type BinderAdapter, getSceneCast } from "./binder-adapter.ts";
import { HandoutEditor } from "./handout-editor.tsx";
import { LinkedDocuments } from "./linked-documents.tsx";
import { NpcEditor } from "./npc-editor.tsx";
import { SceneSection } from "./scene-section.tsx";
import { useDocumentDraft, validateName } from "./use-document-draft.tsx";

type SceneDraft = Pick<PreparedScene<Partial<Setting>>, "id" | "scene" | "clues" | "rollTables" | "adventure">;

const AdventureSections = createComponentWithRules(
  async () => (await import("./adventure/scene-sections.tsx")).AdventureSections,
);

export function SceneEditor({ adapter, prepared }: { adapter: BinderAdapter; prepared?: SceneDraft }) {
  const t = useTranslation();
  const { draft, updateDraft, save } = useDocumentDraft<SceneDraft>("scene", prepared, {
    scene: adapter.emptyScene,
    clues: [],
  });
  const { id, scene } = draft;
  const hasBeenPlayed = useScenes().getStatus(id) !== undefined;
  const handouts = useViewFragments("handout");
  const rollTables = useViewFragments("rollTable");
  const send = useSendCommand<TableCommand>();
  async function saveScene(documentId: string | undefined): Promise<boolean> {
    const { adventure, pendingScenes } = allocatePendingScenes(draft.adventure ?? {});
    const { choices = [], triggers = [], hints = [] } = adventure;
    const isSaved = await save({
      type: "prepareScene",
      id: documentId,
      scene: { ...(adapter.normalizeScene?.(scene) ?? scene) },
      clues: resolveLinks(handouts, draft.clues).map((handout) => handout.id),
      rollTables: resolveLinks(rollTables, draft.rollTables).map((table) => table.id),
      choices,
      triggers,
      hints,
    });
    if (!isSaved) return false;
    await Promise.all(
      pendingScenes.map(({ id: sceneId, name }) =>
        send({ type: "prepareScene", id: sceneId, scene: { ...adapter.emptyScene, name } }),
      ),
    );
    return true;
  }
  const nameError = validateName(scene.name);
  const footer = (
    <div className="row">
      <Button variant="primary" className="grow" disabledReason={nameError} onPress={() => saveScene(id)}>
        {t("binder.save")}
      </Button>
      <Button
        icon={Play}
        label={t("binder.scene.play")}
        disabledReason={nameError}
        onPress={async () => (await saveScene(id)) && openPlayDialog(id)}
      />
      {prepared && (
        <Button
          icon={Copy}
          label={t("binder.scene.copy")}
          disabledReason={nameError}
          onPress={() => saveScene(undefined)}
        />
      )}
    </div>
  );
  return (
    <Dialog title={t(prepared ? "binder.scene.edit" : "binder.scene.new")} footer={footer} wide>
      {hasBeenPlayed && <p className="text-muted">{t("binder.scene.played")}</p>}
      <SettingFields setting={scene} onChange={(nextScene) => updateDraft({ scene: nextScene })} />
      <CastSection
        adapter={adapter}
        startsHidden={adapter.hidesNewNpcs?.(scene)}
        design={getSceneCast(adapter, scene)}
        onChange={(cast) => updateDraft({ scene: { ...scene, [adapter.castKey]: cast } })}
      />
      <adapter.SceneFields design={scene} onChange={(nextScene) => updateDraft({ scene: nextScene })} />
      <LinkedDocuments
        kind="handout"
        documents={handouts}
        linkedIds={draft.clues}
        onChange={(ids) => updateDraft({ clues: ids })}
        renderEditor={(handout, onSaved) => <HandoutEditor handout={handout} onSaved={onSaved} />}
      />
      <LinkedDocuments
        kind="rollTable"
        documents={rollTables}
        linkedIds={draft.rollTables ?? []}
        onChange={(ids) => updateDraft({ rollTables: ids })}
        renderEditor={(table, onSaved) => <RollTableEditor table={table} onSaved={onSaved} />}
      />
      <AdventureSections
        adapter={adapter}
        scene={scene}
        adventure={draft.adventure ?? {}}
        onChange={(adventure) => updateDraft({ adventure })}
      />
    </Dialog>
  );
}

interface CastSectionProps extends FormProps<NpcGroup[]> {
  adapter: BinderAdapter;
  startsHidden: boolean | undefined;
}

function CastSection({ adapter, startsHidden, design: cast, onChange }: CastSectionProps) {
  const t = useTranslation();
  const template = adapter.useNpcTemplate();
  const addDialog = (
    <AddNpcsDialog template={template} startsHidden={startsHidden} onAdd={(group) => onChange([...cast, group])} />
  );
  return (
    <SceneSection
      title={t("cast.title")}
      entries={cast}
      onChange={onChange}
      getName={({ character }) => character.name}
      renderNote={({ count = 1, hidden = true }) => t("binder.group", { count, hidden })}
      renderEditor={(group, onDone) => <NpcEditor adapter={adapter} group={group} isInScene onDone={onDone} />}
    >
      <Button icon={Plus} onPress={() => void openDialog(addDialog)}>
        {t("cast.addNpcs")}
      </Button>
    </SceneSection>
  );
}
