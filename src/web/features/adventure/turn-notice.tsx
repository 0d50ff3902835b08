import { Hourglass, Swords, WandSparkles } from "lucide-react";
import { useEffect, useState } from "react";
import { IDLE_TIMEOUT_MS } from "../../../engine/adventure/director.ts";
import type { AdventureView } from "../../../engine/adventure/view.ts";
import { getControllingSeat } from "../../../engine/characters/member.ts";
import { isPlayedBy } from "../../../engine/characters/players.ts";
import { Button } from "../../components/button.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useClientState, useTableSession, useTableView } from "../table/session-context.ts";
import { useHeroes, useTableCommand } from "./adventure-hooks.ts";

/** Returns whether `IDLE_TIMEOUT_MS` has passed since the last log item other than chat, or since `key` changed. */
function useIsIdle(key: string): boolean {
  const itemId = useClientState(({ log }) => log.findLast(({ lines }) => lines[0]?.tone !== "speech")?.id);
  const activityKey = `${key}/${itemId}`;
  const [idleKey, setIdleKey] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setIdleKey(activityKey), IDLE_TIMEOUT_MS);
    return () => clearTimeout(timer);
  }, [activityKey]);
  return idleKey === activityKey;
}

/** Says which hero must act, or that the foes are acting. After a timeout, it offers to autoplay that hero. */
export function TurnNotice({ adventure: { awaitedHeroIds, phase } }: { adventure: AdventureView }) {
  const t = useTranslation();
  const send = useTableCommand();
  const { seat } = useTableSession();
  const { players, paused } = useTableView();
  const awaitedHeroes = useHeroes().filter(({ id }) => awaitedHeroIds.includes(id));
  const isIdle = useIsIdle(awaitedHeroIds.join());
  const hero = awaitedHeroes.find((candidate) => isPlayedBy(candidate, seat)) ?? awaitedHeroes[0];
  const isOwn = isPlayedBy(hero, seat);
  const canAutoplay = hero && isIdle && !paused;
  if (phase !== "fight" && phase !== "test" && !canAutoplay) return null;
  const controller = isOwn ? "own" : hero && players.includes(getControllingSeat(hero, players)) ? "other" : "auto";
  return (
    <p className="adventure-status" data-own={isOwn}>
      {hero || phase !== "fight" ? <Hourglass aria-hidden /> : <Swords aria-hidden />}
      <span className="truncate">
        {hero
          ? t(`adventure.ui.turn.${controller}`, { name: hero.name })
          : t(phase === "fight" ? "adventure.ui.turn.foes" : "adventure.ui.turn.test")}
      </span>
      {canAutoplay && (
        <Button icon={WandSparkles} onPress={() => send({ type: "autoplayHero", who: hero.id })}>
          {t("adventure.ui.autoplay", { isOwn })}
        </Button>
      )}
    </p>
  );
}
