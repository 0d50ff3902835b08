import { useMemo, useState } from "react";
import { Button } from "../../../../../../../web/components/button.tsx";
import { useCloseDialog } from "../../../../../../../web/components/dialog/dialog.tsx";
import { useTranslation } from "../../../../../../../web/i18n/use-translation.ts";
import { useFinalCommand, useKnownMap, useThings, useTokens } from "../../../view-hooks.ts";
import { isBlank } from "../operations/floors.ts";
import type { SceneLayout } from "../operations/layout.ts";
import { DEFAULT_GRID, useLayoutDraft } from "../use-layout-draft.ts";
import { MapEditor } from "./map-editor.tsx";

interface FormMapEditorProps {
  initialLayout: SceneLayout;
  isGridOnly: boolean;
  onChange(layout: SceneLayout): void;
}

/** Edits a value of the form beneath it. Every edit goes to that form's draft, however this dialog is closed. */
export function FormMapEditor(props: FormMapEditorProps) {
  const t = useTranslation();
  const closeDialog = useCloseDialog();
  const [layout, setLayout] = useState(props.initialLayout);
  function changeLayout(editedLayout: SceneLayout) {
    setLayout(editedLayout);
    props.onChange(editedLayout);
  }
  const doneButton = (
    <Button variant="primary" onPress={closeDialog}>
      {t("mapEditor.done")}
    </Button>
  );
  return <MapEditor layout={layout} onChange={changeLayout} submitButton={doneButton} isGridOnly={props.isGridOnly} />;
}

/** Edits the map of the scene in play. The players see nothing of it until it is saved, as one command. */
export function PlayedMapEditor() {
  const t = useTranslation();
  const send = useFinalCommand();
  const savedGrid = useKnownMap()?.grid;
  const { grid, npcs, things, setDraft, buildFields } = useLayoutDraft();
  const layout = useMemo(() => ({ grid: grid ?? DEFAULT_GRID, npcs, things }), [grid, npcs, things]);
  const playedPieces = { tokens: useTokens(), things: useThings() };
  const saveButton = (
    <Button variant="primary" onPress={() => send({ type: "describeScene", ...buildFields() })}>
      {t("app.save")}
    </Button>
  );
  return (
    <MapEditor
      layout={layout}
      onChange={setDraft}
      submitButton={saveButton}
      isOriginFixed={savedGrid && (!isBlank(savedGrid) || savedGrid.fog)}
      playedPieces={playedPieces}
    />
  );
}
