import { dequal } from "dequal/lite";
import type { SignUp, SignUpLink, SignUpStatus } from "../../../../../engine/characters/sign-up.ts";
import type { ValidationIssue } from "../../../../../engine/validation/issues.ts";
import { applyEdit } from "../edits.ts";
import type { Design, LiveRuleset } from "../ruleset.ts";
import type { Build, Clock, Condition, LiveOptions, SignUpApproval } from "../state.ts";

// These functions also run on the organiser's desk and on a player's phone.

export const isLinkOpen = ({ isOpen, periodCount }: SignUpLink, { periods }: Clock) =>
  isOpen && periods.length <= periodCount;

/** `character` is the one that `approval` references, or undefined if it has been removed. */
export function getSignUpStatus(
  { version, returned }: SignUp,
  approval: SignUpApproval | undefined,
  character: { approved: boolean } | undefined,
): SignUpStatus {
  if (approval && !character) return "removed";
  if (approval?.version === version && character?.approved) return "approved";
  return returned?.version === version ? "returned" : "waiting";
}

/** Returns `build` with the items of `condition`, without their whereabouts. */
export const toDesign = (build: Build, { items }: Condition): Design => ({
  ...build,
  items: items.map(({ whereabouts: _whereabouts, ...item }) => item),
});

/**
 * Returns the design that approving `signUp` produces. `approvedDesign` is that of its own character, which retains
 * every field that the player did not change.
 */
export const getProposedDesign = ({ character, fields }: SignUp, approvedDesign: Design | undefined): Design =>
  approvedDesign ? applyEdit(approvedDesign, character, fields) : character;

/** Returns the rule violations of `design`, except those that the organiser accepted in `approvedDesign`. */
export function listNewIssues(
  ruleset: LiveRuleset,
  options: LiveOptions,
  design: Design,
  approvedDesign: Design | undefined,
): ValidationIssue[] {
  const acceptedIssues = approvedDesign ? ruleset.validateDesign(approvedDesign, options) : [];
  return ruleset
    .validateDesign(design, options)
    .filter((issue) => !acceptedIssues.some((acceptedIssue) => dequal(acceptedIssue, issue)));
}
