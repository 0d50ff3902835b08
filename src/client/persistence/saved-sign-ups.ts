import { parseSignUpFragment, type SignUpKeys } from "../../protocol/sign-up.ts";
import { generateRandomId } from "../random-id.ts";
import { LocalStore } from "./local-store.ts";

interface SavedSignUps extends SignUpKeys {
  /** The character's name of each sign-up that this browser has sent or opened, by personal key. */
  names: Record<string, string>;
  /** The personal key of the sign-up that has not been sent yet. Its draft is stored under it. */
  unsentKey?: string | undefined;
}

/** By table id. */
const savedSignUps = new LocalStore<SavedSignUps>("sign-ups");

export const getSavedSignUps = (tableId: string): SavedSignUps => savedSignUps.get(tableId) ?? { names: {} };

/** Returns the keys for a further sign-up from this browser. */
export function createSignUpKeys(tableId: string): SignUpKeys {
  const { linkKey, personalKey, unsentKey = personalKey } = getSavedSignUps(tableId);
  return { linkKey, personalKey: unsentKey === personalKey ? generateRandomId() : unsentKey };
}

/** A personal link opens only its own sign-up. Any other address opens the one that this browser last used. */
export function resolveSignUpKeys(tableId: string, hash: string): SignUpKeys {
  const [fragment, saved] = [parseSignUpFragment(hash), getSavedSignUps(tableId)];
  if (fragment.personalKey) return fragment;
  return { linkKey: fragment.linkKey ?? saved.linkKey, personalKey: saved.personalKey ?? generateRandomId() };
}

/** Stores `keys`, which the server has accepted. `name` is undefined if it has no sign-up for them. */
export function saveSignUpKeys(tableId: string, keys: SignUpKeys, name: string | undefined): void {
  const [saved, { personalKey = "" }] = [getSavedSignUps(tableId), keys];
  const { [personalKey]: _previousName, ...names } = saved.names;
  savedSignUps.put(tableId, {
    linkKey: keys.linkKey ?? saved.linkKey,
    personalKey,
    names: name === undefined ? names : { ...saved.names, [personalKey]: name },
    unsentKey: name === undefined ? personalKey : saved.unsentKey === personalKey ? undefined : saved.unsentKey,
  });
}
