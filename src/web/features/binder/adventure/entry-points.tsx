import type { ComponentType } from "react";
import type { Game } from "../../../../engine/game.ts";
import type { GameManifest } from "../../../../games/manifest.ts";
import { memoize } from "../../../../util/memoize.ts";
import { lazyComponent, openLazyDialog } from "../../../components/lazy-component.tsx";
import { withCatalogues } from "../../../i18n/language.ts";
import { useTableSession } from "../../table/session-context.ts";

/** Returns a component that loads `loadComponent` together with the table's rules, which it passes as `game`. */
export function createComponentWithRules<Props extends { game: Game }>(
  loadComponent: () => Promise<ComponentType<Props>>,
) {
  const getComponent = memoize((manifest: GameManifest) =>
    lazyComponent<Omit<Props, "game">>(async () => {
      const modules = Promise.all([loadComponent(), manifest.loadRules()]);
      const [Component, game] = await withCatalogues(modules, "authoring", "adventure", "commandForm");
      return (props) => <Component {...({ ...props, game } as Props)} />;
    }),
  );
  // biome-ignore lint/correctness/noComponentHookFactories: it runs once for each component, as a module loads
  return function ComponentWithRules(props: Omit<Props, "game">) {
    const Component = getComponent(useTableSession().game);
    return <Component {...props} />;
  };
}

export const openPlayDialog = (sceneId: string) =>
  openLazyDialog(async () => {
    const { PlayDialog } = await withCatalogues(import("./play-dialog.tsx"), "authoring", "adventure");
    return <PlayDialog sceneId={sceneId} />;
  });
