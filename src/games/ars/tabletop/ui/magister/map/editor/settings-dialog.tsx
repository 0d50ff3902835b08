import { Crop } from "lucide-react";
import type { Observable } from "../../../../../../../client/observable.ts";
import { type Grid, MAP_THEMES } from "../../../../../../../map/grid.ts";
import { Button } from "../../../../../../../web/components/button.tsx";
import { Dialog, useCloseDialog } from "../../../../../../../web/components/dialog/dialog.tsx";
import { SegmentedControl, Toggle } from "../../../../../../../web/components/forms/fields.tsx";
import { useTranslation } from "../../../../../../../web/i18n/use-translation.ts";
import { useObservable } from "../../../../../../../web/platform/use-observable.ts";
import { GridSize } from "../grid-size.tsx";
import { type Edit, trimLayout } from "../operations/apply-stroke.ts";
import { getMinGridSize, type SceneLayout } from "../operations/layout.ts";

/** The editor's current layout, for a dialog that outlives the render that opened it. */
export interface EditorHandle {
  layout: SceneLayout;
  /** Returns whether `edit` was within the limits. */
  commitEdit(edit: Edit): boolean;
}

/** Each change is an edit of its own, which applies at once. */
export function SettingsDialog({
  editor,
  isOriginFixed,
}: {
  editor: Observable<EditorHandle>;
  isOriginFixed: boolean;
}) {
  const t = useTranslation();
  const closeDialog = useCloseDialog();
  const { layout, commitEdit } = useObservable(editor);
  const { grid } = layout;
  const updateGrid = (changes: Partial<Grid>) => commitEdit({ layout: { ...layout, grid: { ...grid, ...changes } } });
  const trimmed = isOriginFixed ? undefined : trimLayout(layout);
  const footer = (
    <Button variant="primary" onPress={closeDialog}>
      {t("mapEditor.done")}
    </Button>
  );
  return (
    <Dialog title={t("mapEditor.settings.title")} footer={footer}>
      <Toggle
        label={t("mapEditor.fog")}
        note={t("mapEditor.fog.note")}
        value={grid.fog ?? false}
        onChange={(fog) => updateGrid({ fog })}
      />
      {!grid.map && (
        <>
          <div className="editor-themes">
            <SegmentedControl
              label={t("mapEditor.theme")}
              value={grid.theme ?? MAP_THEMES[0]}
              options={MAP_THEMES.map((value) => ({ value, label: t("mapEditor.theme.name", { theme: value }) }))}
              onChange={(theme) => updateGrid({ theme })}
            />
          </div>
          <GridSize
            size={grid}
            minSize={getMinGridSize(layout)}
            onChange={(side, count) => updateGrid({ [side]: count })}
          />
          {trimmed && (
            <Button icon={Crop} onPress={() => commitEdit(trimmed)}>
              {t("mapEditor.trim")}
            </Button>
          )}
        </>
      )}
    </Dialog>
  );
}
