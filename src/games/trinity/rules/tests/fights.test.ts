import { expect, it } from "vitest";
import { createTrialDice } from "../../../../dice/sources.ts";
import { MAGISTER } from "../../../../engine/audience.ts";
import { MemoryTable } from "../../../../engine/memory-table.ts";
import { getDemoCommands } from "../../../../server/packs/testing/default-content.ts";
import { cloneAsJson } from "../../../../util/json-clone.ts";
import { trinity } from "../index.ts";
import { fights } from "../tactics/fights.ts";

/**
 * Returns the state that the rest of a round depends on. Successes are omitted until everyone has rolled, since they
 * are recomputed.
 */
function getRoundState({ challenge, blows, exploited, situations }) {
  const isCounted = !["assign", "roll"].includes(challenge.step);
  const entrants = challenge.entrants.map((entrant) => ({
    ...entrant,
    sealed: null,
    successes: isCounted && entrant.successes,
  }));
  return cloneAsJson({ ...challenge, entrants, blows, exploited, situations });
}

it("rebuilds a challenge from the story guide's view at every step, except the sealed choices", () => {
  const steps = new Set();
  for (let seed = 1; seed <= 5; seed++) {
    const table = new MemoryTable(trinity, { dice: createTrialDice(seed, 1) });
    for (const command of getDemoCommands("trinity"))
      table.send(MAGISTER, "skipDeclare" in command ? { ...command, skipDeclare: seed % 2 === 0 } : command);
    while (table.state.challenge) {
      expect(getRoundState(fights.buildStateFromView(table.view(MAGISTER)))).toEqual(getRoundState(table.state));
      steps.add(table.state.challenge.step);
      table.send(MAGISTER, fights.createChooser(table.state, new Map())());
    }
  }
  expect(steps.size).toBe(6);
});
