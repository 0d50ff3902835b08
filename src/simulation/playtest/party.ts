import type { DieSource } from "../../dice/sources.ts";
import { isAtRest, listOpenChoices } from "../../engine/adventure/choices.ts";
import { isSatisfied } from "../../engine/adventure/conditions.ts";
import type { AdventureRun } from "../../engine/adventure/run.ts";
import { listTriggers } from "../../engine/adventure/settle.ts";
import type { AdventureEvent } from "../../engine/adventure/state.ts";
import type { Tagged } from "../../engine/game.ts";
import type { Entry } from "../../engine/log/entry.ts";

interface PartyOption {
  command: Tagged;
  /** The key of the trigger that `command` leads towards. Absent for a choice. */
  triggerKey?: string;
}

/** Lists the armed triggers that a hero can bring about on the map, or only the one with `onlyKey`. */
function listExplorations(run: AdventureRun, onlyKey?: string): PartyOption[] {
  const { exploration } = run.rules;
  if (!exploration) return [];
  return listTriggers(run).flatMap(({ trigger, key, isSpent }) => {
    const isArmed = (onlyKey ?? key) === key && !isSpent && isSatisfied(run, trigger.when);
    const command = isArmed && exploration.chooseCommand(run.table.play, trigger);
    return command ? { command, triggerKey: key } : [];
  });
}

/**
 * Creates the party of one run. It draws evenly from `random` among the open choices and the triggers within reach, and
 * pursues a trigger until that fires or is out of reach.
 */
export function createParty(random: DieSource) {
  let targetKey: string | undefined;
  return {
    /** Returns undefined if there is no way on. */
    chooseCommand(run: AdventureRun): Tagged | undefined {
      if (!isAtRest(run)) return undefined;
      const [pursuit] = targetKey === undefined ? [] : listExplorations(run, targetKey);
      if (pursuit) return pursuit.command;
      const options: PartyOption[] = [
        ...listOpenChoices(run).map(({ id }) => ({ command: { type: "choose", choice: id } })),
        ...listExplorations(run),
      ];
      const option = options[options.length > 1 ? random(options.length) - 1 : 0];
      targetKey = option?.triggerKey;
      return option?.command;
    },

    observeEntry({ events }: Entry): void {
      if (targetKey === undefined) return;
      const hasFired = (event: AdventureEvent) => event.type === "adventureTriggered" && event.key === targetKey;
      if ((events as AdventureEvent[]).some(hasFired)) targetKey = undefined;
    },
  };
}
