import type { Submission } from "../../../../../../engine/characters/sign-up.ts";
import type { Design } from "../../../rules/ruleset.ts";
import { getProposedDesign, toDesign } from "../../../rules/sign-up/review.ts";
import type { SignUpRow } from "./use-sign-ups.ts";

/**
 * Returns the submission as approving it would store it, and the one to compare it with: the character as it is now,
 * or else the version that was sent back. If `hasEntries`, the character's items cannot be replaced.
 */
export function compareSignUp(
  { signUp, target }: SignUpRow,
  hasEntries: boolean,
): { before: Submission<Design> | undefined; after: Submission<Design> } {
  if (!target) return { before: signUp.previous, after: signUp };
  const currentDesign = toDesign(target.build, target.condition);
  const design = getProposedDesign(signUp, signUp.approval && currentDesign);
  const isSamePlayer = signUp.approval && signUp.player === signUp.previous?.player;
  return {
    before: { ...(signUp.previous ?? signUp), player: target.player, character: currentDesign },
    after: {
      ...signUp,
      player: isSamePlayer ? target.player : signUp.player,
      character: hasEntries ? { ...design, items: currentDesign.items } : design,
    },
  };
}

/** Splits two texts at word boundaries into their common prefix and suffix, and the parts that differ. */
export function diffTexts(before: string, after: string) {
  const [left, right] = [before.split(/(\s+)/), after.split(/(\s+)/)];
  const maxCount = Math.min(left.length, right.length);
  let [prefixCount, suffixCount] = [0, 0];
  while (prefixCount < maxCount && left[prefixCount] === right[prefixCount]) prefixCount++;
  while (prefixCount + suffixCount < maxCount && left.at(-1 - suffixCount) === right.at(-1 - suffixCount))
    suffixCount++;
  return {
    prefix: left.slice(0, prefixCount).join(""),
    removed: left.slice(prefixCount, left.length - suffixCount).join(""),
    added: right.slice(prefixCount, right.length - suffixCount).join(""),
    suffix: left.slice(left.length - suffixCount).join(""),
  };
}
