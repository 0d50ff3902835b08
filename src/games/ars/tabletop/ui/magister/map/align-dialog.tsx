import "./align-dialog.css";
import { Grid2x2, Move, MoveDiagonal2, Square, WandSparkles } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { createMessage } from "../../../../../../i18n/message.ts";
import type { Grid, GridMap } from "../../../../../../map/grid.ts";
import { MAX_GRID_SIZE } from "../../../../../../map/grid.ts";
import { Button } from "../../../../../../web/components/button.tsx";
import { Dialog, useCloseDialog } from "../../../../../../web/components/dialog/dialog.tsx";
import { Stepper, Toggle } from "../../../../../../web/components/forms/fields.tsx";
import { Disclosure } from "../../../../../../web/components/layout.tsx";
import { useImageUrl } from "../../../../../../web/features/images/use-image-url.ts";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { Camera } from "../../map/camera.ts";
import type { Point } from "../../map/geometry.ts";
import { ARROWS, getClientPoint, trackDrag, trackPan } from "../../map/gestures.ts";
import { GridLines, MapImage } from "../../map/ground/picture.tsx";
import { getPositionStyle, Viewport, ZoomButtons } from "../../map/viewport.tsx";
import { findGrid } from "./find-grid.ts";
import { GridSize } from "./grid-size.tsx";
import { buildGridFromLattice, clampStep, computeFirstLine, type Lattice, scaleLattice, toLattice } from "./lattice.ts";

/** Image pixels per unit of the viewport's plane. */
const PIXELS_PER_UNIT = 50;
/** The image is downscaled to at most this many pixels per side for grid detection. */
const MAX_DETECTION_SIDE_PX = 2048;

interface AlignMapProps {
  map: GridMap;
  /** If true, grid detection runs immediately. */
  isNew?: boolean;
  /** Receives the grid on screen, or undefined while nothing has been found or adjusted. */
  onChange(grid: Grid | undefined): void;
}

export function AlignMapDialog(props: AlignMapProps) {
  const t = useTranslation();
  const url = useImageUrl(props.map.picture);
  const [image, setImage] = useState<HTMLImageElement>();
  useEffect(() => {
    if (url)
      Object.assign(new Image(), { src: url }).addEventListener("load", ({ target }) =>
        setImage(target as HTMLImageElement),
      );
  }, [url]);
  if (image) return <AlignMapEditor {...props} image={image} />;
  return (
    <Dialog title={t("map.lineUp")} wide>
      <p className="text-muted">{t(url === null ? "picture.missing" : "map.loading")}</p>
    </Dialog>
  );
}

function detectImageGrid(image: HTMLImageElement): Lattice | undefined {
  const scale = Math.min(1, MAX_DETECTION_SIDE_PX / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) return undefined;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, image.width * scale, image.height * scale);
  const detectedLattice = findGrid(context.getImageData(0, 0, width, height));
  return (
    detectedLattice && {
      x: detectedLattice.x / scale,
      y: detectedLattice.y / scale,
      step: detectedLattice.step / scale,
    }
  );
}

function AlignMapEditor({ map, isNew, image, onChange }: AlignMapProps & { image: HTMLImageElement }) {
  const t = useTranslation();
  const close = useCloseDialog();
  const plane = useMemo(
    () => ({ width: image.width / PIXELS_PER_UNIT, height: image.height / PIXELS_PER_UNIT }),
    [image],
  );
  const camera = useMemo(() => new Camera(plane, true), [plane]);
  const [detectedLattice, setDetectedLattice] = useState(() => (isNew ? (detectImageGrid(image) ?? null) : undefined));
  const [lines, setLines] = useState(map.lines ?? !detectedLattice);

  /** Positions the handles on two intersections well inside the image, `handleGap` spaces apart on each axis. */
  function addHandles({ x, y, step: requestedStep }: Lattice) {
    const step = clampStep(image, requestedStep);
    const spaces = Math.min(image.width, image.height) / step;
    const inset = Math.max(1, Math.round(spaces / 6)) * step;
    return {
      x: computeFirstLine(x, step) + inset,
      y: computeFirstLine(y, step) + inset,
      step,
      handleGap: Math.max(1, Math.round(spaces / 3)),
    };
  }
  const [initialLattice] = useState(() => addHandles(detectedLattice ?? toLattice(image, map)));
  const [lattice, setLattice] = useState(initialLattice);
  const { x, y, step, handleGap } = lattice;
  const grid = buildGridFromLattice(image, lattice, { picture: map.picture, lines });
  const clampToImage = (at: number, length: number) => Math.max(0, Math.min(length, at));

  const isChanged = Boolean(detectedLattice) || lattice !== initialLattice || lines !== (map.lines ?? true);
  useEffect(() => onChange(isChanged ? grid : undefined));

  function detectGrid() {
    const detected = detectImageGrid(image);
    setDetectedLattice(detected ?? null);
    if (detected) setLattice(addHandles(detected));
  }
  function renderScaleButton(kind: "double" | "halve") {
    const scaled = scaleLattice(image, lattice, kind === "double" ? 2 : 0.5);
    return (
      <Button
        icon={kind === "double" ? Square : Grid2x2}
        disabledReason={scaled ? undefined : createMessage(`map.lineUp.${kind}.limit`, { limit: MAX_GRID_SIZE })}
        onPress={() => scaled && setLattice(addHandles(scaled))}
      >
        {t(`map.lineUp.${kind}`)}
      </Button>
    );
  }
  const footer = (
    <Button variant="primary" onPress={close}>
      {t("map.lineUp.done", { width: grid.width, height: grid.height })}
    </Button>
  );
  return (
    <Dialog title={t("map.lineUp")} footer={footer} wide>
      <p className="text-muted" aria-live="polite">
        {detectedLattice !== undefined && (
          <strong>{t(detectedLattice ? "map.lineUp.found" : "map.lineUp.notFound")} </strong>
        )}
        {t("map.lineUp.how", { count: handleGap })}
      </p>
      <div className="grid-alignment">
        <Viewport camera={camera} size={plane} onPointerDown={({ nativeEvent }) => trackPan(nativeEvent, camera)}>
          <MapImage picture={map.picture} x={0} y={0} {...plane} />
          <GridLines x={x / PIXELS_PER_UNIT} y={y / PIXELS_PER_UNIT} step={step / PIXELS_PER_UNIT} {...plane} />
          <DragHandle
            camera={camera}
            label={t("map.lineUp.shift")}
            at={lattice}
            onMove={(to) =>
              setLattice({ ...lattice, x: clampToImage(to.x, image.width), y: clampToImage(to.y, image.height) })
            }
          >
            <Move aria-hidden />
          </DragHandle>
          <DragHandle
            camera={camera}
            label={t("map.lineUp.stretch")}
            at={{ x: x + handleGap * step, y: y + handleGap * step }}
            onMove={(to) => setLattice({ ...lattice, step: clampStep(image, (to.x - x + to.y - y) / (2 * handleGap)) })}
          >
            <MoveDiagonal2 aria-hidden />
          </DragHandle>
        </Viewport>
        <div className="map-tools">
          <ZoomButtons camera={camera} />
          <Button variant="quiet" icon={WandSparkles} onPress={detectGrid}>
            {t("map.lineUp.find")}
          </Button>
        </div>
      </div>
      <div className="auto-grid">
        {renderScaleButton("double")}
        {renderScaleButton("halve")}
      </div>
      <div className="map-fields">
        <GridSize
          size={grid}
          onChange={(side, count) => setLattice(addHandles({ x: 0, y: 0, step: image[side] / count }))}
        />
      </div>
      <Toggle label={t("map.lines")} note={t("map.lines.note")} value={lines} onChange={setLines} />
      <Disclosure title={t("map.lineUp.exact")}>
        <Stepper
          label={t("map.lineUp.step")}
          min={1}
          max={image.width}
          value={Math.round(step)}
          onChange={(pixels) =>
            setLattice(addHandles({ x: computeFirstLine(x, step), y: computeFirstLine(y, step), step: pixels }))
          }
        />
        {(["x", "y"] as const).map((axis) => (
          <Stepper
            key={axis}
            label={t(`map.lineUp.${axis}`)}
            min={-image.width}
            max={image.width}
            value={Math.round(computeFirstLine(lattice[axis], step)) || 0}
            onChange={(pixels) => setLattice(addHandles({ ...lattice, [axis]: pixels }))}
          />
        ))}
      </Disclosure>
    </Dialog>
  );
}

interface HandleProps {
  camera: Camera;
  label: string;
  /** In image pixels. */
  at: Point;
  onMove(to: Point): void;
  children: ReactNode;
}

/** A ring around an intersection, moved by dragging or by the arrow keys. */
function DragHandle({ camera, label, at, onMove, children }: HandleProps) {
  function startDrag(press: PointerEvent) {
    const startPoint = camera.toPlanePoint(getClientPoint(press));
    trackDrag(press, {
      onMove(point) {
        const currentPoint = camera.toPlanePoint(point);
        onMove({
          x: at.x + PIXELS_PER_UNIT * (currentPoint.x - startPoint.x),
          y: at.y + PIXELS_PER_UNIT * (currentPoint.y - startPoint.y),
        });
      },
    });
  }
  return (
    <div
      className="map-cell handle-anchor"
      style={getPositionStyle({ x: at.x / PIXELS_PER_UNIT, y: at.y / PIXELS_PER_UNIT })}
    >
      <button
        type="button"
        className="handle"
        aria-label={label}
        title={label}
        onPointerDown={(event) => {
          event.stopPropagation();
          startDrag(event.nativeEvent);
        }}
        onKeyDown={(event) => {
          const arrow = ARROWS[event.key];
          if (!arrow) return;
          event.preventDefault();
          const pixels = event.shiftKey ? 10 : 1;
          onMove({ x: at.x + pixels * arrow.x, y: at.y + pixels * arrow.y });
        }}
      >
        {children}
      </button>
    </div>
  );
}
