import {
  findSignUp,
  findSignUpLink,
  getSignUpKey,
  SIGN_UP_LIMITS,
  SIGN_UP_LINK_KEY,
  type SignUp,
  type SignUpLink,
} from "../../../../../engine/characters/sign-up.ts";
import { refuse } from "../../../../../engine/refusal.ts";
import type { LiveHandlerContext } from "../handler-context.ts";
import type { CommandOf } from "../schemas.ts";
import { findApproval } from "./form.ts";
import { getSignUpStatus } from "./review.ts";

/** Returns the sign-up `id`. Refuses if `version` is given and is not its latest. */
export function requireSignUp(
  { decision }: LiveHandlerContext,
  { id, version }: { id: string; version?: string | undefined },
): SignUp {
  const signUp = findSignUp(decision.personal, id) ?? refuse("desk.signUp.refusal.missing");
  const isStale = version !== undefined && version !== signUp.version;
  return isStale ? refuse("desk.signUp.refusal.changed", { who: signUp.character.name }) : signUp;
}

/** Creates the link or changes it. An omitted field retains its value. */
export function configureSignUp(context: LiveHandlerContext, command: CommandOf<"configureSignUp">): void {
  const { state, decision } = context;
  const link = findSignUpLink(decision.personal);
  const data: SignUpLink = {
    nonce: link && !command.replaceLink ? link.nonce : decision.generateId(),
    isOpen: command.open ?? link?.isOpen ?? true,
    message: command.message ?? link?.message ?? "",
    maxCount: command.maxCount ?? link?.maxCount ?? SIGN_UP_LIMITS.defaultCount,
    count: link?.count ?? 0,
    periodCount: link && !command.open ? link.periodCount : state.clock.periods.length,
  };
  context.emit({ type: "personalKept", id: SIGN_UP_LINK_KEY, data });
}

/** Sends a sign-up back to its player. A null `note` returns it to the queue. */
export function returnSignUp(context: LiveHandlerContext, command: CommandOf<"returnSignUp">): void {
  const { returned: _returned, ...signUp } = requireSignUp(context, command);
  const { id, note } = command;
  const { approval, character } = findApproval(context.state, id);
  if (getSignUpStatus(signUp, approval, character) !== "waiting")
    refuse("desk.signUp.refusal.decided", { who: signUp.character.name });
  const data = note === null ? signUp : { ...signUp, returned: { version: signUp.version, note } };
  context.emit({ type: "personalKept", id: getSignUpKey(id), data });
}

/** Deletes a sign-up and revokes its personal link. An approved character stays in the event. */
export function deleteSignUp(context: LiveHandlerContext, command: CommandOf<"deleteSignUp">): void {
  requireSignUp(context, command);
  context.emit({ type: "personalDropped", id: getSignUpKey(command.id) });
  const link = findSignUpLink(context.decision.personal);
  if (link)
    context.emit({ type: "personalKept", id: SIGN_UP_LINK_KEY, data: { ...link, count: Math.max(0, link.count - 1) } });
}
