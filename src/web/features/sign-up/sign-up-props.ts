import type { Refusal } from "../../../engine/refusal.ts";
import type { SignUpKeys, SignUpRequest, SignUpResponse } from "../../../protocol/sign-up.ts";

/** The props of a game's sign-up screen. */
export interface SignUpProps {
  response: SignUpResponse;
  keys: SignUpKeys;
  /** Resolves with null once the submission is stored and `response` is replaced. */
  onSubmit(request: SignUpRequest): Promise<Refusal | null>;
  /** Opens another of this browser's sign-ups. */
  onSwitch(keys: SignUpKeys): void;
}
