import { lazyComponent } from "../../components/lazy-component.tsx";
import { castView, listFragments, useClientState } from "../table/session-context.ts";

const PublicCounters = lazyComponent(async () => (await import("./public-counters.tsx")).PublicCounters, null);

/** Loads the list of public counters only at a table that has one. */
export function CounterStrip() {
  const hasCounters = useClientState(({ fragments }) => listFragments(castView(fragments), "counter").length > 0);
  return hasCounters && <PublicCounters />;
}
