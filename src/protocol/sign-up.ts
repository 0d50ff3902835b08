import type { SignUpForm, Submission } from "../engine/characters/sign-up.ts";

/** Carries the key of the event's sign-up link. The personal key is the bearer token. */
export const SIGN_UP_LINK_HEADER = "magister-sign-up";

const PERSONAL_PREFIX = "me=";

/** The keys that a browser holds for one sign-up. It generates `personalKey` itself, so that a retry is idempotent. */
export interface SignUpKeys {
  linkKey?: string | undefined;
  personalKey?: string | undefined;
}

/** Keys are in the URL fragment, which browsers never send to the server. */
export const getSignUpPath = (tableId: string, { linkKey, personalKey }: SignUpKeys) =>
  `/sign-up/${tableId}#${personalKey ? PERSONAL_PREFIX + personalKey : linkKey}`;

/** Parses the fragment of `getSignUpPath`. Characters that no key contains, such as a chat's full stop, are ignored. */
export function parseSignUpFragment(hash: string): SignUpKeys {
  const [, prefix, key] = /^#(me=)?([\w-]+)/.exec(hash) ?? [];
  return prefix ? { personalKey: key } : { linkKey: key };
}

export interface SignUpResponse<Design = { name: string }> extends SignUpForm<Design> {
  game: string;
  event: string;
}

export interface SignUpRequest extends Submission {
  /** The version that the player edited. Undefined for a new sign-up. */
  version?: string | undefined;
  /** The keys of `character` that the player edited. */
  fields?: string[] | undefined;
}
