import "./page.css";
import { LayoutDashboard } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { GameIcon } from "../../../../web/components/game-icon.tsx";
import { useSetting } from "../../../../web/features/cast/setting.tsx";
import { Prose } from "../../../../web/features/documents/prose.tsx";
import { useImageUrl } from "../../../../web/features/images/use-image-url.ts";
import type { Panel } from "../../../../web/features/table/layout/shell.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { PanelView } from "../../rules/view.ts";
import { type PanelDialog, usePage, usePanels, useTokens } from "../view-hooks.ts";
import { CharacterDrawing, SceneCastContext } from "./character-drawing.tsx";
import { listFeaturedPanels } from "./featured-panels.ts";
import { ComicPanel, type PanelHandlers } from "./panel.tsx";

const MAX_SPLASH_FIGURES = 7;

/** Returns the main tab. Tapping a panel opens `Details` for it. */
export function usePagePanel(Details: PanelDialog, above?: ReactNode): Panel {
  const t = useTranslation();
  const content = (
    <div className="stack">
      {above}
      <ComicPage Details={Details} />
    </div>
  );
  return { id: "page", control: "scene", label: t("arc.ui.page"), icon: LayoutDashboard, column: "main", content };
}

/** Groups each panel with its cut-ins into one strip. */
function Strips({ panels, ...handlers }: { panels: PanelView[] } & PanelHandlers) {
  const strips: PanelView[][] = [];
  for (const panel of panels) {
    const lastStrip = strips.at(-1);
    if (panel.cutsInto && lastStrip) lastStrip.push(panel);
    else strips.push([panel]);
  }
  return strips.map((strip) => (
    <div key={strip[0]?.id} className="arc-strip">
      {strip.map((panel) => (
        <ComicPanel key={panel.id} panel={panel} {...handlers} />
      ))}
    </div>
  ));
}

/** Keeps the most recently changed panel in view, including when the tab is reopened or the dock grows. */
function useScrollToLatest() {
  const pageRef = useRef<HTMLDivElement>(null);
  const latestRef = useRef<HTMLElement>(null);
  function scrollToPanel(element: HTMLElement | null) {
    latestRef.current = element;
    element?.scrollIntoView({ block: "nearest" });
  }
  useEffect(() => {
    const observer = new ResizeObserver(() => latestRef.current?.scrollIntoView({ block: "nearest" }));
    const tab = pageRef.current?.closest(".panel");
    if (tab) observer.observe(tab);
    return () => observer.disconnect();
  }, []);
  return { page: pageRef, follow: scrollToPanel };
}

function ComicPage({ Details }: { Details: PanelDialog }) {
  const t = useTranslation();
  const panels = usePanels();
  const { earlier } = usePage();
  const { page: pageRef, follow: scrollToPanel } = useScrollToLatest();
  return (
    <SceneCastContext value={useTokens().filter(({ hidden }) => !hidden)}>
      <div ref={pageRef} className="arc-page">
        <Splash />
        {earlier > 0 && <p className="arc-gutter">{t("arc.ui.earlier", { count: earlier })}</p>}
        <Strips
          panels={panels}
          onChange={scrollToPanel}
          onOpen={(id) => void openDialog(<Details characterId={id} />)}
        />
        {panels.length === 0 && <p className="arc-empty">{t("arc.ui.blankPage")}</p>}
      </div>
    </SceneCastContext>
  );
}

/** The shared screen's page: the featured panels, or the title panel until the scene has any. */
export function FeaturedPage() {
  const panels = listFeaturedPanels(usePanels());
  return (
    <SceneCastContext value={useTokens()}>
      <div className="arc-page">
        {panels.length === 0 && <Splash />}
        {panels.map((panel) => (
          <ComicPanel key={panel.id} panel={panel} />
        ))}
      </div>
    </SceneCastContext>
  );
}

/** The scene's title panel: its characters, in front of its picture or emblem. */
function Splash() {
  const t = useTranslation();
  const { name, description, picture, icon } = useSetting();
  const pictureUrl = useImageUrl(picture);
  const splashTokens = useTokens()
    .filter(({ hidden, fallen }) => !hidden && !fallen)
    .slice(0, MAX_SPLASH_FIGURES);
  return (
    <header className="arc-panel arc-splash" data-illustrated={Boolean(picture ?? icon)}>
      {pictureUrl && <img className="arc-backdrop" src={pictureUrl} alt={name} draggable={false} />}
      <h2>{name || t("arc.ui.firstPage")}</h2>
      {description && <Prose className="arc-caption" text={description} />}
      <div className="arc-stage">
        {icon && !pictureUrl && <GameIcon name={icon} className="arc-emblem" />}
        {splashTokens.map((token) => (
          <CharacterDrawing key={token.id} figure={token} pose="ready" isMirrored={token.npc} />
        ))}
      </div>
    </header>
  );
}
