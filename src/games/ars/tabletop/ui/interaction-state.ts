import { Observable } from "../../../../client/observable.ts";
import { isControlledBy } from "../../../../engine/characters/member.ts";
import { isPlayedBy } from "../../../../engine/characters/players.ts";
import type { Space } from "../../../../map/grid.ts";
import { showPanel } from "../../../../web/features/table/layout/shell.tsx";
import { useAwaitedHeroId, useTableSession, useTableView } from "../../../../web/features/table/session-context.ts";
import { useObservable } from "../../../../web/platform/use-observable.ts";
import { type Actor, useActor, useRequests, useScene, useTokens } from "./view-hooks.ts";

/** This device's pending UI selections. They stay local until a command is sent. */
interface InteractionState {
  /** Id of the selected character, if it is not the active one. */
  selected?: string;
  /** The held action that the next command spends. */
  held?: 2 | 3;
  /** The meaning of the next tap on the grid. `as` names a ruleset-specific move command. */
  aim?:
    | { kind: "move"; as?: string }
    | { kind: "place"; what: string; name: string }
    | { kind: "paint"; explored: boolean };
  /** The spaces picked so far for a search. */
  spaces?: Space[];
  /** Whether the Magister waives the rules' limits on commands. */
  waive?: boolean;
}

const interactionState = new Observable<InteractionState>({});

export const useInteractionState = () => useObservable(interactionState);

export const updateInteractionState = (changes: InteractionState) =>
  interactionState.set({ ...interactionState.get(), ...changes });

/** Shows the scene panel and waits for a tap on a space. */
export function startSpacePick(aim: InteractionState["aim"]): void {
  updateInteractionState({ aim });
  showPanel("scene");
}

/** Selects a character, or the active one if `selected` is undefined, and clears all other state. */
export const selectCharacter = (selected?: string) => interactionState.set({ selected });

/** Returns the character that this device currently controls. */
export function useCurrentActor(): Actor | undefined {
  const { seat, isMagister } = useTableSession();
  const { players } = useTableView();
  const { selected } = useInteractionState();
  const { fight } = useScene();
  const awaitedId = useAwaitedHeroId();
  const ownTokens = useTokens().filter((token) => isMagister || isPlayedBy(token, seat));
  // A search rolled with a turn's last action still needs its spaces picked after the turn has ended.
  const searcherIds = useRequests().flatMap(({ kind, who }) => (kind === "search" ? who : []));
  const token =
    ownTokens.find(({ id, fallen }) => id === selected && (isMagister || !fallen)) ??
    ownTokens.find((candidate) => searcherIds.includes(candidate.id) && isControlledBy(candidate, seat, players)) ??
    ownTokens.find(({ id }) => id === awaitedId) ??
    ownTokens.find(({ id }) => id === fight?.turn) ??
    ownTokens.find(({ fallen, hidden }) => !fallen && !hidden) ??
    (isMagister ? undefined : ownTokens[0]);
  return useActor(token?.id);
}

/** Returns the fields common to all of the actor's commands, and the refusals of its unavailable actions. */
export function useActionFields(actor: Actor | undefined) {
  const { held, waive } = useInteractionState();
  const isHeld = held && actor?.sheet.held.includes(held);
  const closed: Actor["offers"]["closed"] = waive ? {} : (actor?.offers.closed ?? {});
  return { actionFields: { who: actor?.id ?? "", held: isHeld ? held : undefined, waive: waive || undefined }, closed };
}
