import { useMemo, useRef, useState } from "react";
import { type Area, type Grid, getGridArea, MAX_GRID_SIZE, type Point } from "../../../../../../../map/grid.ts";
import { Camera } from "../../../map/camera.ts";
import { expandArea, getBounds, listCorners } from "../operations/layout.ts";
import { addPoints } from "../operations/segments.ts";

/** In spaces. The plane extends at least this far beyond each edge of the grid that can move. */
const GROWTH_MARGIN = 4;
/** In spaces. The minimum length of the plane along the shorter side of the window. */
const MIN_PLANE_LENGTH = 22;
/** The approximate size of the header and the tools, in pixels. It only sets the plane's proportions. */
const CONTROLS_PX = { header: 56, below: 170, beside: 250 };

const uniteAreas = (first: Area, second: Area) => getBounds([first, second].flatMap(listCorners));

/** Returns the area in which strokes may be drawn, in the grid's coordinates. */
function computeRequiredArea(grid: Grid, isOriginFixed: boolean): Area {
  if (grid.map) return getGridArea(grid);
  const area = expandArea(getGridArea(grid), GROWTH_MARGIN);
  if (!isOriginFixed) return area;
  const [width, height] = [grid.width, grid.height].map((length) => Math.min(MAX_GRID_SIZE, length + GROWTH_MARGIN));
  return { x: 0, y: 0, width: width as number, height: height as number };
}

/** Extends the required area to about the proportions of the window. */
function computeInitialArea(grid: Grid, isOriginFixed: boolean): Area {
  const required = computeRequiredArea(grid, isOriginFixed);
  if (grid.map) return required;
  const isLandscape = innerWidth > innerHeight;
  const frameWidth = innerWidth - (isLandscape ? CONTROLS_PX.beside : 0);
  const frameHeight = innerHeight - CONTROLS_PX.header - (isLandscape ? 0 : CONTROLS_PX.below);
  const cellSize = Math.min(
    Math.min(frameWidth, frameHeight) / MIN_PLANE_LENGTH,
    frameWidth / required.width,
    frameHeight / required.height,
  );
  const [width, height] = [frameWidth, frameHeight].map((pixels) =>
    Math.min(MAX_GRID_SIZE, Math.round(pixels / cellSize)),
  ) as [number, number];
  if (isOriginFixed) return { x: 0, y: 0, width, height };
  return { x: Math.round((grid.width - width) / 2), y: Math.round((grid.height - height) / 2), width, height };
}

export type EditorView = ReturnType<typeof useEditorView>;

/**
 * Provides the editor's camera and its `plane`: the drawable area, in the grid's coordinates. The plane grows with the
 * grid and never shrinks, and the contents stay where they are on screen when it does.
 */
export function useEditorView(grid: Grid, isOriginFixed: boolean) {
  const [previousPlane, setPreviousPlane] = useState(() => computeInitialArea(grid, isOriginFixed));
  const plane = uniteAreas(previousPlane, computeRequiredArea(grid, isOriginFixed));
  const { width, height } = plane;
  const camera = useMemo(() => new Camera({ width, height }), [width, height]);
  /** The grid point at the window's origin, and the zoom, before the last edit. */
  const savedView = useRef<{ anchor: Point; cellSize: number }>(undefined);
  const toGridPoint = (clientPoint: Point) => addPoints(camera.toPlanePoint(clientPoint), plane);
  return {
    plane,
    camera,
    toGridPoint,
    toPlaneArea: (area: Area): Area => ({ ...area, x: area.x - plane.x, y: area.y - plane.y }),
    /** Call before an edit that moves the contents by `shift`. */
    saveView(shift: Point = { x: 0, y: 0 }) {
      const [anchor, next] = [toGridPoint({ x: 0, y: 0 }), toGridPoint({ x: 1, y: 0 })];
      savedView.current = { anchor: addPoints(anchor, shift), cellSize: 1 / (next.x - anchor.x) };
      setPreviousPlane({ ...plane, ...addPoints(plane, shift) });
    },
    /** Call once a new camera is mounted. */
    restoreView() {
      if (!savedView.current) return;
      const { anchor, cellSize } = savedView.current;
      camera.zoomBy(cellSize / camera.cellSize.get(), { x: 0, y: 0 }, { x: anchor.x - plane.x, y: anchor.y - plane.y });
    },
  };
}
