import { dequal } from "dequal/lite";
import {
  findSignUp,
  findSignUpLink,
  getSignUpKey,
  SIGN_UP_LIMITS,
  SIGN_UP_LINK_KEY,
  type SignUp,
  toSubmission,
} from "../../../../../engine/characters/sign-up.ts";
import { assertNoRefusal, refuse } from "../../../../../engine/refusal.ts";
import { toRefusal } from "../../../../../engine/validation/issues.ts";
import { cloneAsJson } from "../../../../../util/json-clone.ts";
import { applyEdit, listChangedFields } from "../edits.ts";
import type { LiveHandlerContext } from "../handler-context.ts";
import type { Design } from "../ruleset.ts";
import type { CommandOf } from "../schemas.ts";
import { readSignUpForm } from "./form.ts";
import { listNewIssues, toDesign } from "./review.ts";

/** Refuses whatever only the organiser may give. `fields` are the keys of `design` that the player has set. */
function assertPlayerDesign({ ruleset }: LiveHandlerContext, design: Design, fields: string[]): void {
  const field = fields.find((key) => ruleset.grantedOnly?.includes(key));
  if (field) refuse("signUp.refusal.granted", { field });
  const specialItem = fields.includes("items") && design.items?.find((item) => ruleset.isSpecialItem?.(item));
  if (specialItem) refuse("live.refusal.special", { name: specialItem.name });
}

/** Stores a player's submission. It emits only personal events, so it is valid whatever is undone later. */
export function submitSignUp(context: LiveHandlerContext, command: CommandOf<"submitSignUp">): void {
  const { ruleset, state, decision } = context;
  const [link, stored] = [findSignUpLink(decision.personal), findSignUp(decision.personal, command.id)];
  const { own, lock } = readSignUpForm(state, decision.personal, command.id);
  const { items, ...build } = cloneAsJson(command.character as Design);
  const sentDesign = toDesign(build, ruleset.createCondition({ ...build, items }));
  const character = own ? applyEdit(own.submission.character, sentDesign, command.fields) : sentDesign;
  const submission = { ...toSubmission(command), character };

  const isCurrent = command.version === own?.version;
  // An unchanged submission is a retry, unless it answers the organiser's note.
  if (dequal(submission, own?.submission) && !(isCurrent && own?.status === "returned")) return;
  if (lock || !link) refuse(`signUp.lock.${lock ?? "closed"}`);
  if (!isCurrent) refuse("signUp.refusal.stale");
  const sendCount = (stored?.sendCount ?? 0) + 1;
  if (sendCount > SIGN_UP_LIMITS.sendCount) refuse("signUp.refusal.tooManySends", { limit: SIGN_UP_LIMITS.sendCount });

  const approvedDesign = own?.approvedDesign;
  const fields = approvedDesign && listChangedFields(approvedDesign, character);
  assertPlayerDesign(context, character, fields ?? Object.keys(character));
  if (own?.areItemsLocked && !dequal(character.items, own.submission.character.items)) refuse("signUp.itemsLocked");
  assertNoRefusal(toRefusal(listNewIssues(ruleset, state.options, character, approvedDesign)));

  const isApplied = stored && state.signUpApprovals?.[command.id]?.version === stored.version;
  const isReviewed = isApplied || (own?.status === "returned" && !approvedDesign);
  const data: SignUp = {
    ...submission,
    version: decision.generateId(),
    sendCount,
    sentAt: decision.now,
    fields,
    previous: stored && (isReviewed ? toSubmission(stored) : stored.previous),
    returned: isApplied ? undefined : stored?.returned,
  };
  context.emit({ type: "personalKept", id: getSignUpKey(command.id), data: cloneAsJson(data) });
  if (!stored) context.emit({ type: "personalKept", id: SIGN_UP_LINK_KEY, data: { ...link, count: link.count + 1 } });
}
