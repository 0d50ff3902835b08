import "./shared-scene.css";
import { Avatar } from "../../../web/features/cast/avatar.tsx";
import { ScaleToFit } from "../../../web/features/shared-screen/scale-to-fit.tsx";
import type { SharedScreenView } from "../../../web/features/shared-screen/shared-screen-view.ts";
import { useIsAdventureRunning } from "../../../web/features/shared-screen/use-is-adventure-running.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { FeaturedPage } from "./page/comic-page.tsx";
import { listFeaturedPanels } from "./page/featured-panels.ts";
import { listMarkLabels } from "./sheet.tsx";
import { useStatus } from "./status.ts";
import { useOpenPanels, usePanels, useTokens } from "./view-hooks.ts";

/** The scale at which a panel's smallest text is 24 px high. shared-scene.css assumes it. */
const READING_SCALE = 2;

/** Once a scene has a panel, the comic page is its story. An adventure's scene can open with one, so it keeps its description. */
function useLayout() {
  const hasAdventure = useIsAdventureRunning();
  return usePanels().length === 0 || hasAdventure ? "board" : "action";
}

/** Panels that do not fit are paged, starting again whenever one changes. The title panel is scaled down instead. */
function Scene() {
  const panels = listFeaturedPanels(usePanels());
  return (
    <ScaleToFit
      key={panels.map(({ id, grade }) => `${id}/${grade}`).join()}
      minScale={panels.length > 0 ? READING_SCALE : undefined}
      maxScale={READING_SCALE}
    >
      <FeaturedPage />
    </ScaleToFit>
  );
}

function useOrder() {
  const t = useTranslation();
  const openPanels = useOpenPanels();
  const entries = useTokens()
    .filter(({ fallen }) => !fallen)
    .map((token) => ({
      id: token.id,
      name: token.name,
      avatar: <Avatar token={token} />,
      note: <span className="text-muted truncate">{listMarkLabels(token).join(" · ")}</span>,
      isActive: openPanels.some(({ who }) => who.id === token.id),
    }));
  return { title: t("screen.cast"), entries: entries };
}

export const sharedScreenView: SharedScreenView = { Scene, useLayout, useStatus, useTurnOrder: useOrder };
