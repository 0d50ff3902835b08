import type { KnownMap } from "../../../../map/known-map.ts";
import { createCharacterDialogFactory } from "../../../../web/features/cast/character-dialog.tsx";
import { useSendAndClose, useSendCommand } from "../../../../web/features/table/commands/command-hooks.tsx";
import { createViewHooks } from "../../../../web/features/table/session-context.ts";
import { validateHelp } from "../rules/help.ts";
import type { Offers } from "../rules/offers.ts";
import { readKnownMap } from "../rules/read-known-map.ts";
import type { ArsCommand } from "../rules/schemas.ts";
import type { Options } from "../rules/state.ts";
import type { ArsViewSchema, SceneView, SheetView, TestView, TokenView } from "../rules/view.ts";

export const { useOptions, useView, useViewFragment, useViewFragments } = createViewHooks<ArsViewSchema, Options>();
export const useCommand = useSendCommand<ArsCommand>;
export const useFinalCommand = useSendAndClose<ArsCommand>;

export function useScene(): SceneView {
  const [scene, fight] = [useViewFragment("scene"), useViewFragment("unseenTurn")];
  return fight ? { ...scene, fight } : scene;
}

/** Returns what this seat knows of the grid, or null if the scene has none. It keeps its identity while unchanged. */
export const useKnownMap = (): KnownMap | null => readKnownMap(useView());
export const useBackstage = () => useViewFragment("backstage");
export const useThings = () =>
  useViewFragments("thing").toSorted((first, second) => first.name.localeCompare(second.name));
export const useRequests = () => useViewFragments("request");

/** Returns the tokens visible to this seat, in turn order. */
export function useTokens(): TokenView[] {
  const fragments = useView();
  return (fragments.backstage ?? fragments).order.map((id) => fragments[`token/${id}`] as TokenView);
}

/** Returns the tokens in turn order during a fight, and otherwise with the heroes first. */
export function useListedTokens(): TokenView[] {
  const tokens = useTokens();
  return useScene().fight ? tokens : tokens.sort((left, right) => Number(left.npc) - Number(right.npc));
}

/** Returns the open tests that `helper` can help, oldest first. */
export function useHelpableTests(helper: TokenView): TestView[] {
  const fragments = useView();
  return useViewFragments("test").filter(
    (test) => !validateHelp(helper, fragments[`token/${test.who}`] as TokenView, test, fragments.scene.fight),
  );
}

/** A character that this seat may control. */
export interface Actor {
  id: string;
  token: TokenView;
  sheet: SheetView;
  offers: Offers;
}

export function useActor(id: string | undefined): Actor | undefined {
  const token = useViewFragment(`token/${id}`);
  const sheet = useViewFragment(`sheet/${id}`);
  const offers = useViewFragment(`offers/${id}`);
  return id && token && sheet && offers ? { id, token, sheet, offers } : undefined;
}

export const withActor = createCharacterDialogFactory(useActor);
