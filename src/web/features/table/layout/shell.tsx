import "./notices.css";
import { SecretAimNotice } from "../../cast/secret-aim-notice.tsx";
import "./shell.css";
import { type LucideIcon, ScrollText } from "lucide-react";
import { type ComponentType, createContext, type ReactNode, use, useEffect, useRef, useState } from "react";
import { Observable } from "../../../../client/observable.ts";
import { lazyComponent } from "../../../components/lazy-component.tsx";
import { withCatalogues } from "../../../i18n/language.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useObservable } from "../../../platform/use-observable.ts";
import { CounterStrip } from "../../counters/counter-strip.tsx";
import { HandoutNotice, useDocumentsButton } from "../../documents/entry-points.tsx";
import { useLogAnnouncements } from "../log/announcements.ts";
import { LogPanel } from "../log/log-panel.tsx";
import { Ticker } from "../log/ticker.tsx";
import { ViewAsNotice } from "../seats/view-as.tsx";
import { useClientState, useTableSession } from "../session-context.ts";
import { openPeopleDialog, TableHeader } from "./header.tsx";
import { PauseNotice } from "./pause.tsx";
import { StatusBar } from "./status-bar.tsx";
import type { StatusBarProps } from "./status-props.ts";

export interface Panel {
  id: string;
  label: string;
  icon: LucideIcon;
  /** On a laptop, all side panels are visible at once, beside one main panel. */
  column: "side" | "main";
  content: ReactNode;
  /** The names by which an adventure's hints refer to it, separated by spaces. Defaults to `id`. */
  control?: string;
}

export interface ExtensionDockProps {
  /** The id of the selected panel. */
  activeId: string;
  /** The game's first panel. */
  gamePanel: Panel;
  ticker: ReactNode;
  /** The game's dock. */
  children: ReactNode;
}

/** What a feature adds to the shell of any game: a first tab, and a component that lays out the dock. */
export interface ShellExtension {
  panel: Panel;
  Dock: ComponentType<ExtensionDockProps>;
}

export const ShellExtensionContext = createContext<ShellExtension | null>(null);

interface ShellProps {
  /** The first panel is selected initially. The log panel is appended. */
  panels: [Panel, ...Panel[]];
  status: StatusBarProps;
  /** The currently available actions, pinned to the bottom whichever panel is selected. */
  dock?: ReactNode;
  /** Hides the ticker, to save space on a phone. */
  isTickerHidden?: boolean;
}

const SeatRequestNotice = lazyComponent(
  async () => (await withCatalogues(import("../seats/seat-requests.tsx"), "settings")).SeatRequestNotice,
);

const AdventurePrompts = lazyComponent(
  async () =>
    (await withCatalogues(import("../../adventure/magister/adventure-prompts.tsx"), "adventureScreens", "adventure"))
      .AdventurePrompts,
  null,
);

/** Lays out the dock of a table with no `ShellExtension`. */
function DefaultDock({ ticker, children }: ExtensionDockProps) {
  // The log of an adventure that has stopped still needs its catalogue.
  const hasAdventure = useClientState(
    ({ fragments, log }) =>
      "hints" in fragments || log.some(({ lines }) => lines.some(({ text }) => text.key.startsWith("adventure."))),
  );
  return (
    <>
      {ticker}
      {hasAdventure && <AdventurePrompts />}
      {children}
    </>
  );
}

export const selectedPanelId = new Observable<string | null>(null);

/** Selects the panel `id`. */
export const showPanel = (id: string) => selectedPanelId.set(id);

/** Returns whether a chat message has arrived since the log was last visible. */
function useUnreadChat(isLogVisible: boolean): boolean {
  const latestChatId = useClientState(
    ({ log }) =>
      log.findLast(({ lines: [line] }) => line?.tone === "speech" && line.text.key !== "adventure.log.chosen")?.id,
  );
  const [lastReadId, setLastReadId] = useState(latestChatId);
  if (isLogVisible && lastReadId !== latestChatId) setLastReadId(latestChatId);
  return latestChatId !== undefined && lastReadId !== latestChatId;
}

/**
 * Changes with the scene, turn or step, after which a dock button with an unchanged label, such as "End turn", has a
 * new target.
 */
const useTurnRevision = () =>
  useClientState(({ fragments }) => ["scene", "turn", "step"].map((key) => fragments[`revision/${key}`]).join());

/**
 * The layout of every table: tabs on a phone, three columns on a laptop. Panels stay mounted, so input survives
 * switching tabs.
 */
export function TableShell({ panels: gamePanels, status, dock, isTickerHidden }: ShellProps) {
  const extension = use(ShellExtensionContext);
  const panels = extension ? [extension.panel, ...gamePanels] : gamePanels;
  const Dock = extension?.Dock ?? DefaultDock;
  const t = useTranslation();
  const { isMagister } = useTableSession();
  const documentsButton = useDocumentsButton();
  const hasSeatRequests = useClientState(({ fragments }) => "seatRequests" in fragments);
  const selectedId = useObservable(selectedPanelId);
  useEffect(() => () => selectedPanelId.set(null), []);
  useLogAnnouncements();
  const turnRevision = useTurnRevision();
  const dockRef = useRef<HTMLElement>(null);
  const tabs: Omit<Panel, "column" | "content">[] = [...panels, { id: "log", label: t("log.title"), icon: ScrollText }];
  const activeId = (tabs.find(({ id }) => id === selectedId) ?? gamePanels[0]).id;
  const hasUnread = useUnreadChat(activeId === "log");
  const mainPanels = panels.filter(({ column }) => column === "main");
  const sidePanels = panels.filter(({ column }) => column === "side");
  const mainPanel = mainPanels.find(({ id }) => id === activeId) ?? gamePanels.find(({ column }) => column === "main");

  const renderPanel = ({ id, label, content, control = id }: Panel) => (
    <section
      key={id}
      className="panel"
      aria-label={label}
      tabIndex={0}
      data-control={control}
      data-active={id === activeId}
      data-main={id === mainPanel?.id}
    >
      {content}
    </section>
  );
  const renderTab = ({ id, label, icon: Icon, control = id }: (typeof tabs)[number], isCurrent: boolean) => (
    <button
      key={id}
      type="button"
      aria-current={isCurrent}
      data-control={control}
      data-unread={id === "log" && hasUnread}
      onClick={() => showPanel(id)}
    >
      <Icon aria-hidden />
      {label}
    </button>
  );
  return (
    <div className="shell" data-sidebar={sidePanels.length > 0}>
      <TableHeader />
      <main>
        <button type="button" className="skip-link button primary" onClick={() => dockRef.current?.focus()}>
          {t("table.skip")}
        </button>
        <div className="banners">
          <ViewAsNotice />
          <PauseNotice />
          {hasSeatRequests && <SeatRequestNotice onShowAll={openPeopleDialog} />}
          {!isMagister && <HandoutNotice />}
          {!isMagister && <SecretAimNotice />}
          <StatusBar {...status} />
          {!isMagister && <CounterStrip />}
        </div>
        <div className="side-column">{sidePanels.map(renderPanel)}</div>
        <div className="main-column">
          {mainPanels.length > 1 && (
            <div className="tabs main-tabs">{mainPanels.map((panel) => renderTab(panel, panel === mainPanel))}</div>
          )}
          {mainPanels.map(renderPanel)}
        </div>
        <LogPanel isActive={activeId === "log"} />
        <section
          ref={dockRef}
          tabIndex={-1}
          className="dock"
          data-press-context={turnRevision}
          aria-label={t("table.actions")}
        >
          <Dock
            activeId={activeId}
            gamePanel={gamePanels[0]}
            ticker={<Ticker isShown={activeId !== "log" && !isTickerHidden} onPress={() => showPanel("log")} />}
          >
            {dock}
          </Dock>
        </section>
      </main>
      <nav className="tabs">
        {tabs.map((tab) => renderTab(tab, tab.id === activeId))}
        {documentsButton && (
          <button type="button" aria-haspopup="dialog" onClick={documentsButton.open}>
            <documentsButton.icon aria-hidden />
            {documentsButton.label}
          </button>
        )}
      </nav>
    </div>
  );
}
