import { findSignUp, findSignUpLink, type SignUpForm, toSubmission } from "../../../../../engine/characters/sign-up.ts";
import type { PersonalData } from "../../../../../engine/personal-data.ts";
import type { Design } from "../ruleset.ts";
import {
  type Condition,
  getCurrentValue,
  getOwnProperty,
  type LiveCharacter,
  type LiveState,
  type Step,
} from "../state.ts";
import { getProposedDesign, getSignUpStatus, isLinkOpen, toDesign } from "./review.ts";

/** Returns the last approval of the sign-up `id`, and its character if that is still in the event. */
export function findApproval({ signUpApprovals = {}, characters }: LiveState, id: string) {
  const approval = getOwnProperty(signUpApprovals, id);
  return { approval, character: approval?.who ? getOwnProperty(characters, approval.who) : undefined };
}

/** Omits every item that an entry has added, since the organiser may have given it in secret. */
export const getInitialDesign = ({ build, history }: LiveCharacter) =>
  toDesign(build, (history[0] as Step<Condition>).value);

/** Entries were judged on the starting items, which therefore cannot be replaced. */
export const hasEntries = ({ history }: LiveCharacter) => history.length > 1;

/**
 * Builds what the holder of the sign-up `id` may read. Each field is listed explicitly, and none depends on another
 * sign-up, except that a full link is reported as closed.
 */
export function readSignUpForm(state: LiveState, personal: PersonalData, id: string): SignUpForm<Design> {
  const [link, signUp] = [findSignUpLink(personal), findSignUp(personal, id)];
  const isOpen = link !== undefined && isLinkOpen(link, state.clock);
  const form = { message: link?.message ?? "", options: state.options };
  const { approval, character } = findApproval(state, id);
  // A new sign-up under the same id would regain access to the character.
  if (approval && !signUp) return { ...form, lock: "deleted" };
  if (!signUp) return { ...form, lock: isOpen && link.count < link.maxCount ? undefined : "closed" };

  const status = getSignUpStatus(signUp, approval, character);
  const approvedDesign = character && getInitialDesign(character);
  const isApplied = approval?.version === signUp.version;
  const design = approvedDesign && isApplied ? approvedDesign : getProposedDesign(signUp, approvedDesign);
  function getLock(): SignUpForm["lock"] {
    if (status === "removed") return "removed";
    if (character && getCurrentValue(character).presence !== "expected") return "played";
    // The organiser asked for a correction, so a closed link does not block it.
    return isOpen || status === "returned" ? undefined : "closed";
  }
  return {
    ...form,
    lock: getLock(),
    own: {
      submission: { ...toSubmission(signUp), character: design },
      version: signUp.version,
      status,
      note: status === "returned" ? signUp.returned?.note : undefined,
      approvedDesign,
      areItemsLocked: character !== undefined && hasEntries(character),
    },
  };
}
