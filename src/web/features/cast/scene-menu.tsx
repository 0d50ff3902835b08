import { Bot, Clapperboard, History, type LucideIcon, Pencil, Signpost } from "lucide-react";
import type { ReactNode } from "react";
import { Button, type PressProps, RowButton } from "../../components/button.tsx";
import { Dialog, openDialog } from "../../components/dialog/dialog.tsx";
import { useReplaceDialog } from "../../components/dialog/use-replace-dialog.ts";
import { Section } from "../../components/layout.tsx";
import { tryLoadModule } from "../../components/lazy-component.tsx";
import { withCatalogues } from "../../i18n/language.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useHasAdventure } from "../adventure/magister/use-has-adventure.ts";
import { PendingRewards } from "../rewards/reward-buttons.tsx";
import { useSendAndClose } from "../table/commands/command-hooks.tsx";
import { useScenes } from "./played-scenes.tsx";
import { SceneOffer, useSceneOffers } from "./prepared-scenes.tsx";
import { useSetting } from "./setting.tsx";
import { SettingEditor } from "./setting-tools.tsx";

/** Older scenes are listed in the binder. */
const MAX_RECENT_SCENES = 3;

/** Opens `menu`. It uses the primary style until the scene has a name. */
export function SetSceneButton({ menu }: { menu: ReactNode }) {
  const t = useTranslation();
  return (
    <Button
      variant={useSetting().name ? undefined : "primary"}
      icon={Clapperboard}
      onPress={() => void openDialog(menu)}
    >
      {t("scene.set")}
    </Button>
  );
}

interface SceneMenuProps {
  aside?: ReactNode;
  /** The dialog that opens a new scene, and a note on its effect in this game. */
  newScene: { dialog: ReactNode; note: string };
  /** The game's own editor for the current scene. Defaults to `SettingEditor`. */
  editor?: { dialog: ReactNode; note?: string };
  /** Called once a prepared scene has been opened. */
  onOpened?(): void;
  /** Game-specific menu items. */
  children?: ReactNode;
}

export function SceneMenu({ aside, newScene, editor, onOpened, children }: SceneMenuProps) {
  const t = useTranslation();
  const replaceDialog = useReplaceDialog();
  const offers = useSceneOffers();
  const send = useSendAndClose();
  const hasAdventure = useHasAdventure();
  const { suspended } = useScenes();
  const recentScenes = suspended
    .filter(({ id }) => !offers.some(({ scenes }) => scenes.some((scene) => scene.id === id)))
    .slice(-MAX_RECENT_SCENES)
    .reverse();
  async function openAdventureDialog() {
    const loaded = await tryLoadModule(() =>
      withCatalogues(import("../adventure/magister/adventure-dialog.tsx"), "adventureScreens", "adventure"),
    );
    if (loaded) replaceDialog(<loaded.AdventureDialog />)();
  }
  const adventureItem = (
    <SceneMenuItem
      icon={hasAdventure ? Signpost : Bot}
      title={t(hasAdventure ? "scene.runAdventure" : "scene.autoplay")}
      onPress={openAdventureDialog}
    />
  );
  function renderOffer(key: "own" | "default") {
    const offer = offers.find((candidate) => candidate.key === key);
    return offer && <SceneOffer offer={offer} onOpened={onOpened} />;
  }
  return (
    <Dialog title={t("scene.set")} aside={aside}>
      <PendingRewards />
      {hasAdventure && adventureItem}
      {renderOffer("own")}
      <div className="stack gap-small">
        <SceneMenuItem
          icon={Clapperboard}
          title={t("scene.new")}
          note={newScene.note}
          onPress={replaceDialog(newScene.dialog)}
        />
        <SceneMenuItem
          icon={Pencil}
          title={t("scene.edit")}
          note={editor?.note}
          onPress={replaceDialog(editor?.dialog ?? <SettingEditor />)}
        />
        {children}
        {!hasAdventure && adventureItem}
      </div>
      {recentScenes.length > 0 && (
        <Section title={t("scene.recent")}>
          <div className="stack gap-small">
            {recentScenes.map(({ id, name }) => (
              <SceneMenuItem
                key={id}
                icon={History}
                title={name || t("scene.unnamed")}
                onPress={() => send({ type: "openPrepared", scene: id })}
              />
            ))}
          </div>
        </Section>
      )}
      {renderOffer("default")}
    </Dialog>
  );
}

export function SceneMenuItem({
  icon: Icon,
  ...rowProps
}: PressProps & { icon: LucideIcon; title: string; note?: string }) {
  return <RowButton before={<Icon aria-hidden />} {...rowProps} />;
}
