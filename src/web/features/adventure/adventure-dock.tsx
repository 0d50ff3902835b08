import { ChevronRight, Signpost, Swords } from "lucide-react";
import { Button } from "../../components/button.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import type { ExtensionDockProps } from "../table/layout/shell.tsx";
import { showPanel } from "../table/layout/shell.tsx";
import { useViewFragment } from "../table/session-context.ts";
import { ChoiceList } from "./choice-list.tsx";
import { DeadEndNotice, EndingBanner, NextActions } from "./ending.tsx";
import { HintLayer } from "./hints/hint-layer.tsx";
import { NarrationCard } from "./story/narration-card.tsx";
import { STORY_PANEL_ID } from "./story/use-story.ts";
import { SuccessorOffer, useSuccessors } from "./successor-offer.tsx";
import { TurnNotice } from "./turn-notice.tsx";

/** A player's dock at a table with no Magister: the adventure's controls, above the game's own. */
export function AdventureDock({ activeId, gamePanel, ticker, children }: ExtensionDockProps) {
  const t = useTranslation();
  const adventure = useViewFragment("adventure");
  const successors = useSuccessors();
  if (!adventure) return children;
  const { choices, ending, phase, stallReason, isDeadEnd } = adventure;
  const isStoryShown = activeId === STORY_PANEL_ID;
  const isBlocked = stallReason !== null || isDeadEnd;
  const hasChoices = choices.length > 0;
  // A fight's actions need the game's panel.
  const isFightHidden = isStoryShown && phase === "fight";
  return (
    <>
      <NarrationCard isStoryShown={isStoryShown} />
      {!ending && <HintLayer />}
      {!isStoryShown && !ending && ticker}
      {ending && <EndingBanner ending={ending} />}
      <DeadEndNotice adventure={adventure} />
      {ending || isBlocked ? <NextActions hasEnded={ending !== null} /> : <TurnNotice adventure={adventure} />}
      {hasChoices && isStoryShown && <ChoiceList adventure={adventure} />}
      {hasChoices && !isStoryShown && (
        <Button className="choices-button" control="choices" icon={Signpost} onPress={() => showPanel(STORY_PANEL_ID)}>
          {t("adventure.ui.showChoices", { count: choices.length })}
        </Button>
      )}
      {isStoryShown && !ending && !isBlocked && (isFightHidden || (phase === "rest" && !hasChoices)) && (
        <Button variant="primary" icon={isFightHidden ? Swords : ChevronRight} onPress={() => showPanel(gamePanel.id)}>
          {t(isFightHidden ? "adventure.ui.toFight" : "adventure.ui.continue")}
        </Button>
      )}
      {!ending && (successors.length > 0 ? <SuccessorOffer successors={successors} /> : !isFightHidden && children)}
    </>
  );
}
