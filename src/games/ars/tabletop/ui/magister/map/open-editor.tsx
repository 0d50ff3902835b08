import type { Grid } from "../../../../../../map/grid.ts";
import { openLazyDialog } from "../../../../../../web/components/lazy-component.tsx";
import { withCatalogues } from "../../../../../../web/i18n/language.ts";
import type { SceneLayout } from "./operations/layout.ts";

const loadDialogs = () => withCatalogues(import("./editor/editor-dialogs.tsx"), "mapEditor");

/** Opens the map editor on a form's value. `onChange` receives every edit. */
export const openMapEditor = (layout: SceneLayout, onChange: (layout: SceneLayout) => void, isGridOnly = false) =>
  openLazyDialog(async () => {
    const { FormMapEditor } = await loadDialogs();
    return <FormMapEditor initialLayout={layout} isGridOnly={isGridOnly} onChange={onChange} />;
  });

/** For a form that has no NPCs or things. */
export const openGridEditor = (grid: Grid, onChange: (grid: Grid) => void) =>
  openMapEditor({ grid }, (layout) => onChange(layout.grid), true);

export const openPlayedMapEditor = () =>
  openLazyDialog(async () => {
    const { PlayedMapEditor } = await loadDialogs();
    return <PlayedMapEditor />;
  });
