import { createMessage, type Message } from "../../../../../i18n/message.ts";
import { type Area, getGridArea, hasBarriers, isBlocking, isWithinArea, type Space } from "../../../../../map/grid.ts";
import type { KnownMap } from "../../../../../map/known-map.ts";
import { hasSpace, type SpaceSet } from "../../../../../map/space-set.ts";
import { useSendCommand } from "../../../../../web/features/table/commands/command-hooks.tsx";
import { isExplorer } from "../../rules/fog/state.ts";
import { findDestinations, findRoute, isFullyExplored, type RouteKnowledge } from "../../rules/routes.ts";
import type { ThingView, TokenView } from "../../rules/view.ts";
import { updateInteractionState, useActionFields, useCurrentActor, useInteractionState } from "../interaction-state.ts";
import type { DragBehavior } from "../map/pieces.ts";
import { type Actor, useKnownMap, useThings, useTokens } from "../view-hooks.ts";

export interface MoveBehavior extends DragBehavior {
  allowedArea: Area;
  validateDrop(to: Space): Message | undefined;
}

/** Ends the space selection if `result` is true. After a refusal it stays active. */
export async function endSpacePickOnSuccess(result: Promise<boolean>): Promise<void> {
  if (await result) updateInteractionState({ aim: undefined });
}

/** Returns undefined on open ground, where every move is a straight line. */
function getRouteKnowledge(map: KnownMap, things: ThingView[], token: TokenView): RouteKnowledge | undefined {
  const { grid, fog } = map;
  return fog || hasBarriers(grid)
    ? { grid, things, explored: isExplorer(token) ? fog?.explored : undefined }
    : undefined;
}

/** Returns a function that builds a character's drag behaviour for a move, from its offers and the known map. */
export function useMoveBehavior() {
  const send = useSendCommand<object>();
  const things = useThings();
  const obstacles = [...useTokens().filter(({ fallen }) => !fallen), ...things.filter(({ solid }) => solid)];
  const map = useKnownMap();
  const actor = useCurrentActor();
  const { aim, waive } = useInteractionState();
  const { actionFields } = useActionFields(actor);
  return ({ id, token, offers }: Pick<Actor, "id" | "token" | "offers">): MoveBehavior | undefined => {
    const type = (id === actor?.id && aim?.kind === "move" && aim.as) || "move";
    const allowedArea = waive && map ? getGridArea(map.grid) : offers.areas?.moves[type];
    if (!allowedArea || !map) return undefined;
    const knowledge = waive ? undefined : getRouteKnowledge(map, things, token);
    const maxSteps = offers.moveLimits[type];
    let destinations: SpaceSet | undefined;
    const getDestinations = (known: RouteKnowledge) => {
      destinations ??= findDestinations(known, token, maxSteps);
      return destinations;
    };
    function validateRoute(known: RouteKnowledge, to: Space): Message | undefined {
      if (hasSpace(getDestinations(known), to)) return undefined;
      if (!isFullyExplored(known.explored, to, token.span)) return createMessage("map.unexplored");
      return createMessage(findRoute(known, token, to) ? "map.tooFar" : "map.noPath");
    }
    return {
      allowedArea,
      ...(knowledge && {
        getDestinations: () => getDestinations(knowledge),
        findRoute: (to) => findRoute(knowledge, token, to, maxSteps),
      }),
      validateDrop(to) {
        const obstacle = obstacles.find((other) => !other.hidden && isBlocking(other, token, to));
        if (!waive && offers.closed[type]) return offers.closed[type];
        const routeError = knowledge && validateRoute(knowledge, to);
        if (routeError) return routeError;
        if (!knowledge && !isWithinArea(allowedArea, to, token.span)) return createMessage("map.tooFar");
        return obstacle && createMessage("ars.refusal.occupied", { name: obstacle.name });
      },
      onDrop: (to) => endSpacePickOnSuccess(send({ type, ...(id === actor?.id ? actionFields : { who: id }), to })),
    };
  };
}
