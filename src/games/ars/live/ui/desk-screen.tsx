import { ClipboardList, Inbox, Layers, PersonStanding, Search } from "lucide-react";
import { useEffect, useEffectEvent, useLayoutEffect } from "react";
import { applyErasure, ERASURE_FRAGMENT_KEY } from "../../../../client/persistence/erasure.ts";
import { normalizeCode } from "../../../../engine/codes.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { showToast } from "../../../../web/components/toasts.tsx";
import { type Panel, showPanel, TableShell } from "../../../../web/features/table/layout/shell.tsx";
import type { StatusBarProps } from "../../../../web/features/table/layout/status-props.ts";
import { useTableSession } from "../../../../web/features/table/session-context.ts";
import { useNow } from "../../../../web/features/table/use-now.ts";
import { loadRules } from "../../../../web/i18n/rules-pages.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { replaceUrl } from "../../../../web/platform/navigation.ts";
import { isRunning } from "../rules/clock.ts";
import { isOnTheField } from "../rules/state.ts";
import { CardsPanel } from "./cards/card-list.tsx";
import { openRecord } from "./characters/record-dialog.tsx";
import { useFormatClockTime } from "./clock/clock.ts";
import { DeskPanel } from "./desk-panel.tsx";
import { useIsOnline, useLiveEvent } from "./event-hooks.ts";
import { FieldPanel } from "./field-panel.tsx";
import { useOrganiser } from "./organiser-tools.ts";
import { useViewFragment, useViewFragments } from "./view-hooks.ts";

const MINUTE_MS = 60_000;

/** The main screen of a live event, for the organiser and for referees. */
export function DeskScreen() {
  const t = useTranslation();
  const organiser = useOrganiser();
  const isEmpty = useLiveEvent().characters.size === 0;
  // An organiser with no roster starts on the panel that imports one.
  const showInitialPanel = useEffectEvent(() => organiser && isEmpty && showPanel("event"));
  useLayoutEffect(() => void showInitialPanel(), []);
  const clashCount = useViewFragments("clash").length;
  const isOnline = useIsOnline();
  useOfflineCache();
  useErasure();
  useScannedCode();

  const fieldPanel: Panel = {
    id: "field",
    label: t("desk.field"),
    icon: Search,
    column: "main",
    content: <FieldPanel />,
  };
  const cardsPanel: Panel = {
    id: "cards",
    label: t("desk.cards"),
    icon: Layers,
    column: "main",
    content: <CardsPanel />,
  };
  const deskPanel: Panel = {
    id: "desk",
    label: t("desk.desk", { clashes: clashCount }),
    icon: Inbox,
    column: "side",
    content: <DeskPanel />,
  };
  const eventPanel: Panel = {
    id: "event",
    label: t("desk.event"),
    icon: ClipboardList,
    column: "main",
    content: organiser && <organiser.EventPanel />,
  };
  const dock = (
    <>
      {!isOnline && <DataAge />}
      {organiser && <organiser.TimeControls />}
    </>
  );
  // While offline, the latest log line is stale, so it is hidden.
  return (
    <div className="desk-shell">
      <TableShell
        status={useStatus()}
        panels={[fieldPanel, cardsPanel, deskPanel, ...(organiser ? [eventPanel] : [])]}
        dock={dock}
        isTickerHidden={!isOnline}
      />
    </div>
  );
}

function useStatus(): StatusBarProps {
  const t = useTranslation();
  const { clock, characters } = useLiveEvent();
  const [now, formatTime] = [useNow(5000), useFormatClockTime()];
  const headCount = [...characters.values()].filter(({ condition }) => isOnTheField(condition)).length;
  const vitals = (
    <>
      <PersonStanding role="img" aria-label={t("desk.headCount")} />
      {headCount}
    </>
  );
  if (!isRunning(clock))
    return {
      phase: formatTime(now),
      detail: t(clock.periods.length > 0 ? "desk.timeIsOut" : "desk.beforeTimeIn"),
      vitals,
    };
  const minutes = Math.max(0, Math.ceil(((clock.nextRecovery ?? now) - now) / MINUTE_MS));
  return { phase: formatTime(now), detail: t("desk.recoveryIn", { minutes }), vitals, isOwnTurn: true };
}

function DataAge() {
  const t = useTranslation();
  const { client } = useTableSession();
  const [now, formatTime] = [useNow(5000), useFormatClockTime()];
  return (
    <p className="desk-age">
      {t("desk.dataAge", {
        time: formatTime(client.lastMessageAt),
        minutes: Math.max(0, Math.floor((now - client.lastMessageAt) / MINUTE_MS)),
      })}
    </p>
  );
}

/** Prefetches everything that this page may need offline. */
function useOfflineCache(): void {
  const { client, game } = useTableSession();
  const { language } = useTranslation();
  useEffect(() => {
    client.enableViewCache();
    loadRules(language, game.id).catch(() => {});
    if (location.protocol === "https:") navigator.serviceWorker?.register("/sw.js").catch(() => {});
  }, [client, game, language]);
}

function useErasure(): void {
  const { client, table } = useTableSession();
  const erasureId = useViewFragment(ERASURE_FRAGMENT_KEY);
  useEffect(() => {
    if (erasureId) applyErasure(client, table, erasureId);
  }, [client, table, erasureId]);
}

/** Opens the record for the `code` query parameter of a pack's QR code. */
function useScannedCode(): void {
  const { characters } = useLiveEvent();
  const openScannedRecord = useEffectEvent(() => {
    const code = new URLSearchParams(location.search).get("code");
    if (code === null) return;
    replaceUrl(location.pathname);
    const scannedCharacter = [...characters.values()].find((character) => character.code === normalizeCode(code));
    if (scannedCharacter) openRecord(scannedCharacter.id);
    else showToast(createMessage("refusal.noSuchSheet"));
  });
  useEffect(() => openScannedRecord(), []);
}
