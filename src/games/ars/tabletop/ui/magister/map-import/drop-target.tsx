import "./map-import.css";
import { FileUp } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";

/** Browsers repeat `dragover` at least this often, whereas `dragleave` also fires between elements. */
const DRAG_TIMEOUT_MS = 600;

/** Accepts a file that is dropped anywhere in the window, unless another dialog covers this component. */
export function FileDropTarget({ onDrop }: { onDrop(file: File): void }) {
  const t = useTranslation();
  const overlayRef = useRef<HTMLDivElement>(null);
  const [isDragging, setDragging] = useState(false);
  const dropFile = useEffectEvent(onDrop);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function handleDrag(event: DragEvent) {
      const topDialog = [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;
      if (!event.dataTransfer?.types.includes("Files") || overlayRef.current?.closest("dialog") !== topDialog) return;
      event.preventDefault();
      clearTimeout(timer);
      timer = setTimeout(setDragging, DRAG_TIMEOUT_MS, false);
      setDragging(event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) dropFile(file);
    }
    const controller = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, handleDrag, { signal: controller.signal });
    return () => controller.abort();
  }, []);
  return (
    <div ref={overlayRef} className="map-drop" hidden={!isDragging}>
      <FileUp aria-hidden />
      {t("mapFile.drop")}
    </div>
  );
}
