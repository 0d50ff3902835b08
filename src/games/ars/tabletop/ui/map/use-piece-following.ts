import { useEffect, useEffectEvent, useRef } from "react";
import { computeGap, toArea } from "../../../../../map/grid.ts";
import type { Camera } from "./camera.ts";
import type { BoardToken } from "./pieces.ts";

type OptionalToken = BoardToken | undefined;

function findNearestOpponent(tokens: readonly BoardToken[], actor: BoardToken): OptionalToken {
  const getGap = (token: BoardToken) => computeGap(actor, token) ?? 0;
  return tokens
    .filter(({ at, side, fallen, hidden }) => at && side !== actor.side && !fallen && !hidden)
    .reduce<OptionalToken>(
      (nearest, token) => (nearest && getGap(nearest) <= getGap(token) ? nearest : token),
      undefined,
    );
}

const listAreas = (...pieces: OptionalToken[]) =>
  pieces.flatMap((piece) => (piece?.at ? toArea(piece.at, piece.span) : []));

/**
 * Keeps `actor` in view together with the active character or, on its own turn, with the nearest opponent. If both do
 * not fit, the one that moved or changed last has priority.
 */
export function usePieceFollowing(
  camera: Camera,
  tokens: readonly BoardToken[],
  actor: OptionalToken,
  activeId: string | null | undefined,
): void {
  const active = tokens.find(({ id }) => id === activeId);
  const followToken = useEffectEvent((token: OptionalToken) => {
    if (!token) return;
    const other = actor && actor === active ? findNearestOpponent(tokens, actor) : token === actor ? active : actor;
    camera.followAreas(listAreas(token, other));
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: these changes can move the token out of view
  useEffect(() => followToken(active ?? actor), [camera, active?.id, active?.at?.x, active?.at?.y]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above
  useEffect(() => followToken(actor), [camera, actor?.id, actor?.at?.x, actor?.at?.y]);
}

/** Shows `actor` together with the nearest opponent that has just come into view, as when a door opens on it. */
export function useArrivalFollowing(camera: Camera, tokens: readonly BoardToken[], actor: OptionalToken): void {
  const previousTokens = useRef(tokens);
  const followArrival = useEffectEvent(() => {
    if (!actor) return;
    const previousIds = new Set(previousTokens.current.flatMap(({ id, at }) => (at ? id : [])));
    const arrivals = tokens.filter(({ id }) => !previousIds.has(id));
    const opponent = findNearestOpponent(arrivals, actor);
    if (opponent) camera.followAreas(listAreas(actor, opponent));
  });
  useEffect(() => {
    followArrival();
    previousTokens.current = tokens;
  }, [tokens]);
}
