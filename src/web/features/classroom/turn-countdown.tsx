import { lazyComponent } from "../../components/lazy-component.tsx";
import { useTableView } from "../table/session-context.ts";

const Countdown = lazyComponent(async () => (await import("./countdown.tsx")).Countdown, null);

/** The turn timer's countdown. Its code loads only at a table that has the timer on. */
export function TurnCountdown() {
  return useTableView().turnSeconds ? <Countdown /> : null;
}
