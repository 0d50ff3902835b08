import type { Placed } from "../../../../../map/grid.ts";
import type { Fog } from "../../../../../map/known-map.ts";
import { hasAnySpace, NO_SPACES, type SpaceSet } from "../../../../../map/space-set.ts";
import type { Character, Scene } from "../state.ts";

const UNEXPLORED: Fog = { explored: NO_SPACES, visible: NO_SPACES };

/** Returns undefined if the scene has no fog. */
export const getFog = ({ grid, fog }: Scene): Fog | undefined => (grid?.fog ? (fog ?? UNEXPLORED) : undefined);

/** Whether `character` shares its sight with the party, and is never lost in the fog. */
export const isExplorer = ({ npc, seat }: Pick<Character, "npc" | "seat">) => !npc || seat !== null;

/** Whether `placed` covers one of `spaces`. Undefined stands for every space, and what has no position is on all. */
export const isOnSpaces = (spaces: SpaceSet | undefined, { at, span }: Placed) =>
  !spaces || !at || hasAnySpace(spaces, at, span);

/** Whether the players have been told the name of `character`. */
export const isNameKnown = ({ hidden, unseen }: Pick<Character, "hidden" | "unseen">) =>
  !hidden || unseen === "idle" || unseen === "fighting";
