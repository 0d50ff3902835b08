import type { ComponentType } from "react";
import { isPlayedBy } from "../../../engine/characters/players.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { createCharacterDialogFactory } from "../../../web/features/cast/character-dialog.tsx";
import { sortTokens } from "../../../web/features/cast/tokens.ts";
import { usePreviews, useSendAndClose, useSendCommand } from "../../../web/features/table/commands/command-hooks.tsx";
import { createViewHooks, useTableSession } from "../../../web/features/table/session-context.ts";
import type { Options } from "../rules/options.ts";
import type { ArcCommand } from "../rules/schemas.ts";
import type { ArcViewSchema, Forecast, PanelView, SheetView, TokenView } from "../rules/view.ts";

const {
  useOptions: useArcOptions,
  useView,
  useViewFragment,
  useViewFragments,
} = createViewHooks<ArcViewSchema, Options>();

export { useArcOptions, useViewFragment, useViewFragments };
export const useCommand = useSendCommand<ArcCommand>;
export const useFinalCommand = useSendAndClose<ArcCommand>;
export const usePage = () => useViewFragment("page");

/** Returns the page's panels in order. */
export function usePanels(): PanelView[] {
  const fragments = useView();
  return usePage().panels.map((id) => fragments[`panel/${id}`] as PanelView);
}

export const useOpenPanels = () => usePanels().filter(({ grade }) => grade === null);

/** Returns the characters that this seat can see: visible ones first, then hidden ones. */
export const useTokens = () => sortTokens(useViewFragments("token"), useViewFragment("order"));

/** Returns the characters that this seat may act for, with fallen ones last. */
export function usePlayable(): TokenView[] {
  const { seat, isMagister } = useTableSession();
  return useTokens()
    .filter((token) => isMagister || isPlayedBy(token, seat))
    .toSorted((left, right) => Number(left.fallen) - Number(right.fallen));
}

export interface Actor {
  id: string;
  token: TokenView;
  sheet: SheetView;
}

export function useActor(id: string | null | undefined): Actor | undefined {
  const token = useViewFragment(`token/${id}`);
  const sheet = useViewFragment(`sheet/${id}`);
  return id && token && sheet ? { id, token, sheet } : undefined;
}

export const createActorDialog = createCharacterDialogFactory(useActor);

/** A dialog for one panel, whose id is the `who` prop. */
export type PanelDialog = ComponentType<{ characterId: string }>;

export const createPanelDialog = createCharacterDialogFactory((id) => useViewFragment(`panel/${id}`));

/** Like `createPanelDialog`, but the dialog also closes once the panel has a result. */
export const createOpenPanelDialog = createCharacterDialogFactory((id) => {
  const panel = useViewFragment(`panel/${id}`);
  return panel?.grade ? undefined : panel;
});

/** Previews `command`. Returns its refusal or its forecast. */
export function useForecast(command: ArcCommand) {
  const [preview] = usePreviews<Forecast>([command]);
  return isRefusal(preview) ? { refused: preview.refused } : { forecast: preview?.forecast ?? undefined };
}
