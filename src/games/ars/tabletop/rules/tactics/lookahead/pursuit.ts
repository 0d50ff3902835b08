import type { TableRuleset } from "../../ruleset.ts";
import type { ArsCommand } from "../../schemas.ts";
import { type ArsState, type Character, PARTY } from "../../state.ts";
import { TACTICS } from "../tactics.ts";

/**
 * Returns the step of a foe whose side sees no enemy: towards the space where the party arrived, since it cannot know
 * where the party is. Returns undefined once it has arrived, or if there is no way.
 */
export function findPursuitCommand(
  ruleset: TableRuleset,
  knownState: ArsState,
  actor: Character,
): ArsCommand | undefined {
  const at = knownState.scene.grid?.start;
  if (!at || actor.side === PARTY) return undefined;
  const target = { ...actor, id: `${actor.id}/target`, side: PARTY, span: 1, at };
  const command = TACTICS.melee(ruleset, { ...knownState, characters: [...knownState.characters, target] }, actor);
  return command.type === "move" || command.type === "openDoor" ? command : undefined;
}
