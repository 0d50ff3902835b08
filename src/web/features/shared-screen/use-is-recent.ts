import { useEffect, useState } from "react";
import { useIsAdventureRunning } from "./use-is-adventure-running.ts";

const MIN_DISPLAY_MS = 15_000;

/**
 * Whether an adventure produced the roll or handout `id` in the last `MIN_DISPLAY_MS`. It may open the next scene at
 * once, which would otherwise remove them unread. The value at mount does not count.
 */
export function useIsRecent(id: string | undefined): boolean {
  const hasAdventure = useIsAdventureRunning();
  const [expiredId, setExpiredId] = useState(id);
  useEffect(() => {
    const timer = setTimeout(() => setExpiredId(id), MIN_DISPLAY_MS);
    return () => clearTimeout(timer);
  }, [id]);
  return hasAdventure && id !== expiredId;
}
