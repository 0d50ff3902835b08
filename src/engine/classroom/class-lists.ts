import type { CastMember } from "../characters/member.ts";
import { listDocuments } from "../documents/documents.ts";
import type { PersonalData } from "../personal-data.ts";

/** Lists the children of every class list, each with the id of its hero, except those whose hero is not in `cast`. */
export function listChildren(personal: PersonalData, cast: readonly CastMember[]): { name: string; heroId: string }[] {
  const castIds = new Set(cast.map(({ id }) => id));
  return listDocuments(personal, "classList").flatMap(({ teams }) =>
    teams.flatMap(({ heroId, children }) => (castIds.has(heroId) ? children.map((name) => ({ name, heroId })) : [])),
  );
}
