import type { OrganiserViewSchema } from "../../rules/organiser-view.ts";
import type { Faction } from "../../rules/state.ts";

export interface PackSecrets {
  faction?: Faction | undefined;
  goal?: string | undefined;
}

/** Reads the faction and secret goal of the character `id` from the Magister's view. */
export function findPackSecrets(fragments: Partial<OrganiserViewSchema>, id: string): PackSecrets {
  const { factionId, goal } = fragments[`secrets/${id}`] ?? {};
  return { faction: fragments[`faction/${factionId}`], goal };
}
