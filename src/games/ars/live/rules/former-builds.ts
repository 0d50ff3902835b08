import { dequal } from "dequal/lite";
import { getDisplayBuild } from "./namesakes.ts";
import {
  type Build,
  type FormerBuild,
  type LiveCharacter,
  type LiveState,
  type Moment,
  RECOVERY_ORDER,
} from "./state.ts";

type NamedBuild = Pick<LiveCharacter, "build" | "namesakeNumber">;

/** Omits the background, which is long and affects no verdict. */
function toJudgedBuild(character: NamedBuild): Build {
  const { background: _background, ...build }: Build & { background?: string } = getDisplayBuild(character);
  return build;
}

/** Returns the build that `revision` replaces, or undefined if no step of the character's history depends on the change. */
export function createFormerBuild(
  { entered, recoveries }: LiveState,
  character: LiveCharacter,
  revision: NamedBuild,
): FormerBuild | undefined {
  const build = toJudgedBuild(character);
  if (character.history.length === 1 || dequal(build, toJudgedBuild(revision))) return undefined;
  return { build, lastOrder: entered, lastRecoveryAt: recoveries.at(-1) ?? -1 };
}

/** Returns the build that the character had when the entry or recovery at `moment` was recorded, if since replaced. */
export function findFormerBuild({ formerBuilds }: LiveCharacter, { at, order }: Moment): Build | undefined {
  return formerBuilds?.find((former) =>
    order === RECOVERY_ORDER ? at <= former.lastRecoveryAt : order <= former.lastOrder,
  )?.build;
}

/** Returns the build, with its display name, with which the entry or recovery at `moment` is judged. */
export const getBuildAt = (character: LiveCharacter, moment: Moment) =>
  findFormerBuild(character, moment) ?? getDisplayBuild(character);
