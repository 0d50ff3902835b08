import { useEffect } from "react";
import { isControlledBy } from "../../../../engine/characters/member.ts";
import { useSetting } from "../../../../web/features/cast/setting.tsx";
import type { StatusBarProps } from "../../../../web/features/table/layout/status-props.ts";
import { useAwaitedHeroId, useTableSession, useTableView } from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { selectCharacter } from "./interaction-state.ts";
import { type Actor, useScene, useTokens } from "./view-hooks.ts";

/** Returns the status bar's props. Also clears this device's interaction state when the turn changes. */
export function useStatus(actor: Actor | undefined): StatusBarProps {
  const t = useTranslation();
  const { seat, isMagister } = useTableSession();
  const { name } = useSetting();
  const { fight, ending } = useScene();
  const { players } = useTableView();
  const activeToken = useTokens().find(({ id }) => id === fight?.turn);
  const awaitedId = useAwaitedHeroId();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs as each turn ends, and when a hero is awaited
  useEffect(() => selectCharacter, [activeToken?.id, awaitedId]);

  if (ending) return { phase: t(`ars.ending.${ending}`) };
  if (!isMagister && !fight && actor?.token.fallen) return { phase: t("ars.refusal.dead", { who: actor.token.name }) };
  if (!fight) return { phase: name || t("ars.ui.freePlay") };
  const phase = t("ars.round", { round: fight.round });
  if (!activeToken) return { phase, detail: t("map.unseenTurn") };
  const isOwnTurn = isControlledBy(activeToken, seat, players);
  const detail = isOwnTurn && !isMagister ? t("ars.ui.yourTurn") : t("ars.ui.isUp", { who: activeToken.name });
  return { phase, detail, isOwnTurn };
}
