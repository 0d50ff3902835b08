import { createContext, use, useSyncExternalStore } from "react";
import type { ClientState, TableClient } from "../../../client/connection/table-client.ts";
import { MAGISTER, type SeatId } from "../../../engine/audience.ts";
import { isPlayedBy } from "../../../engine/characters/players.ts";
import { isOwnerSubstitute } from "../../../engine/owner.ts";
import type { TabletopViewSchema } from "../../../engine/views/view-schema.ts";
import type { GameManifest } from "../../../games/manifest.ts";
import type { FragmentValue, KeyPrefix, PrefixValue, SeatView } from "../../../protocol/view-schema.ts";
import type { GameScreens } from "./game-screens.ts";

/** The values that are constant for one connection to a table. */
export interface TableSession {
  client: TableClient;
  table: string;
  seat: SeatId;
  isMagister: boolean;
  game: GameManifest;
  screens: GameScreens;
}

export const TableSessionContext = createContext<TableSession | null>(null);

export const useTableSession = () => use(TableSessionContext) as TableSession;

/** Selects a value from the client state, and re-renders only when that value changes. */
export function useClientState<Value>(selector: (state: ClientState) => Value): Value {
  const { state } = useTableSession().client;
  return useSyncExternalStore(state.subscribe, () => selector(state.get()));
}

/**
 * Types the `fragments` that the server sent. The cast is unchecked: the game's `view` is compiled against `Schema`.
 */
export const castView = <Schema = TabletopViewSchema, Options = object>(fragments: ClientState["fragments"]) =>
  fragments as SeatView<Schema, Options>;

/** Returns the hooks that read the view of a game whose own keys are those of `Schema`. */
export function createViewHooks<Schema, Options = object>() {
  type View = SeatView<Schema, Options>;
  const getView = ({ fragments }: ClientState): View => castView(fragments);
  return {
    /** Returns the whole view, and re-renders on every update. */
    useView: () => useClientState(getView),
    useOptions: (): Options => useClientState((state) => getView(state).options),
    /** Returns the view fragment at `key`, or undefined if it is not visible to this seat. */
    useViewFragment: <Key extends keyof View>(key: Key): FragmentValue<View, Key> =>
      useClientState((state) => getView(state)[key]),
    useViewFragments: <Prefix extends KeyPrefix<View>>(prefix: Prefix) =>
      useClientState((state) => listFragments(getView(state), prefix)),
  };
}

/** The view hooks for screens that several games share. */
export const { useOptions: useTableOptions, useViewFragment, useViewFragments } = createViewHooks<TabletopViewSchema>();

/** Returns the revision for `key`, which identifies the current scene, challenge or round. See `RevisionRules`. */
export const useRevision = (key: string) => useViewFragment(`revision/${key}`) ?? "";

const groupCache = new WeakMap<object, Map<string, unknown[]>>();
const NO_FRAGMENTS: readonly never[] = [];

/** Returns the fragments whose keys start with `kind/`, in unspecified order. The grouping is cached per view. */
export function listFragments<View extends object, Prefix extends KeyPrefix<View>>(
  fragments: View,
  kind: Prefix,
): readonly PrefixValue<View, Prefix>[] {
  let fragmentsByKind = groupCache.get(fragments);
  if (!fragmentsByKind) {
    fragmentsByKind = new Map();
    for (const key in fragments) {
      const prefix = key.slice(0, key.indexOf("/") + 1);
      if (!fragmentsByKind.get(prefix)?.push(fragments[key])) fragmentsByKind.set(prefix, [fragments[key]]);
    }
    groupCache.set(fragments, fragmentsByKind);
  }
  return (fragmentsByKind.get(`${kind}/`) as PrefixValue<View, Prefix>[] | undefined) ?? NO_FRAGMENTS;
}

export const useTableView = () => useViewFragment("table");

/** Returns whether this seat runs the table: the Magister's, or the owner's at a table with no Magister. */
export const useCanManage = () => (useTableView().owner ?? MAGISTER) === useTableSession().seat;

/** Returns whether this seat may start, resume or rewind play that has stopped. Any player may while the owner is offline. */
export function useCanContinuePlay(): boolean {
  const isSubstitute = isOwnerSubstitute(useTableView().owner, useTableSession().seat, useViewFragment("online"));
  return useCanManage() || isSubstitute;
}

/** Returns the first of this seat's heroes that an adventure waits for. */
export function useAwaitedHeroId(): string | undefined {
  const { seat } = useTableSession();
  return useClientState(({ fragments }) => {
    const view = castView(fragments);
    return view.adventure?.awaitedHeroIds.find((id) => isPlayedBy(view[`token/${id}`], seat));
  });
}

/** Returns the currently seated players, in join order. */
export function usePlayers(): { seat: SeatId; name: string }[] {
  const people = useViewFragment("people");
  return useTableView().players.map((seat) => ({ seat, name: people?.[seat] ?? "" }));
}
