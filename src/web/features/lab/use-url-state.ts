import { useEffect, useState } from "react";
import type { z } from "zod";
import { createMessage } from "../../../i18n/message.ts";
import { showToast } from "../../components/toasts.tsx";
import { replaceUrl } from "../../platform/navigation.ts";
import { PRIVATE_HASH, readPrivateValue, writePrivateValue } from "./private-state.ts";

/** Browsers rate-limit `history.replaceState`. */
const URL_UPDATE_DEBOUNCE_MS = 300;

/** The last state of each tab, so that switching tabs preserves it. */
const stateByTab = new Map<string, unknown>();

function parseUrlState<State>(schema: z.ZodType<State>): State | undefined {
  if (location.hash.length <= 1) return undefined;
  if (location.hash === PRIVATE_HASH) return schema.safeParse(readPrivateValue(location.pathname)).data;
  try {
    return schema.parse(JSON.parse(decodeURIComponent(location.hash.slice(1))));
  } catch {
    showToast(createMessage("lab.badLink"));
    return undefined;
  }
}

export const buildStateUrl = (state: unknown) =>
  `${location.origin}${location.pathname}#${encodeURIComponent(JSON.stringify(state))}`;

export const isPrivateState = (state: unknown) => (state as { isPrivate?: unknown }).isPrivate === true;

/** Call on leaving the lab, so that opening it from the home page does not show a table's world. */
export function forgetPrivateStates(): void {
  for (const [tab, state] of stateByTab) if (isPrivateState(state)) stateByTab.delete(tab);
}

/** State stored in the URL fragment, so that a link or a reload restores it. One with `isPrivate` is kept out of it. */
export function useUrlState<State>(
  schema: z.ZodType<State>,
  createDefaultState: () => State,
): [State, (state: State) => void] {
  const [tab] = useState(location.pathname);
  const [state, setState] = useState(() => {
    // A private fragment with no state asks for the default state of the private world.
    const lastState = location.hash === PRIVATE_HASH ? undefined : (stateByTab.get(tab) as State | undefined);
    return parseUrlState(schema) ?? lastState ?? createDefaultState();
  });
  useEffect(() => {
    stateByTab.set(tab, state);
    if (isPrivateState(state)) writePrivateValue(tab, state);
    const buildUrl = () => (isPrivateState(state) ? location.origin + tab + PRIVATE_HASH : buildStateUrl(state));
    const timer = setTimeout(() => replaceUrl(buildUrl()), URL_UPDATE_DEBOUNCE_MS);
    // Closing a dialog traverses to an entry with an outdated fragment, which is replaced before this event.
    const handleHashChange = ({ newURL }: HashChangeEvent) =>
      newURL === location.href && setState(parseUrlState(schema) ?? state);
    addEventListener("hashchange", handleHashChange);
    return () => {
      clearTimeout(timer);
      removeEventListener("hashchange", handleHashChange);
    };
  }, [tab, schema, state]);
  return [state, setState];
}
