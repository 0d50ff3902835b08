import { BookOpenText } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { AdventureView } from "../../../engine/adventure/view.ts";
import { isPlayedBy } from "../../../engine/characters/players.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { type ShellExtension, ShellExtensionContext } from "../table/layout/shell.tsx";
import { useTableSession, useViewFragment } from "../table/session-context.ts";
import { AdventureDock } from "./adventure-dock.tsx";
import { useHeroes } from "./adventure-hooks.ts";
import { Lobby } from "./start/lobby.tsx";
import { StoryPanel } from "./story/story-panel.tsx";
import { STORY_PANEL_ID } from "./story/use-story.ts";
import { useStoryFocus } from "./story/use-story-focus.ts";

/** A player's screen at a table with no Magister. `children` is the game's screen, which it extends. */
export function AdventureTable({ children }: { children: ReactNode }) {
  const adventure = useViewFragment("adventure");
  const { seat } = useTableSession();
  const hasHero = useHeroes().some((hero) => isPlayedBy(hero, seat));
  const [isBuilding, setBuilding] = useState(false);
  if (isBuilding && hasHero) setBuilding(false);
  if (adventure && (hasHero || isBuilding))
    return <RunningAdventure adventure={adventure}>{children}</RunningAdventure>;
  return <Lobby onBuild={() => setBuilding(true)} />;
}

function RunningAdventure({ adventure, children }: { adventure: AdventureView; children: ReactNode }) {
  const t = useTranslation();
  useStoryFocus(adventure);
  const extension = useMemo<ShellExtension>(
    () => ({
      panel: {
        id: STORY_PANEL_ID,
        label: t("adventure.ui.story"),
        icon: BookOpenText,
        column: "main",
        content: <StoryPanel />,
      },
      Dock: AdventureDock,
    }),
    [t],
  );
  return <ShellExtensionContext value={extension}>{children}</ShellExtensionContext>;
}
