import { type RefObject, useEffect, useEffectEvent } from "react";
import { ARROWS } from "../../../map/gestures.ts";
import type { ToolName } from "../operations/tools.ts";
import type { ToolButton } from "./tool-panel.tsx";

interface ShortcutHandlers {
  buttons: ToolButton[];
  selectTool(tool: ToolName): void;
  undoEdit: (() => void) | undefined;
  redoEdit: (() => void) | undefined;
}

/** Handles the keys that work anywhere in the dialog that contains `canvas`. A tool's key or an arrow focuses the map. */
export function useShortcuts(canvas: RefObject<HTMLElement | null>, handlers: ShortcutHandlers): void {
  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    const { ctrlKey, metaKey, altKey, shiftKey } = event;
    const [key, target] = [event.key.toUpperCase(), event.target as Element];
    if (altKey || !target.closest("dialog")?.contains(canvas.current)) return;
    if (ctrlKey || metaKey) {
      if (key !== "Z" && key !== "Y") return;
      event.preventDefault();
      return key === "Y" || shiftKey ? handlers.redoEdit?.() : handlers.undoEdit?.();
    }
    const tool = handlers.buttons.find(([, , toolKey]) => toolKey === key)?.[0];
    if (tool) handlers.selectTool(tool);
    if (tool || (ARROWS[event.key] && !target.matches("input"))) {
      event.preventDefault();
      canvas.current?.querySelector<HTMLElement>(".map-frame")?.focus({ preventScroll: true });
    }
  });
  useEffect(() => {
    document.addEventListener("keydown", handleKey);
    return () => document.removeEventListener("keydown", handleKey);
  }, []);
}
