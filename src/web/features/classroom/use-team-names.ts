import type { MemberView } from "../../../engine/characters/member.ts";
import { listSeats } from "../../../engine/characters/players.ts";
import type { ClassList } from "../../../engine/documents/documents.ts";
import { memoize } from "../../../util/memoize.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useViewFragments } from "../table/session-context.ts";

const indexChildren = memoize(({ teams }: ClassList) => new Map(teams.map((team) => [team.heroId, team.children])));

/** Returns the names of the players of `token`, and then of its listed children who have no device. */
export function useTeamNames(token: MemberView): string[] {
  const t = useTranslation();
  const children = useViewFragments("classList").flatMap((list) => indexChildren(list).get(token.id) ?? []);
  return [...new Set([...listSeats(token).map((seat) => t.tell({ seat })), ...children])];
}
