import type { ComponentType } from "react";
import { lazyComponent } from "../../components/lazy-component.tsx";
import { useTableSession } from "../table/session-context.ts";
import type * as tools from "./library-tools.tsx";

type Tools = typeof tools;

/**
 * Wraps the component `name` so that only the Magister's device loads and renders it, since players use the same
 * screens. It renders nothing if loading fails.
 */
function createMagisterComponent<Name extends keyof Tools>(name: Name): Tools[Name] {
  const Tool = lazyComponent(async () => (await import("./library-tools.tsx"))[name] as ComponentType, null);
  // biome-ignore lint/correctness/noComponentHookFactories: it runs once for each tool, as this module loads
  const MagisterOnly = (props: object) => useTableSession().isMagister && <Tool {...props} />;
  return MagisterOnly as Tools[Name];
}

export const SaveToLibrary = createMagisterComponent("SaveToLibrary");
export const PrivateNote = createMagisterComponent("PrivateNote");
