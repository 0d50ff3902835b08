import "./cast.css";
import type { ReactNode } from "react";
import { EMPTY_SETTING, type Setting, type SettingChanges } from "../../../engine/scenes/setting.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog/dialog.tsx";
import { TextField } from "../../components/forms/fields.tsx";
import { lazyComponent } from "../../components/lazy-component.tsx";
import { useEditDraft } from "../../drafts/use-draft.ts";
import { withCatalogues } from "../../i18n/language.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { MarkdownField } from "../documents/markdown-field.tsx";
import { ImageField } from "../images/image-field.tsx";
import { useSendAndClose } from "../table/commands/command-hooks.tsx";
import { useRevision, useViewFragment, useViewFragments } from "../table/session-context.ts";
import { IconField } from "./icon-field.tsx";
import { FirstSceneButton } from "./prepared-scenes.tsx";
import { useSetting } from "./setting.tsx";

const Invitation = lazyComponent(async () => (await import("../table/seats/invitation.tsx")).Invitation);

const SceneNotes = lazyComponent(
  async () => (await withCatalogues(import("../scene/scene-notes.tsx"), "sceneAids")).SceneNotes,
);

/** Large enough for a television, and small enough to load quickly on a phone. */
const MAX_PICTURE_SIDE_PX = 2000;

/** The Magister's notes on the scene, with its roll tables, counters and handouts. */
export function SettingNotes() {
  const draftId = useSettingDraftId(false);
  return <SceneNotes key={draftId} draftId={draftId} />;
}

/** Shows the Magister the join QR code until the table has both a scene and a hero. */
export function FirstInvitation() {
  const { name } = useSetting();
  const hasHeroes = useViewFragments("token").some(({ npc }) => !npc);
  if (name && hasHeroes) return null;
  return (
    <>
      <FirstSceneButton />
      <div className="card">
        <Invitation />
      </div>
    </>
  );
}

export function SettingFields<Scene extends SettingChanges>({
  setting,
  onChange,
}: {
  setting: Scene;
  onChange(setting: Scene): void;
}) {
  const t = useTranslation();
  const getFieldProps = (key: "name" | "description" | "notes") => ({
    value: setting[key] ?? "",
    onChange: (value: string) => onChange({ ...setting, [key]: value }),
  });
  return (
    <>
      <TextField label={t("app.name")} {...getFieldProps("name")} />
      <MarkdownField label={t("scene.description")} {...getFieldProps("description")} />
      <MarkdownField label={t("scene.notes")} {...getFieldProps("notes")} />
      <div className="setting-art">
        <ImageField
          label={t("scene.picture")}
          value={setting.picture}
          maxSidePx={MAX_PICTURE_SIDE_PX}
          onChange={(image) => onChange({ ...setting, picture: image?.id })}
        />
        {!setting.picture && (
          <fieldset>
            <legend className="label">{t("scene.emblem")}</legend>
            <IconField
              group="places"
              value={setting.icon ?? undefined}
              onChange={(icon) => onChange({ ...setting, icon })}
            />
          </fieldset>
        )}
      </div>
    </>
  );
}

/**
 * Returns the draft id of a new scene, or of edits to the current one. Game-specific fields append their names to it.
 */
export function useSettingDraftId(isNew: boolean | undefined): string {
  const sceneRevision = useRevision("scene");
  const sceneId = useViewFragment("scenes")?.currentId ?? sceneRevision;
  return isNew ? "scene/new" : `scene/${sceneId}`;
}

interface SettingEditorProps {
  isNew?: boolean;
  /** Game-specific command fields. `children` renders their inputs. */
  extraFields?: object;
  children?: ReactNode;
}

/** Sends the game's `openScene` if `isNew`, and `describeScene` otherwise. */
export function SettingEditor({ isNew, extraFields, children }: SettingEditorProps) {
  const t = useTranslation();
  const send = useSendAndClose();
  const currentSetting = { ...useSetting(), notes: useViewFragment("notes") ?? "" };
  const [setting, setSetting] = useEditDraft<Setting>(useSettingDraftId(isNew), isNew ? EMPTY_SETTING : currentSetting);
  const footer = (
    <Button
      variant="primary"
      onPress={() =>
        send({
          type: isNew ? "openScene" : "describeScene",
          ...setting,
          name: setting.name.trim() || undefined,
          picture: setting.picture ?? null,
          icon: setting.icon ?? null,
          ...extraFields,
        })
      }
    >
      {t(isNew ? "scene.open" : "app.save")}
    </Button>
  );
  return (
    <Dialog title={t(isNew ? "scene.new" : "scene.edit")} footer={footer}>
      <SettingFields<Setting> setting={setting} onChange={setSetting} />
      {children}
    </Dialog>
  );
}
