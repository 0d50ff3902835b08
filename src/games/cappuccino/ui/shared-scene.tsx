import "./shared-scene.css";
import { useSetting } from "../../../web/features/cast/setting.tsx";
import { SceneArt } from "../../../web/features/scene/scene-art.tsx";
import { ScaleToFit } from "../../../web/features/shared-screen/scale-to-fit.tsx";
import type { SharedScreenView, StageLayout } from "../../../web/features/shared-screen/shared-screen-view.ts";
import { useIsAdventureRunning } from "../../../web/features/shared-screen/use-is-adventure-running.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { AdventureScene } from "./adventure-scene.tsx";
import { Portrait } from "./health.tsx";
import { LatestAction } from "./latest-action.tsx";
import { ObjectChips } from "./pictures.tsx";
import { RoundTable } from "./round-table.tsx";
import { Ending } from "./scene.tsx";
import { SharedHand } from "./shared-hand.tsx";
import { useIsVoting, useStatus } from "./status.ts";
import { isInScene, useScene, useTokens, useViewFragment } from "./view-hooks.ts";

/** With more heroes the chairs' names are illegible, so the scene's picture replaces the round table. */
const MAX_SEATED_HEROES = 9;

function useLayout(): StageLayout {
  const heroCount = useTokens().filter(({ npc }) => !npc).length;
  const { ending } = useScene();
  const { picture, icon } = useSetting();
  const hasAdventure = useIsAdventureRunning();
  if (ending) return "action";
  if (hasAdventure) return "illustration";
  return picture || icon || heroCount === 0 || heroCount > MAX_SEATED_HEROES ? "illustration" : "board";
}

function SharedScene() {
  const layout = useLayout();
  const hasAdventure = useIsAdventureRunning();
  if (layout === "illustration") return hasAdventure ? <AdventureScene /> : <SceneArt />;
  return <ScaleToFit maxScale={1.8}>{layout === "action" ? <Ending /> : <RoundTable />}</ScaleToFit>;
}

/** The scene's objects, the latest action, and the cards of whoever is up. */
function Footer() {
  const { up: activeId, ending } = useScene();
  const objects = useViewFragment("objects");
  const cards = useViewFragment(`sheet/${activeId}`)?.cards;
  if (ending) return null;
  return (
    <div className="stack cap-screen-hand" inert>
      <ObjectChips objects={objects} />
      <LatestAction />
      {cards && <SharedHand key={activeId} cards={cards} />}
    </div>
  );
}

function useTurnOrder() {
  const t = useTranslation();
  const { up: activeId, ending } = useScene();
  const hasAdventureEnded = Boolean(useViewFragment("adventureEnding"));
  const isVoting = useIsVoting();
  const entries = useTokens()
    .filter(isInScene)
    .map((token) => ({
      id: token.id,
      name: token.name,
      avatar: <Portrait token={token} />,
      note: <span className="text-muted">{t("cappuccino.health.state", { health: token.health })}</span>,
      isActive: token.id === activeId && !ending && !hasAdventureEnded && !isVoting,
    }));
  return { title: t("screen.cast"), entries: entries };
}

export const sharedScreenView: SharedScreenView = { Scene: SharedScene, Footer, useLayout, useStatus, useTurnOrder };
