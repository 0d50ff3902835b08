import "./viewport.css";
import { Scan, ZoomIn, ZoomOut } from "lucide-react";
import {
  type CSSProperties,
  type HTMLAttributes,
  type ReactNode,
  useEffectEvent,
  useLayoutEffect,
  useRef,
} from "react";
import type { Area } from "../../../../../map/grid.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { Camera } from "./camera.ts";
import type { Point, Size } from "./geometry.ts";
import { listenForZoom } from "./gestures.ts";

export const ZOOM_STEP = 1.5;

/** Returns the style that positions a `getPositionStyle` element on the plane. */
export const getPositionStyle = ({ x, y, width = 1, height = width }: Point & Partial<Size>) =>
  ({ "--x": x, "--y": y, "--w": width, "--h": height }) as CSSProperties;

interface ViewportProps extends HTMLAttributes<HTMLDivElement> {
  camera: Camera;
  size: Size;
  /** The part of the plane that fitting shows. Defaults to all of it. */
  contentArea?: Area | undefined;
  /** Disables zooming, so the plane stays fitted to the frame. */
  isStatic?: boolean;
  /** Rendered beside the plane, and not scaled by zoom. */
  rulers?: ReactNode;
  onOpen?(): void;
}

/** A scrollable, zoomable viewport onto a plane measured in spaces. */
export function Viewport({
  camera,
  size,
  contentArea,
  isStatic,
  rulers,
  onOpen,
  children,
  ...frameProps
}: ViewportProps) {
  const frame = useRef<HTMLDivElement>(null);
  const handleOpen = useEffectEvent(() => onOpen?.());
  useLayoutEffect(() => camera.setContentArea(contentArea), [camera, contentArea]);
  useLayoutEffect(() => camera.mount(frame.current as HTMLElement, handleOpen), [camera]);
  useLayoutEffect(
    () => (isStatic ? undefined : listenForZoom(frame.current as HTMLElement, camera)),
    [camera, isStatic],
  );
  return (
    <div ref={frame} className="map-frame" data-press-surface {...frameProps}>
      <div className="map-content">
        {rulers}
        <div className="map-bounds">
          <div className="map-plane" style={{ "--columns": size.width, "--rows": size.height } as CSSProperties}>
            {children}
          </div>
        </div>
      </div>
    </div>
  );
}

export function ZoomButtons({ camera }: { camera: Camera }) {
  const t = useTranslation();
  return (
    <>
      <Button
        variant="quiet"
        repeatable
        icon={ZoomOut}
        label={t("map.zoomOut")}
        onPress={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
      <Button
        variant="quiet"
        repeatable
        icon={ZoomIn}
        label={t("map.zoomIn")}
        onPress={() => camera.zoomBy(ZOOM_STEP)}
      />
      <Button variant="quiet" icon={Scan} label={t("map.fit")} onPress={() => camera.fitToFrame()} />
    </>
  );
}
