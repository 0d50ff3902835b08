import { Flag, TriangleAlert } from "lucide-react";
import { type CSSProperties, memo, type Ref, useDeferredValue, useMemo, useState } from "react";
import type { Grid } from "../../../../../../../map/grid.ts";
import { formatSpaceName, getGridArea, toArea } from "../../../../../../../map/grid.ts";
import { Button } from "../../../../../../../web/components/button.tsx";
import { useTranslation } from "../../../../../../../web/i18n/use-translation.ts";
import { Ground } from "../../../map/ground/ground.tsx";
import { groupIntoStacks } from "../../../map/pieces.ts";
import { StackView } from "../../../map/stack.tsx";
import { getPositionStyle, Viewport, ZoomButtons } from "../../../map/viewport.tsx";
import type { LayoutPieces } from "../operations/pieces.ts";
import { listWarnings, type MapWarning } from "../operations/warnings.ts";
import { createInputHandlers, type InputContext } from "./input.ts";
import { StrokePreview, StrokeReadout } from "./stroke-preview.tsx";

interface EditorCanvasProps extends InputContext {
  playedPieces: LayoutPieces | undefined;
  ref: Ref<HTMLDivElement>;
}

export function EditorCanvas({ playedPieces, ref, ...input }: EditorCanvasProps) {
  const t = useTranslation();
  const { view, toolContext, tool, strokeState } = input;
  const { grid } = toolContext.layout;
  const map = useMemo(() => ({ grid }), [grid]);
  // Deferred, since finding the regions of a large map takes longer than drawing the edit.
  const checkedGrid = useDeferredValue(grid);
  const warnings = useMemo(() => listWarnings(checkedGrid), [checkedGrid]);
  const { x, y, width, height } = view.toPlaneArea(getGridArea(grid));
  const gridStyle = { "--left": x, "--top": y, "--columns": width, "--rows": height } as CSSProperties;
  const strokeProps = { tool, toolContext, strokeState };
  return (
    <div ref={ref} className="editor-canvas" data-tool={tool}>
      <Viewport
        camera={view.camera}
        size={view.plane}
        onOpen={view.restoreView}
        role="application"
        tabIndex={0}
        aria-label={t("mapEditor.canvas")}
        aria-describedby="map-editor-keys"
        {...createInputHandlers(input)}
      >
        <div className="editor-grid" style={gridStyle}>
          <Ground map={map} />
          {playedPieces && (
            <div className="map-layer played-pieces">
              <Pieces pieces={playedPieces} />
            </div>
          )}
          <Pieces pieces={toolContext.pieces} />
          <Markers start={grid.start} warnings={checkedGrid === grid ? warnings : []} />
        </div>
        <StrokePreview plane={view.plane} {...strokeProps} />
      </Viewport>
      <StrokeReadout {...strokeProps} />
      <div className="editor-zoom">
        <ZoomButtons camera={view.camera} />
      </div>
      <WarningButton warnings={warnings} onShow={({ at }) => view.camera.centreOn(view.toPlaneArea(toArea(at)))} />
    </div>
  );
}

const Pieces = memo(function Pieces({ pieces: { tokens, things } }: { pieces: LayoutPieces }) {
  return groupIntoStacks(tokens, things).map((stack) => <StackView key={stack.key} stack={stack} isStatic />);
});

function Markers({ start, warnings }: { start: Grid["start"]; warnings: MapWarning[] }) {
  const t = useTranslation();
  return (
    <>
      {start && (
        <span
          className="map-cell editor-marker start"
          style={getPositionStyle(start)}
          role="img"
          aria-label={t("mapEditor.start.at", { space: formatSpaceName(start) })}
        >
          <Flag aria-hidden />
        </span>
      )}
      {warnings.map(({ kind, at }) => (
        <span key={kind + formatSpaceName(at)} className="map-cell editor-marker warning" style={getPositionStyle(at)}>
          <TriangleAlert aria-hidden />
        </span>
      ))}
    </>
  );
}

/** Displays one warning at a time. A press shows its space, and a further press goes on to the next. */
function WarningButton({ warnings, onShow }: { warnings: MapWarning[]; onShow(warning: MapWarning): void }) {
  const t = useTranslation();
  const [shownWarning, setShownWarning] = useState<MapWarning>();
  const shownIndex = shownWarning ? warnings.indexOf(shownWarning) : -1;
  const [warning, next] = [warnings[Math.max(0, shownIndex)], warnings[(shownIndex + 1) % warnings.length]];
  function showWarning(target: MapWarning) {
    setShownWarning(target);
    onShow(target);
  }
  return (
    <div className="editor-warning" aria-live="polite">
      {warning && next && (
        <Button icon={TriangleAlert} onPress={() => showWarning(next)}>
          {t(`mapEditor.warning.${warning.kind}`, { space: formatSpaceName(warning.at) })}
          {warnings.length > 1 && <span className="badge">+{warnings.length - 1}</span>}
        </Button>
      )}
    </div>
  );
}
