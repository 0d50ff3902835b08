import { getAttackKind, MELEE } from "../rules/arts.ts";
import type { MokaItemDesign } from "../rules/state.ts";

/** A timed bonus applies to an Attitude, and any other bonus to an Art. */
export function normalizeMokaItem(draft: MokaItemDesign): MokaItemDesign {
  const { bonus, turns, test, attitude = "corpus", art } = draft;
  if (turns) return { ...draft, attitude: bonus ? [attitude].flat()[0] : undefined, art: test ? art : undefined };
  const raisedArt = art ?? (bonus ? { verb: MELEE, subject: "swords" } : undefined);
  const servesBothAttacks = Array.isArray(attitude) && raisedArt && getAttackKind(raisedArt);
  return { ...draft, attitude: servesBothAttacks ? attitude : undefined, art: raisedArt };
}
