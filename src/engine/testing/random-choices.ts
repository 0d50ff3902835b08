import * as fc from "fast-check";
import { expect } from "vitest";
import { seededDice } from "../../dice/sources.ts";
import { cloneAsJson } from "../../util/json-clone.ts";
import { MAGISTER } from "../audience.ts";
import { replayEntries } from "../log/replay.ts";
import { createEmptyTable } from "../table-state.ts";
import { createAdventureTable } from "./adventure-table.ts";

interface RandomChoiceConfig {
  /** A pack without its scenes. */
  pack: fc.Arbitrary<object>;
  /** The fields that each scene has besides its name and its choice. */
  scene?: object;
  test: fc.Arbitrary<object>;
  /** A command that the adventure does not foresee. It is sent before a choice, and may be refused. */
  interruption: fc.Arbitrary<object>;
}

const healthEffects = fc.array(
  fc
    .tuple(fc.constantFrom("harm", "heal"), fc.integer({ min: 1, max: 5 }), fc.constantFrom("actor", "all"))
    .map(([kind, amount, who]) => ({ [kind]: amount, who })),
  { maxLength: 2 },
);

/**
 * Asserts that any chain of scenes with one tested choice each is played to an ending by automatic heroes, with no
 * refused command, and that its log replays to the same state. In half of the runs a player has the first hero.
 */
export async function assertRandomChoicesEnd({ pack, scene, test, interruption }: RandomChoiceConfig) {
  const steps = fc.array(fc.record({ test, interruption, success: healthEffects, failure: healthEffects }), {
    minLength: 1,
    maxLength: 6,
  });
  await fc.assert(
    fc.asyncProperty(pack, steps, fc.boolean(), fc.nat(), async (header, chain, hasPlayer, seed) => {
      const scenes = chain.map(({ test, success, failure }, index) => {
        const exit = index + 1 < chain.length ? { goTo: `Scene ${index + 1}` } : { end: "Done" };
        const choice = { text: "Try", test, success: [...success, exit], failure: [...failure, exit] };
        return { ...scene, name: `Scene ${index}`, choices: [choice] };
      });
      const { table, send, getAdventure } = await createAdventureTable(JSON.stringify({ ...header, scenes }), {
        dice: seededDice(seed),
        playsHeroes: true,
      });
      if (hasPlayer) {
        table.join("ann");
        send({ type: "claimCharacter", who: table.state.characters[0].id }, undefined, "ann");
      }
      send({ type: "startAdventure" });
      for (const step of chain) {
        if (getAdventure().ending) break;
        table.send(MAGISTER, step.interruption);
        if (seed % 2 === 0) table.tick({ playsHeroes: true });
        send({ type: "choose", choice: "Try" });
      }
      expect(getAdventure().stallReason).toBeNull();
      expect(getAdventure().ending).not.toBeNull();
      const lines = table.entries.flatMap((entry) => entry.lines);
      expect(lines.filter(({ text }) => text.key === "adventure.log.refused")).toEqual([]);
      expect(replayEntries(table.game, createEmptyTable(table.game), cloneAsJson(table.entries))).toEqual(table.table);
    }),
    { numRuns: 60 },
  );
}
