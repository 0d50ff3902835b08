import { Observable } from "../../../client/observable.ts";
import { isControlledBy } from "../../../engine/characters/member.ts";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import { createCharacterDialogFactory } from "../../../web/features/cast/character-dialog.tsx";
import { sortTokens } from "../../../web/features/cast/tokens.ts";
import { useSendAndClose, useSendCommand } from "../../../web/features/table/commands/command-hooks.tsx";
import {
  createViewHooks,
  useRevision,
  useTableSession,
  useTableView,
} from "../../../web/features/table/session-context.ts";
import { useObservable } from "../../../web/platform/use-observable.ts";
import type { TaskOffer, TrinityOffers } from "../rules/offers.ts";
import type { TrinityCommand } from "../rules/schemas.ts";
import type { PlacedDie, TrinityOptions } from "../rules/state.ts";
import type { EntrantView, SheetView, TokenView, TrinityViewSchema } from "../rules/view.ts";

/** The view fragments of a character that this seat controls. */
export interface Actor {
  id: string;
  token: TokenView;
  sheet: SheetView;
  offers: TrinityOffers;
  entrant: EntrantView | undefined;
  dice: PlacedDie[];
}

/** The props of the controls for one task. */
export interface TaskProps<Task extends TaskOffer["task"]> {
  actor: Actor;
  due: Extract<TaskOffer, { task: Task }>;
}

const { useOptions, useViewFragment, useViewFragments } = createViewHooks<TrinityViewSchema, TrinityOptions>();

export { useOptions, useViewFragment, useViewFragments };
export const useTrinityCommand = useSendCommand<TrinityCommand>;
export const useDialogCommand = useSendAndClose<TrinityCommand>;
export const useScene = () => useViewFragment("scene");
export const useChallenge = () => useViewFragment("challenge");

/** Returns the tokens in scene order, with hidden ones last. */
export const useTokens = () => sortTokens(useViewFragments("token"), useViewFragment("order"));

export function useNameLookup(): (id: string) => string {
  const tokens = useViewFragments("token");
  return (id) => tokens.find((token) => token.id === id)?.name ?? "";
}

function useActor(id = ""): Actor | undefined {
  const token = useViewFragment(`token/${id}`);
  const sheet = useViewFragment(`sheet/${id}`);
  const offers = useViewFragment(`offers/${id}`);
  const entrant = useViewFragment(`entrant/${id}`);
  const dice = useViewFragment(`dice/${id}`) ?? [];
  return token && sheet && offers && { id, token, sheet, offers, entrant, dice };
}

export const withActor = createCharacterDialogFactory(useActor);

const selectedActorId = new Observable<string | null>(null);

export const selectActor = (id: string | null) => selectedActorId.set(id);

/** Returns the tokens of the characters that this seat controls. */
export function useOwnTokens(): TokenView[] {
  const { seat } = useTableSession();
  const { players } = useTableView();
  return useTokens().filter((token) => isControlledBy(token, seat, players));
}

/** Whether the story guide makes the NPCs' choices one by one. It lasts for the challenge, across reloads. */
export const useManualMode = () => useDraft(`by-hand/${useRevision("challenge")}`, false, { isStandalone: true });

/**
 * Returns the manually selected actor, or else this seat's first character with a pending task. A player falls back to
 * their own character. The story guide's NPCs are autoplayed together, so they are offered individually only in manual
 * mode or after an NPC is selected.
 */
export function useCurrentActor(): Actor | undefined {
  const { isMagister } = useTableSession();
  const [selectedActor, ownTokens] = [useActor(useObservable(selectedActorId) ?? ""), useOwnTokens()];
  const [isManual] = useManualMode();
  const includesNpcs = !isMagister || isManual || selectedActor?.token.npc;
  const awaitedToken = ownTokens.find(({ task, npc }) => task && (!npc || includesNpcs));
  const defaultToken = isMagister ? undefined : (ownTokens.find(({ fallen }) => !fallen) ?? ownTokens.at(-1));
  const fallbackActor = useActor((awaitedToken ?? defaultToken)?.id);
  return selectedActor && (selectedActor.token.task || !awaitedToken) ? selectedActor : fallbackActor;
}

/** Whether the story guide's next commands waive rule limits. */
export const waiveFlag = new Observable(false);

export const useWaive = () => useObservable(waiveFlag) || undefined;
