import { useEffect, useState } from "react";
import { useTableSession } from "./session-context.ts";

/**
 * Returns the server's time, re-rendering every `intervalMs`. It reads the clock rather than counting ticks, so it is
 * correct as soon as a device wakes.
 */
export function useNow(intervalMs: number): number {
  const { client } = useTableSession();
  const [, setTickCount] = useState(0);
  useEffect(() => {
    const forceRender = () => setTickCount((tickCount) => tickCount + 1);
    const timer = setInterval(forceRender, intervalMs);
    document.addEventListener("visibilitychange", forceRender);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", forceRender);
    };
  }, [intervalMs]);
  return client.now();
}
