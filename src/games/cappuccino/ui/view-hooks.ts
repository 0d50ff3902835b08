import { Observable } from "../../../client/observable.ts";
import { isPlayedBy } from "../../../engine/characters/players.ts";
import { createCharacterDialogFactory } from "../../../web/features/cast/character-dialog.tsx";
import { sortTokens } from "../../../web/features/cast/tokens.ts";
import { useSendAndClose, useSendCommand } from "../../../web/features/table/commands/command-hooks.tsx";
import { createViewHooks, useAwaitedHeroId, useTableSession } from "../../../web/features/table/session-context.ts";
import { useObservable } from "../../../web/platform/use-observable.ts";
import { combineOffers, type Offers } from "../rules/offers.ts";
import type { CappuccinoCommand } from "../rules/schemas.ts";
import { getTurnOwner, type TurnOwner } from "../rules/state.ts";
import type { CappuccinoViewSchema, SheetView, TokenView } from "../rules/view.ts";

const { useViewFragment, useViewFragments } = createViewHooks<CappuccinoViewSchema>();

export { useViewFragment };
export const useCommand = useSendCommand<CappuccinoCommand>;
export const useFinalCommand = useSendAndClose<CappuccinoCommand>;

export const useScene = () => useViewFragment("scene");

/** Returns the heroes in seating order, followed by the extras. */
export function useTokens(): TokenView[] {
  const { seating, extras } = useViewFragment("order");
  return sortTokens(useViewFragments("token"), [...seating, ...extras]);
}

export const isInScene = ({ hidden, fallen }: TokenView) => !hidden && !fallen;

/** Returns the Magister and the undefeated heroes clockwise, starting with whoever is up. */
export function useTurnQueue(): TurnOwner[] {
  const { up: activeId } = useScene();
  const turnOwners = [null, ...useTokens().flatMap(({ id, npc, fallen }) => (npc || fallen ? [] : id))];
  const activeIndex = Math.max(0, turnOwners.indexOf(activeId));
  return [...turnOwners.slice(activeIndex), ...turnOwners.slice(0, activeIndex)];
}

/** Returns "" for the Magister, whose title needs different wording from a name. */
export const useTurnOwnerName = (turnOwner: TurnOwner) => useViewFragment(`token/${turnOwner}`)?.name ?? "";

/** A character that this seat controls. */
export interface Actor extends TokenView, SheetView {
  offers: Offers;
}

function useActor(id: string | undefined): Actor | undefined {
  const token = useViewFragment(`token/${id}`);
  const sheet = useViewFragment(`sheet/${id}`);
  const refusals = useViewFragment(`refusals/${id}`);
  const turn = useViewFragment(`turn/${id}`);
  const { outOfTurn } = useScene();
  return token && sheet && refusals && { ...token, ...sheet, offers: combineOffers(refusals, turn, outOfTurn) };
}

export const withActor = createCharacterDialogFactory(useActor);

const selectedCharacter = new Observable<{ id: string; turn: string } | null>(null);

function useTurnKey(): string {
  const { round, up: activeId } = useScene();
  return `${round}/${activeId}`;
}

/** Returns a function that selects a character until the turn changes. */
export function useSelectCharacter(): (id: string) => void {
  const turnKey = useTurnKey();
  return (id) => selectedCharacter.set({ id, turn: turnKey });
}

/** Returns the character whose cards are shown: the selected one, or else the likeliest to act. */
export function useCurrentActor(): Actor | undefined {
  const { seat, isMagister } = useTableSession();
  const { up: activeId, ending } = useScene();
  const [selection, turnKey] = [useObservable(selectedCharacter), useTurnKey()];
  const ownTokens = useTokens().filter((token) => isMagister || isPlayedBy(token, seat));
  const awaitedId = useAwaitedHeroId();
  const activeTokens = ownTokens.filter(isInScene);
  const currentToken =
    ownTokens.find(({ id }) => selection?.turn === turnKey && id === selection.id) ??
    ownTokens.find(({ id }) => id === awaitedId) ??
    // After a sad ending, the Magister's next action is to bring a hero back.
    (isMagister && ending === "sad" ? ownTokens[0] : undefined) ??
    activeTokens.find((token) => getTurnOwner(token) === activeId) ??
    (isMagister ? undefined : (activeTokens[0] ?? ownTokens.at(-1)));
  return useActor(currentToken?.id);
}

/**
 * Returns the common fields of an action command, and the reason it is disabled. The Magister's are never disabled:
 * they set `waive`.
 */
export function useActionFields({ id, offers }: Actor) {
  const { isMagister } = useTableSession();
  const waive = (isMagister && offers.act !== undefined) || undefined;
  return { fields: { who: id, waive }, closed: waive ? undefined : offers.act };
}
