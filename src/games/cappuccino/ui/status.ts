import { isPlayedBy } from "../../../engine/characters/players.ts";
import type { StatusBarProps } from "../../../web/features/table/layout/status-props.ts";
import { useTableSession, useTableView, useViewFragment } from "../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { getTurnOwner } from "../rules/state.ts";
import { isInScene, useScene, useTokens, useTurnOwnerName } from "./view-hooks.ts";

/** Whether the players are choosing in an adventure with no Magister. Every player votes, whoever has the turn. */
export function useIsVoting(): boolean {
  const hasChoices = Boolean(useViewFragment("adventure")?.choices.length);
  return useTableView().owner !== undefined && hasChoices;
}

export function useStatus(): StatusBarProps {
  const t = useTranslation();
  const { seat, isMagister } = useTableSession();
  const { up: activeId, round, ending, question } = useScene();
  const activeName = useTurnOwnerName(activeId);
  const controlsActive = useTokens().some(
    (token) => isPlayedBy(token, seat) && isInScene(token) && getTurnOwner(token) === activeId,
  );
  const hasAdventureEnded = Boolean(useViewFragment("adventureEnding"));
  const sceneName = useViewFragment("setting").name;
  const isVoting = useIsVoting();
  if (ending) return { phase: t(`cappuccino.ui.${ending}`) };
  if (hasAdventureEnded) return { phase: sceneName };
  if (isVoting) return { phase: t("cappuccino.ui.choose") };
  const isOwnTurn = controlsActive || (isMagister && activeId === null);
  const otherTurnText =
    activeId === null ? t("cappuccino.ui.magistersTurn") : t("cappuccino.ui.turnOf", { who: activeName });
  return {
    phase: isOwnTurn ? t("cappuccino.ui.yourTurn") : otherTurnText,
    detail: t("cappuccino.round", { round }),
    isOwnTurn: isOwnTurn || (isMagister && question?.factors === null),
  };
}
