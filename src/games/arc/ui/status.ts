import { isPlayedBy } from "../../../engine/characters/players.ts";
import { useSetting } from "../../../web/features/cast/setting.tsx";
import type { StatusBarProps } from "../../../web/features/table/layout/status-props.ts";
import { useTableSession } from "../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { useViewFragment, useViewFragments } from "./view-hooks.ts";

/** ARC has no turns, so the status bar shows only whether this seat has a pending prompt. */
export function useStatus(): StatusBarProps {
  const t = useTranslation();
  const { seat } = useTableSession();
  const { name } = useSetting();
  const prompts = useViewFragments("prompt");
  const isOwnTurn = prompts.some((prompt) => isPlayedBy(prompt, seat));
  const hasAdventureEnded = Boolean(useViewFragment("adventureEnding"));
  const isIdle = prompts.length === 0 && !hasAdventureEnded;
  const detail = isOwnTurn ? t("arc.ui.yourMove") : isIdle ? t("arc.ui.anyone") : undefined;
  return { phase: name || t("arc.ui.firstPage"), detail, isOwnTurn };
}
