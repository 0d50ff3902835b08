import type { Step } from "../rules/state.ts";
import { useChallenge, useOwnTokens, useViewFragments } from "./view-hooks.ts";

/**
 * Returns the step to display. With no opponent, dice are rolled in the assign step. It is shown as rolling once this
 * seat's awaited characters have placed their dice, or everyone has if it has none.
 */
export function useDisplayedStep(): Step | undefined {
  const step = useChallenge()?.step;
  const allTokens = useViewFragments("token");
  const awaitedTokens = useOwnTokens().filter(({ task }) => task !== null);
  const isRolling = (awaitedTokens.length > 0 ? awaitedTokens : allTokens).every(({ task }) => task !== "assign");
  return step === "assign" && isRolling ? "roll" : step;
}
