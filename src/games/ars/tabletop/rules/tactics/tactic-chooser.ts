import { findMember, getMember } from "../../../../../engine/characters/cast-index.ts";
import type { TableRuleset } from "../ruleset.ts";
import type { ArsCommand } from "../schemas.ts";
import type { ArsState, Character } from "../state.ts";
import { findDropCommand, type Tactic } from "./tactics.ts";

/** The character whose turn it is, with its tactic. */
interface Turn {
  actor: Character;
  tactic: Tactic;
  /** The target of its previous command, if that was an attack. */
  attacked: Character | undefined;
}

/** Returns the function that chooses each command of one fight: a pending drop, or else the actor's tactic. */
export function createTacticChooser(
  ruleset: TableRuleset,
  state: ArsState,
  getTactic: (actorId: string) => Tactic,
): () => ArsCommand {
  let turn: Turn | undefined;
  // Only damage overloads a character in a fight, so after the first command only its target is checked, or else its
  // actor, which may have walked into a trap.
  let hasCheckedCast = false;
  let target: Character | undefined;

  function findPendingDrop(): ArsCommand | undefined {
    if (hasCheckedCast) return target && findDropCommand(ruleset, target);
    const overloaded = state.characters.find((character) => findDropCommand(ruleset, character));
    hasCheckedCast = !overloaded;
    return overloaded && findDropCommand(ruleset, overloaded);
  }

  return () => {
    const dropCommand = findPendingDrop();
    if (dropCommand) {
      turn = undefined;
      return dropCommand;
    }
    const { characters, fight } = state;
    const actorId = fight?.turn as string;
    if (turn?.actor.id !== actorId)
      turn = { actor: getMember(characters, actorId), tactic: getTactic(actorId), attacked: undefined };
    const command = turn.tactic(ruleset, state, turn.actor, turn.attacked?.dead ? undefined : turn.attacked);
    const targetId = (command as { target?: string }).target;
    const targetCharacter = targetId === undefined ? undefined : findMember(characters, targetId);
    target = targetCharacter ?? turn.actor;
    // Help damages the target of another command.
    if (command.type === "help") hasCheckedCast = false;
    turn.attacked = command.type === "attack" ? targetCharacter : undefined;
    return command;
  };
}
