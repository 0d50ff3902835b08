import { isControlledBy } from "../../../../../engine/characters/member.ts";
import { openLazyDialog } from "../../../../../web/components/lazy-component.tsx";
import { useTableSession, useTableView } from "../../../../../web/features/table/session-context.ts";
import type { TokenView } from "../../rules/view.ts";
import { openAttackDialog } from "../actions/attack-dialog.tsx";
import { selectCharacter, startSpacePick, useCurrentActor, useInteractionState } from "../interaction-state.ts";
import { useScene } from "../view-hooks.ts";

/**
 * Returns the token tap handler: attack a foe in a fight, move the own character, and otherwise inspect it or, for the
 * Magister, select it.
 */
export function useTokenTap() {
  const { seat, isMagister } = useTableSession();
  const { players } = useTableView();
  const { fight, grid } = useScene();
  const { selected } = useInteractionState();
  const actor = useCurrentActor();
  // The Magister's dock follows a player's turn automatically, which does not mean that they intend to act for that
  // player.
  const controlledActor =
    actor && (selected === actor.id || isControlledBy(actor.token, seat, players)) ? actor : undefined;
  return (token: TokenView) => {
    const isFoe = !token.fallen && !token.hidden && token.side !== controlledActor?.token.side;
    if (controlledActor && fight && isFoe && !controlledActor.offers.closed.melee)
      openAttackDialog(controlledActor, token);
    else if (token.id === controlledActor?.id && grid && !controlledActor.offers.closed.move)
      startSpacePick({ kind: "move" });
    else if (isMagister) selectCharacter(token.id);
    else
      void openLazyDialog(() => import("./token-dialog.tsx").then(({ TokenDialog }) => <TokenDialog id={token.id} />));
  };
}
