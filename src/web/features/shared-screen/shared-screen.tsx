import "./styles/layout.css";
import "./styles/heading.css";
import "./styles/overlay.css";
import { Hand, Hourglass, Maximize, SunMoon, WifiOff } from "lucide-react";
import { type CSSProperties, useSyncExternalStore } from "react";
import { Button } from "../../components/button.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { setTheme, theme } from "../../platform/theme.ts";
import { useSetting } from "../cast/setting.tsx";
import { TurnCountdown } from "../classroom/turn-countdown.tsx";
import { useClientState, useTableView, useViewFragments } from "../table/session-context.ts";
import { LastRoll } from "./last-roll.tsx";
import type { SharedScreenView } from "./shared-screen-view.ts";
import { SidePanel } from "./side-panel.tsx";
import { Stage } from "./stage.tsx";
import { useWakeLock } from "./use-wake-lock.ts";

/** The screen is laid out at this size in pixels, and scaled to fill the viewport. */
const LAYOUT_SIZE = { width: 1280, height: 720 };

function subscribeToResize(onChange: () => void) {
  addEventListener("resize", onChange);
  return () => removeEventListener("resize", onChange);
}

export function SharedScreen({ screenView }: { screenView: SharedScreenView }) {
  const scale = useSyncExternalStore(subscribeToResize, () =>
    Math.min(innerWidth / LAYOUT_SIZE.width, innerHeight / LAYOUT_SIZE.height),
  );
  useWakeLock();
  return (
    <main className="screen" style={{ "--scale": scale } as CSSProperties}>
      <Heading screenView={screenView} />
      <Stage screenView={screenView} />
      <div aria-live="polite" className="screen-latest">
        <LastRoll isHighlight={screenView.isHighlight} />
      </div>
      <SidePanel screenView={screenView} />
      <StatusOverlay />
    </main>
  );
}

function Heading({ screenView: { useStatus } }: { screenView: SharedScreenView }) {
  const t = useTranslation();
  const tableName = useTableView().name;
  const { name } = useSetting();
  const { phase, detail } = useStatus();
  const [prompt, ...otherPrompts] = useViewFragments("prompt");
  const statusText = [phase !== name && phase, detail].filter(Boolean).join(" · ");
  return (
    <header className="screen-heading">
      <div className="caption">
        {name && <p className="screen-label truncate">{tableName}</p>}
        <h1 className="truncate">{name || tableName}</h1>
      </div>
      <div className="screen-status" role="status">
        {statusText && <strong className="truncate">{statusText}</strong>}
        {prompt && (
          <p className="row">
            <Hourglass aria-hidden />
            <span className="truncate">{t("table.waitingOn", { text: prompt.text, more: otherPrompts.length })}</span>
          </p>
        )}
      </div>
      <TurnCountdown />
      <Controls />
    </header>
  );
}

function Controls() {
  const t = useTranslation();
  function toggleTheme() {
    const isDark = theme.get() === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme.get() === "dark";
    setTheme(isDark ? "light" : "dark");
  }
  return (
    <div className="screen-controls">
      <Button variant="quiet" icon={SunMoon} label={t("screen.theme")} onPress={toggleTheme} />
      {document.fullscreenEnabled && (
        <Button
          variant="quiet"
          icon={Maximize}
          label={t("screen.fill")}
          onPress={() => void document.documentElement.requestFullscreen()}
        />
      )}
    </div>
  );
}

/** The pause overlay covers the scene, since the scene's content may be the reason for the pause. */
function StatusOverlay() {
  const t = useTranslation();
  const { paused } = useTableView();
  const isOffline = useClientState(({ connection }) => connection !== "online");
  return (
    <div role="alert" className="screen-overlay">
      {paused && (
        <div className="screen-paused">
          <Hand aria-hidden />
          <h2>{t("pause.title")}</h2>
          <p>{t("pause.text")}</p>
        </div>
      )}
      {isOffline && (
        <p className="screen-offline row">
          <WifiOff aria-hidden />
          {t("table.reconnecting", { unsent: 0 })}
        </p>
      )}
    </div>
  );
}
