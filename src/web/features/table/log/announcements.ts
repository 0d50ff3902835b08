import { useEffect, useEffectEvent, useRef } from "react";
import type { LogItem } from "../../../../engine/log/entry.ts";
import { announceText } from "../../../components/announcer.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useTableSession } from "../session-context.ts";

/** Of a batch of log items, such as after a reconnection, only this many of the newest are announced. */
const MAX_ANNOUNCED_ITEMS = 3;

/** Omits the "quiet" and "heading" lines of turns and rounds, which the status bar announces. */
const listAnnouncedLines = ({ lines, undoes }: LogItem) =>
  lines.filter(({ tone }) => undoes || (tone !== "quiet" && tone !== "heading"));

/** Announces each log entry that arrives after mounting, once. */
export function useLogAnnouncements(): void {
  const t = useTranslation();
  const { client, game } = useTableSession();
  const announceItems = useEffectEvent((items: readonly LogItem[]) => {
    // A referee's open record announces its own entries, so those of other characters are suppressed.
    if (game.isLive && document.querySelector("dialog[open]")) return;
    const lineGroups = items.map(listAnnouncedLines).filter((lines) => lines.length > 0);
    // Narration is Markdown, whose emphasis marks a screen reader would read aloud.
    for (const { text, tone } of lineGroups.slice(-MAX_ANNOUNCED_ITEMS).flat())
      announceText(tone === "story" ? t.tell(text).replaceAll("*", "") : t.tell(text));
  });
  useEffect(() => {
    let previousLog = client.state.get().log;
    return client.state.subscribe(() => {
      const { log } = client.state.get();
      if (log.at(-1)?.id === previousLog.at(-1)?.id) return;
      // The last item of `previousLog` may have been retracted.
      const previousIds = new Set(previousLog.map(({ id }) => id));
      announceItems(log.slice(log.findLastIndex(({ id }) => previousIds.has(id)) + 1));
      previousLog = log;
    });
  }, [client]);
}

/** Announces `text` whenever it changes, unless the locale changed too. */
export function useAnnouncement(text: string): void {
  const { locale } = useTranslation();
  const previousRef = useRef({ text, locale });
  useEffect(() => {
    if (text !== previousRef.current.text && locale === previousRef.current.locale) announceText(text);
    previousRef.current = { text, locale };
  }, [text, locale]);
}
