import "./map-editor.css";
import { Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { Observable } from "../../../../../../../client/observable.ts";
import { createMessage } from "../../../../../../../i18n/message.ts";
import { announceText } from "../../../../../../../web/components/announcer.tsx";
import { Button } from "../../../../../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../../../../../web/components/dialog/dialog.tsx";
import { showToast } from "../../../../../../../web/components/toasts.tsx";
import { useTranslation } from "../../../../../../../web/i18n/use-translation.ts";
import { useArsAdapter } from "../../../adapter.ts";
import { useOptions } from "../../../view-hooks.ts";
import { applyStroke, type Edit, validateLimits } from "../operations/apply-stroke.ts";
import { isBlank } from "../operations/floors.ts";
import type { SceneLayout } from "../operations/layout.ts";
import { buildPieces, type LayoutPieces } from "../operations/pieces.ts";
import { getContainingSpace } from "../operations/segments.ts";
import { findPiece, isTap, type Stroke, TOOLS, type ToolName } from "../operations/tools.ts";
import { EditorCanvas } from "./editor-canvas.tsx";
import type { StrokeState } from "./input.ts";
import { openDoorForm, openPieceForm } from "./open-form.tsx";
import { type EditorHandle, SettingsDialog } from "./settings-dialog.tsx";
import { TOOL_BUTTONS, ToolPanel, useDefaultOptions } from "./tool-panel.tsx";
import { useEditHistory } from "./use-edit-history.ts";
import { useEditorView } from "./use-editor-view.ts";
import { useShortcuts } from "./use-shortcuts.ts";

interface MapEditorProps {
  layout: SceneLayout;
  onChange(layout: SceneLayout): void;
  /** The button that ends the editing. */
  submitButton: ReactNode;
  /** If true, the grid grows only right and down, since positions outside `layout` refer to it. */
  isOriginFixed?: boolean;
  /** The pieces of the scene in play, which are displayed but not edited. */
  playedPieces?: LayoutPieces;
  /** Omits the tools that add NPCs and things. */
  isGridOnly?: boolean;
}

/** A dialog that fills the window. It stores nothing but its undo history: `onChange` receives every edit. */
export function MapEditor(props: MapEditorProps) {
  const { layout, onChange, submitButton, isOriginFixed = false, playedPieces, isGridOnly } = props;
  const t = useTranslation();
  const { ruleset } = useArsAdapter();
  const tableOptions = useOptions();
  const [tool, setTool] = useState<ToolName>(isBlank(layout.grid) ? "room" : "select");
  const [options, setOptions] = useState(useDefaultOptions());
  const [strokeState] = useState(() => new Observable<StrokeState>({}));
  const canvas = useRef<HTMLDivElement>(null);
  const view = useEditorView(layout.grid, isOriginFixed);
  const pieces = useMemo(() => buildPieces(layout, ruleset, tableOptions), [layout, ruleset, tableOptions]);
  const toolContext = { layout, pieces, options };
  const cancelStroke = () => strokeState.set({ ...strokeState.get(), anchor: undefined });
  const { pushEdit, undoEdit, redoEdit } = useEditHistory(layout, (edit) => {
    cancelStroke();
    view.saveView(edit.shift);
    onChange(edit.layout);
  });

  function commitEdit(edit: Edit): boolean {
    const exceededLimit = validateLimits(edit.layout);
    if (exceededLimit) showToast(exceededLimit);
    else pushEdit(edit);
    return !exceededLimit;
  }
  const [editor] = useState(() => new Observable<EditorHandle>({ layout, commitEdit }));
  useLayoutEffect(() => editor.set({ layout, commitEdit }));

  function handleStroke(stroke: Stroke) {
    const { planEdit, targetsPieces } = TOOLS[tool];
    const { door, piece, segment } = planEdit(toolContext, stroke);
    const playedPiece = playedPieces && findPiece(playedPieces, getContainingSpace(stroke.to));
    if (playedPiece && targetsPieces && isTap(stroke) && !piece && !segment) {
      showToast(createMessage("mapEditor.inPlay", { name: playedPiece.name }));
      return undefined;
    }
    if (door) openDoorForm(editor, door);
    if (piece) openPieceForm(editor, piece.id);
    const edit = applyStroke(toolContext, tool, stroke, isOriginFixed);
    if (!edit || !commitEdit(edit)) return undefined;
    announceText(t("mapEditor.applied", { tool: t(`mapEditor.tool.${tool}`) }));
    return edit.shift ?? { x: 0, y: 0 };
  }
  function selectTool(selectedTool: ToolName) {
    cancelStroke();
    setTool(selectedTool);
  }
  const buttons = TOOL_BUTTONS.filter(([name]) => !(isGridOnly && (name === "npc" || name === "trap")));
  useShortcuts(canvas, { buttons, selectTool, undoEdit, redoEdit });

  const renderHistoryButton = (kind: "undo" | "redo", onPress: (() => void) | undefined) => (
    <Button
      variant="quiet"
      repeatable
      icon={kind === "undo" ? Undo2 : Redo2}
      label={t(`mapEditor.${kind}`)}
      disabledReason={onPress ? undefined : createMessage(`mapEditor.${kind}.none`)}
      onPress={() => onPress?.()}
    />
  );
  const actions = (
    <>
      {renderHistoryButton("undo", undoEdit)}
      {renderHistoryButton("redo", redoEdit)}
      {submitButton}
    </>
  );
  return (
    <Dialog title={t("mapEditor.title")} aside={actions} className="map-editor-dialog">
      <div className="map-editor">
        <EditorCanvas
          ref={canvas}
          tool={tool}
          toolContext={toolContext}
          view={view}
          strokeState={strokeState}
          playedPieces={playedPieces}
          onStroke={handleStroke}
        />
        <ToolPanel
          buttons={buttons}
          tool={tool}
          options={options}
          onChange={setOptions}
          onSelectTool={selectTool}
          onOpenSettings={() => void openDialog(<SettingsDialog editor={editor} isOriginFixed={isOriginFixed} />)}
        />
      </div>
    </Dialog>
  );
}
