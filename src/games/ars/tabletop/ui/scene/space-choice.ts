import type { Space } from "../../../../../map/grid.ts";
import {
  type Area,
  clampToGrid,
  formatSpaceName,
  getAreaAround,
  getGridArea,
  isSameSpace,
  isWithinArea,
  listConnectedSpaces,
  listSpaces,
  type Placed,
  toArea,
} from "../../../../../map/grid.ts";
import type { KnownMap } from "../../../../../map/known-map.ts";
import { listRuns } from "../../../../../map/space-set.ts";
import { useSendCommand } from "../../../../../web/features/table/commands/command-hooks.tsx";
import { isOnSpaces } from "../../rules/fog/state.ts";
import { canSee } from "../../rules/reach.ts";
import type { TokenView } from "../../rules/view.ts";
import { updateInteractionState, useCurrentActor, useInteractionState } from "../interaction-state.ts";
import type { SpaceChoice } from "../map/pieces.ts";
import { useKnownMap, useRequests, useThings, useTokens } from "../view-hooks.ts";
import { endSpacePickOnSuccess, useMoveBehavior } from "./move-behavior.ts";

/** Above this count, spaces are not highlighted individually. They can still be tapped. */
const MAX_HIGHLIGHTED_SPACES = 450;

const listHighlightedSpaces = (...areas: Area[]) =>
  areas.reduce((sum, { width, height }) => sum + width * height, 0) > MAX_HIGHLIGHTED_SPACES
    ? []
    : areas.flatMap(listSpaces);

/** Returns the top left space that centres a character of `span` as near to `space` as `area` allows. */
function computeTopLeft(area: Area, space: Space, span = 1): Space {
  if (!isWithinArea(area, space)) return space;
  const offset = Math.floor((span - 1) / 2);
  const { x, y } = clampToGrid(area, { x: space.x - offset - area.x, y: space.y - offset - area.y }, span);
  return { x: area.x + x, y: area.y + y };
}

/** Returns the active space selection, or undefined if there is none. */
export function useSpaceChoice(): SpaceChoice | undefined {
  const send = useSendCommand<object>();
  const map = useKnownMap();
  const actor = useCurrentActor();
  const getMoveBehavior = useMoveBehavior();
  const { aim, spaces: pickedSpaces = [] } = useInteractionState();
  const pieces = [...useTokens(), ...useThings()];
  const searchRequest = useRequests().find((request) => request.kind === "search" && request.who === actor?.id);
  if (!map) return undefined;
  const { grid } = map;

  if (aim?.kind === "paint") {
    const onPickArea = (area: Area) => void send({ type: "paintFog", areas: [area], explored: aim.explored });
    return { spaces: [], from: { at: null }, onPick: (space) => onPickArea(toArea(space)), onPickArea };
  }
  if (aim?.kind === "place") {
    const gridArea = getGridArea(grid);
    const piece: Placed = pieces.find(({ id }) => id === aim.what) ?? { at: null };
    return {
      spaces: listHighlightedSpaces(gridArea),
      from: piece,
      onPick: (space) =>
        void endSpacePickOnSuccess(
          send({ type: "place", what: aim.what, at: computeTopLeft(gridArea, space, piece.span) }),
        ),
    };
  }
  if (!actor) return undefined;
  const { token } = actor;
  if (searchRequest?.kind === "search") return buildSearchChoice(map, token, pickedSpaces, searchRequest.spaces);
  const move = aim?.kind === "move" && getMoveBehavior(actor);
  if (!move) return undefined;
  // Among walls a tap names the top left space, since a centred position may not fit.
  const getTopLeft = (space: Space) => (move.findRoute ? space : computeTopLeft(move.allowedArea, space, token.span));
  const destinations = move.getDestinations?.();
  const candidates = listHighlightedSpaces(...(destinations ? listRuns(destinations) : [move.allowedArea]));
  return {
    spaces: candidates.filter((space) => !move.validateDrop(getTopLeft(space))),
    from: token,
    onPick: (space) =>
      isSameSpace(getTopLeft(space), token.at)
        ? updateInteractionState({ aim: undefined })
        : move.onDrop(getTopLeft(space)),
  };
}

function buildSearchChoice(
  { grid, fog }: KnownMap,
  searcher: TokenView,
  pickedSpaces: Space[],
  maxSpaces: number,
): SpaceChoice | undefined {
  if (!searcher.at) return undefined;
  const areas = [
    getAreaAround(grid, searcher.at, 1, searcher.span),
    ...pickedSpaces.map((space) => getAreaAround(grid, space, 1)),
  ];
  const adjacentSpaces = new Map(
    areas
      .flatMap(listSpaces)
      .filter((at) => isOnSpaces(fog?.explored, { at }) && canSee(grid, searcher, { at }))
      .map((space) => [formatSpaceName(space), space]),
  );
  return {
    spaces: pickedSpaces.length < maxSpaces ? [...adjacentSpaces.values()] : pickedSpaces,
    picked: pickedSpaces,
    from: searcher,
    onPick(space) {
      const others = pickedSpaces.filter((other) => !isSameSpace(other, space));
      if (others.length < pickedSpaces.length)
        updateInteractionState({ spaces: listConnectedSpaces(searcher, others) });
      else if (pickedSpaces.length < maxSpaces && adjacentSpaces.has(formatSpaceName(space)))
        updateInteractionState({ spaces: [...pickedSpaces, space] });
    },
  };
}
