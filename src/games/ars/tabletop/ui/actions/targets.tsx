import { Box } from "lucide-react";
import type { ReactNode } from "react";
import { computeGap, type Placed } from "../../../../../map/grid.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { TokenView } from "../../rules/view.ts";
import { useRulesetText } from "../adapter.ts";
import { formatFacts } from "../facts.ts";
import { describeHealth, Face } from "../token.tsx";
import { type Actor, useThings, useTokens } from "../view-hooks.ts";

/** One selectable target of an action. */
export interface TargetOption {
  id: string;
  title: string;
  note?: string | undefined;
  before?: ReactNode;
}

const getDistanceTo = ({ token }: Actor, target: Placed) => computeGap(token, target) ?? 0;

function useDistanceFormatter(actor: Actor) {
  const formatText = useRulesetText();
  return (target: Placed) => {
    const count = getDistanceTo(actor, target);
    return count > 0 && formatText("ars.ui.apart", { count });
  };
}

/** Lists living characters, sorted by `priority` side and then by distance. */
function useCharacterTargets(actor: Actor, priority: "foes" | "friends"): TargetOption[] {
  const t = useTranslation();
  const formatDistance = useDistanceFormatter(actor);
  const getSortRank = ({ side, hidden }: TokenView) =>
    hidden ? 2 : Number((side === actor.token.side) === (priority === "foes"));
  return useTokens()
    .filter(({ fallen }) => !fallen)
    .sort(
      (left, right) =>
        getSortRank(left) - getSortRank(right) || getDistanceTo(actor, left) - getDistanceTo(actor, right),
    )
    .map((token) => ({
      id: token.id,
      title: token.name,
      note: formatFacts(t, formatDistance(token), describeHealth(token), token.looks),
      before: <Face token={token} />,
    }));
}

export const useOtherTargets = (actor: Actor, priority: "foes" | "friends") =>
  useCharacterTargets(actor, priority).filter(({ id }) => id !== actor.id);

/** Lists the other characters, followed by unbroken objects. */
export function useAttackTargets(actor: Actor): TargetOption[] {
  const t = useTranslation();
  const formatDistance = useDistanceFormatter(actor);
  const objects = useThings()
    .filter(({ health }) => health?.hitPoints)
    .sort((left, right) => getDistanceTo(actor, left) - getDistanceTo(actor, right))
    .map((thing) => ({
      id: thing.id,
      title: thing.name,
      note: formatFacts(t, formatDistance(thing), thing.facts),
      before: <Box className="object-icon" aria-hidden />,
    }));
  return [...useOtherTargets(actor, "foes"), ...objects];
}

/**
 * Returns the `draftId` and `targets` of a `RollDialog` whose effect harms one of `foes`, or else helps a friend. Each
 * has its own draft, so that the target of a helpful effect does not carry over to a harmful one.
 */
export function useEffectTargets(actor: Actor, draftId: string, foes: TargetOption[] | undefined, targetId?: string) {
  const t = useTranslation();
  const friends = useCharacterTargets(actor, "friends");
  const selection = foes
    ? { options: foes, initialId: targetId }
    : { options: friends, initialId: targetId ?? actor.id };
  return {
    draftId: `${draftId}/${foes ? "attack" : "aid"}`,
    targets: { label: t("ars.ui.target"), field: "target", ...selection },
  };
}
