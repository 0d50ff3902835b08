import type { CatalogueName } from "../../../../i18n/keys.ts";
import { lazyComponent } from "../../../../web/components/lazy-component.tsx";
import { useTableSession } from "../../../../web/features/table/session-context.ts";
import { withCatalogues } from "../../../../web/i18n/language.ts";
import { revisionRules } from "../rules/revisions.ts";
import type { ArsScreens, ArsUiAdapter, MagisterAdapter } from "./adapter.ts";
import { PlayerScreen } from "./player-screen.tsx";

function TableScreen() {
  const { isMagister, screens } = useTableSession();
  const { MagisterScreen } = screens as ArsScreens;
  return isMagister ? <MagisterScreen /> : <PlayerScreen />;
}

type LoadMagisterAdapter = () => Promise<{ magisterAdapter: MagisterAdapter }>;

/**
 * Builds the screens of a tabletop ARS ruleset. The Magister's screens load lazily, with the Magister adapter and
 * `catalogues`.
 */
export function createTabletopScreens(
  adapter: ArsUiAdapter,
  loadMagisterAdapter: LoadMagisterAdapter,
  ...catalogues: CatalogueName[]
): ArsScreens {
  async function loadWithMagisterAdapter<Module>(modulePromise: Promise<Module>): Promise<Module> {
    const [module, adapterModule] = await withCatalogues(
      Promise.all([modulePromise, loadMagisterAdapter()]),
      "arsMagister",
      "dungeon",
      "mapFile",
      ...catalogues,
    );
    screens.magisterAdapter = adapterModule.magisterAdapter;
    return module;
  }
  const screens: ArsScreens = {
    adapter,
    revisions: revisionRules,
    Table: TableScreen,
    MagisterScreen: lazyComponent(
      async () => (await loadWithMagisterAdapter(import("./magister/magister-screen.tsx"))).MagisterScreen,
    ),
    Options: lazyComponent(
      async () => (await withCatalogues(import("./options.tsx"), "arsMagister", ...catalogues)).OptionFields,
    ),
    tabletop: {
      loadSharedScreen: () => import("./shared-scene.tsx"),
      loadBinder: () => loadWithMagisterAdapter(import("./magister/binder-adapter.tsx")),
    },
  };
  return screens;
}
