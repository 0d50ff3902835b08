import type { ClientState } from "../../../../client/connection/table-client.ts";
import { createCharacterDialogFactory } from "../../../../web/features/cast/character-dialog.tsx";
import { useClientState, useTableSession } from "../../../../web/features/table/session-context.ts";
import { useNow } from "../../../../web/features/table/use-now.ts";
import type { CharacterView } from "../rules/view.ts";
import { useDeskAdapter } from "./adapter.ts";
import { applyUnsentCommands, createProjection, type EventProjection } from "./projection.ts";

export const useIsOnline = () => useClientState(({ connection }) => connection === "online");

/** Cached for all components, since a projection iterates over every character. */
const projections = new WeakMap<ClientState, EventProjection>();

/** Returns the event state, including this device's unsent entries. */
export function useLiveEvent(): EventProjection {
  const { ruleset } = useDeskAdapter();
  const { seat } = useTableSession();
  const state = useClientState((current) => current);
  const now = useNow(10_000);
  // While online, the server applies each recovery.
  const projectUntil = state.connection === "online" ? 0 : now;
  const cached = projections.get(state);
  const projection =
    cached && (cached.clock.nextRecovery ?? Number.POSITIVE_INFINITY) > projectUntil
      ? cached
      : applyUnsentCommands(ruleset, createProjection(state.fragments), seat, state.unsent, projectUntil);
  projections.set(state, projection);
  return projection;
}

export function useCharacter<Character extends CharacterView = CharacterView>(id: string): Character | undefined {
  return useLiveEvent().characters.get(id) as Character | undefined;
}

export const createCharacterDialog = createCharacterDialogFactory(useCharacter<CharacterView>);
