import { useEffect, useState } from "react";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { useTableSession, useViewFragments } from "../table/session-context.ts";

const CLOCK_INTERVAL_MS = 500;

export const useTableCommand = useSendCommand<TableCommand>;

export const useHeroes = () => useViewFragments("token").filter(({ npc }) => !npc);

/** Returns the whole seconds until `deadline`, an instant on the server's clock, or 0 once it has passed. */
export function useSecondsUntil(deadline: number): number {
  const { client } = useTableSession();
  const [now, setNow] = useState(() => client.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(client.now()), CLOCK_INTERVAL_MS);
    return () => clearInterval(timer);
  }, [client]);
  return Math.max(0, Math.floor((deadline - now) / 1000));
}
