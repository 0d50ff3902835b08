import { Footprints } from "lucide-react";
import { computeGap, getAreaAround, listSpaces, type Placed, type Space } from "../../../../../map/grid.ts";
import { hasSpace } from "../../../../../map/space-set.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { canTouch } from "../../rules/reach.ts";
import { ACTIONS_PER_TURN } from "../../rules/state.ts";
import { useActionFields } from "../interaction-state.ts";
import { type MoveBehavior, useMoveBehavior } from "../scene/move-behavior.ts";
import { type Actor, useCommand, useKnownMap, useThings, useTokens } from "../view-hooks.ts";

const getDistance = (from: Space, to: Space) => Math.hypot(to.x - from.x, to.y - from.y);

/** Returns a function that finds the nearest space adjacent to a target that one move of `actor` reaches. */
export function useApproachFinder(actor: Actor) {
  const grid = useKnownMap()?.grid;
  const getMoveBehavior = useMoveBehavior();
  return (target: Placed): Space | undefined => {
    const move = getMoveBehavior(actor);
    const { at: from, span } = actor.token;
    if (!grid || !move || !from || !target.at) return undefined;
    return listSpaces(getAreaAround(grid, target.at, span, target.span))
      .sort((first, second) => getDistance(from, first) - getDistance(from, second))
      .find(
        (at) =>
          computeGap({ at, span }, target) === 1 && canTouch(grid, { at, span }, target) && !move.validateDrop(at),
      );
  };
}

/** Returns the destination of `move` that is nearest to `goal`, if it is nearer than `from`. */
function findNearestDestination(move: MoveBehavior | undefined, from: Space | null, goal: Space | null) {
  if (!move || !from || !goal) return undefined;
  // `validateDrop` searches the whole map to explain an unreachable space, so those are filtered out first.
  const destinations = move.getDestinations?.();
  return listSpaces(move.allowedArea)
    .filter((at) => getDistance(at, goal) < getDistance(from, goal) && (!destinations || hasSpace(destinations, at)))
    .sort((first, second) => getDistance(first, goal) - getDistance(second, goal))
    .find((at) => !move.validateDrop(at));
}

interface ApproachButtonProps {
  actor: Actor;
  targetId: string | undefined;
  isPrimary: boolean;
  onArrive?(): void;
}

/**
 * Moves `actor` to the nearest space adjacent to the target or, if one move does not suffice and `isPrimary`, towards
 * it. Renders only if an action remains afterwards.
 */
export function ApproachButton({ actor, targetId, isPrimary, onArrive }: ApproachButtonProps) {
  const t = useTranslation();
  const send = useCommand();
  const findApproach = useApproachFinder(actor);
  const getMoveBehavior = useMoveBehavior();
  const { actionFields } = useActionFields(actor);
  const target = [...useTokens(), ...useThings()].find(({ id }) => id === targetId);
  const { token, offers } = actor;
  if (!target || offers.action?.action === ACTIONS_PER_TURN) return null;
  if ((computeGap(token, target) ?? 0) <= offers.reach) return null;
  const adjacentSpace = findApproach(target);
  const to = adjacentSpace ?? (isPrimary && findNearestDestination(getMoveBehavior(actor), token.at, target.at));
  return (
    to && (
      <Button
        variant={isPrimary ? "primary" : undefined}
        icon={Footprints}
        onPress={async () => (await send({ type: "move", ...actionFields, to })) && onArrive?.()}
      >
        <span className="truncate">
          {t(adjacentSpace ? "ars.ui.approach" : "ars.ui.advance", { name: target.name })}
        </span>
      </Button>
    )
  );
}
