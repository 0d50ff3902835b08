import type { PersonalData } from "../personal-data.ts";

// A sign-up and its link are personal data. Only an approval puts a character in the log.

export const SIGN_UP_LIMITS = {
  /** The highest `maxCount` of a link. */
  count: 1000,
  defaultCount: 200,
  /** Submissions of one sign-up. Each adds an entry to the log. */
  sendCount: 100,
  /** The organiser's message and note, and a player's remarks. */
  textLength: 2000,
  bodyBytes: 64 * 1024,
} as const;

export interface SignUpLink {
  /** The server derives the link's key from it. Replacing it revokes the link. */
  nonce: string;
  isOpen: boolean;
  message: string;
  maxCount: number;
  /** The number of stored sign-ups, so that the time of a request does not depend on it. */
  count: number;
  /** The number of Time in calls when the link was last opened. A further one closes it. */
  periodCount: number;
}

export interface Submission<Design = { name: string }> {
  player: string;
  contact: string;
  remarks: string;
  character: Design;
}

export interface SignUp<Design = { name: string }> extends Submission<Design> {
  /** A random id of the latest submission. */
  version: string;
  sendCount: number;
  sentAt: number;
  /** The keys of `character` that differ from the approved character. Undefined before the first approval. */
  fields?: string[] | undefined;
  /** The submission that the organiser last reviewed. */
  previous?: Submission<Design> | undefined;
  /** The version that the organiser sent back, with the reason. */
  returned?: { version: string; note: string } | undefined;
}

export type SignUpStatus = "waiting" | "returned" | "approved" | "removed";

/** Everything about an event that a player may read through a sign-up link. */
export interface SignUpForm<Design = { name: string }> {
  message: string;
  options: object;
  /** Why nothing can be sent now. */
  lock?: "closed" | "played" | "removed" | "deleted" | undefined;
  own?: {
    submission: Submission<Design>;
    version: string;
    status: SignUpStatus;
    note?: string | undefined;
    /** The approved character, which stays in force while a change is reviewed. */
    approvedDesign?: Design | undefined;
    areItemsLocked: boolean;
  };
}

export const SIGN_UP_LINK_KEY = "signUpLink";
const KEY_PREFIX = "signUp/";

export const getSignUpKey = (id: string) => KEY_PREFIX + id;

/** Returns the id in a key of the personal data, or undefined if `key` is not a sign-up's. */
export const parseSignUpKey = (key: string) => (key.startsWith(KEY_PREFIX) ? key.slice(KEY_PREFIX.length) : undefined);

export const findSignUpLink = (personal: PersonalData) => personal.get(SIGN_UP_LINK_KEY) as SignUpLink | undefined;

export const findSignUp = (personal: PersonalData, id: string) => personal.get(getSignUpKey(id)) as SignUp | undefined;

export const toSubmission = <Design>({ player, contact, remarks, character }: Submission<Design>) => ({
  player,
  contact,
  remarks,
  character,
});
