import "./log.css";
import { Search } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../../components/button.tsx";
import { EmptyState } from "../../../components/layout.tsx";
import { tryLoadModule } from "../../../components/lazy-component.tsx";
import { showToast } from "../../../components/toasts.tsx";
import { withCatalogues } from "../../../i18n/language.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useClientState, useTableSession } from "../session-context.ts";
import { Chat } from "./chat.tsx";
import { LogEntry } from "./log-entry.tsx";
import { mergeLogItems } from "./log-summary.ts";

export function LogPanel({ isActive }: { isActive: boolean }) {
  const t = useTranslation();
  const { client } = useTableSession();
  const log = useClientState((state) => state.log);
  const hasOlder = useClientState((state) => state.hasOlder);
  const undoneIds = new Set(log.map((item) => item.undoes));
  const [searchElement, setSearchElement] = useState<ReactNode>();
  const panelRef = useRef<HTMLElement>(null);
  async function openSearch() {
    const searchModule = await tryLoadModule(() =>
      withCatalogues(import("../../campaign/log-search.tsx"), "campaigns"),
    );
    if (searchModule) setSearchElement(<searchModule.LogSearch onClose={closeSearch} />);
  }
  function closeSearch() {
    flushSync(() => setSearchElement(undefined));
    panelRef.current?.querySelector<HTMLElement>(".log-search-button")?.focus();
  }
  return (
    <section
      ref={panelRef}
      className="log"
      aria-label={t("log.title")}
      data-control="log"
      data-active={isActive}
      data-searching={Boolean(searchElement)}
    >
      {searchElement}
      <Button className="log-search-button" variant="quiet" icon={Search} onPress={openSearch}>
        {t("log.search")}
      </Button>
      <div className="log-scroll" tabIndex={0}>
        <div className="stack">
          {hasOlder && (
            <Button onPress={async () => showToast((await client.loadOlder())?.refused ?? null)}>
              {t("log.older")}
            </Button>
          )}
          {log.length === 0 && <EmptyState text={t("log.empty")} />}
          <ol className="log-items">
            {mergeLogItems(log, undoneIds).map((item) => (
              <LogEntry
                key={item.id}
                item={item}
                isUndone={undoneIds.has(item.id)}
                isLatest={item.id === log.at(-1)?.id}
              />
            ))}
          </ol>
        </div>
      </div>
      <Chat />
    </section>
  );
}
