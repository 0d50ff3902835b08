import { ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../../components/button.tsx";
import { Select } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { sortByName } from "../../documents/sort-by-name.ts";
import type { GraphEdge, GraphLayout } from "./graph-layout.ts";

const ZOOM_FACTOR = 1.3;
const MIN_ZOOM_LEVEL = -6;
const MAX_ZOOM_LEVEL = 1;
/** A graph with more scenes than this has a menu that scrolls to one. */
const SCENE_MENU_THRESHOLD = 8;

interface SceneGraphProps {
  layout: GraphLayout;
  scenes: readonly { id: string; name: string }[];
  /** The nodes. One with `data-scene` has its edges highlighted while it is hovered or focused. */
  children: ReactNode;
}

/** A scrollable, zoomable canvas that draws the edges of `layout` under its nodes. */
export function SceneGraph({ layout: { edges, width, height }, scenes, children }: SceneGraphProps) {
  const t = useTranslation();
  const markerId = useId();
  const viewportRef = useRef<HTMLDivElement>(null);
  const [zoomLevel, setZoomLevel] = useState(0);
  const [highlightedKey, setHighlightedKey] = useState<string>();
  const scale = ZOOM_FACTOR ** zoomLevel;

  function changeZoom(delta: number) {
    const nextLevel = Math.max(MIN_ZOOM_LEVEL, Math.min(MAX_ZOOM_LEVEL, zoomLevel + delta));
    const { scrollLeft = 0, scrollTop = 0 } = viewportRef.current ?? {};
    const ratio = ZOOM_FACTOR ** (nextLevel - zoomLevel);
    flushSync(() => setZoomLevel(nextLevel));
    viewportRef.current?.scrollTo(scrollLeft * ratio, scrollTop * ratio);
  }
  function scrollToScene(id: string) {
    setHighlightedKey(id);
    viewportRef.current?.querySelector(`[data-scene="${id}"]`)?.scrollIntoView({ block: "center", inline: "center" });
  }
  const highlightTarget = ({ target }: { target: EventTarget }) =>
    setHighlightedKey((target as Element).closest<SVGElement>("[data-scene]")?.dataset.scene);
  const renderEdge = ({ path, isForward }: GraphEdge, index: number) => (
    <path key={index} className={isForward ? undefined : "backward"} d={path} />
  );
  return (
    <div className="stack gap-small">
      <div ref={viewportRef} className="graph-viewport">
        {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be the root of a drawing */}
        <svg
          onFocus={highlightTarget}
          onPointerOver={highlightTarget}
          className="graph"
          role="group"
          aria-label={t("authoring.graph")}
          viewBox={`0 0 ${width} ${height}`}
          width={width * scale}
          height={height * scale}
        >
          <marker id={markerId} viewBox="0 0 8 8" refX="8" refY="4" markerWidth="5" markerHeight="5" orient="auto">
            <path d="M0 0L8 4L0 8z" />
          </marker>
          <g className="graph-edges" markerEnd={`url(#${markerId})`}>
            {edges.map(renderEdge)}
          </g>
          {children}
          <g className="graph-edges highlighted" markerEnd={`url(#${markerId})`}>
            {edges.filter((edge) => [edge.sourceKey, edge.targetKey].includes(highlightedKey ?? "")).map(renderEdge)}
          </g>
        </svg>
      </div>
      <div className="row graph-tools">
        {scenes.length > SCENE_MENU_THRESHOLD ? (
          <Select
            label={t("authoring.graph.find")}
            value=""
            options={[
              { value: "", label: "…" },
              ...sortByName(scenes).map(({ id, name }) => ({ value: id, label: name })),
            ]}
            onChange={scrollToScene}
          />
        ) : (
          <p className="text-muted">{t("authoring.graph.note")}</p>
        )}
        <Button icon={ZoomOut} repeatable label={t("authoring.graph.zoomOut")} onPress={() => changeZoom(-1)} />
        <Button icon={ZoomIn} repeatable label={t("authoring.graph.zoomIn")} onPress={() => changeZoom(1)} />
      </div>
    </div>
  );
}
