import type { Observable } from "../../../../../../../client/observable.ts";
import { type Area, formatSpaceName, isOnGrid, type Point } from "../../../../../../../map/grid.ts";
import { useTranslation } from "../../../../../../../web/i18n/use-translation.ts";
import { useObservable } from "../../../../../../../web/platform/use-observable.ts";
import { getBounds, listCorners } from "../operations/layout.ts";
import { getContainingSpace } from "../operations/segments.ts";
import { TOOLS, type ToolContext, type ToolName } from "../operations/tools.ts";
import { type StrokeState, toStroke } from "./input.ts";

interface StrokeProps {
  tool: ToolName;
  toolContext: ToolContext;
  strokeState: Observable<StrokeState>;
}

function useStrokePlan({ tool, toolContext, strokeState }: StrokeProps) {
  const state = useObservable(strokeState);
  return { ...state, ...(state.cursor && TOOLS[tool].planEdit(toolContext, toStroke(state, state.cursor))) };
}

const formatAreaPath = ({ x, y, width, height }: Area) => `M${x} ${y}h${width}v${height}h${-width}z`;

const formatDotPath = ({ x, y }: Point) => `M${x} ${y}h0`;

/** Draws what the stroke in progress, or a tap at the cursor, would edit. */
export function StrokePreview({ plane, ...props }: StrokeProps & { plane: Area }) {
  const { areas = [], segment, cursor, isKeyboardActive } = useStrokePlan(props);
  const dots = [...(segment ? [segment.from, segment.to] : []), ...(isKeyboardActive && cursor ? [cursor] : [])];
  return (
    <svg
      className="map-layer stroke-preview"
      data-tool={props.tool}
      viewBox={`${plane.x} ${plane.y} ${plane.width} ${plane.height}`}
      aria-hidden
    >
      <path className="area" d={areas.map(formatAreaPath).join("")} />
      {segment && <line x1={segment.from.x} y1={segment.from.y} x2={segment.to.x} y2={segment.to.y} />}
      <path className="dot-outline" d={dots.map(formatDotPath).join("")} />
      <path className="dot" d={dots.map(formatDotPath).join("")} />
    </svg>
  );
}

/** Says how to use the tool, or gives the size of the stroke and the position of the keyboard cursor. */
export function StrokeReadout(props: StrokeProps) {
  const t = useTranslation();
  const { areas, anchor, cursor, isKeyboardActive } = useStrokePlan(props);
  const space = isKeyboardActive && cursor && getContainingSpace(cursor);
  const bounds = anchor && areas && getBounds(areas.flatMap(listCorners));
  const facts = [
    space && isOnGrid(props.toolContext.layout.grid, space) && formatSpaceName(space),
    bounds && bounds.width * bounds.height > 1 && t("map.size", { width: bounds.width, height: bounds.height }),
  ].filter(Boolean);
  const hint = anchor ? t("mapEditor.hint.end", { tool: props.tool }) : t(`mapEditor.hint.${props.tool}`);
  return (
    <p className="editor-readout" aria-live="polite">
      {facts.length > 0 ? facts.join(" · ") : hint}
    </p>
  );
}
