import { seededDice } from "../../dice/sources.ts";
import { readPack } from "../../formats/pack/read.ts";
import { applyTableDecision } from "../commands/apply.ts";
import { decideOwnership } from "../commands/table-commands.ts";
import { MemoryTable } from "../memory-table.ts";
import { mergeInMemory } from "../packs/merge-in-memory.ts";

/** An adventure with a handout, a narration, a fight, a dead end and two endings. The Brute acts first. */
export const TOLL_BRIDGE = `game: espresso
name: The Toll Bridge
heroes:
  - { name: Ada, corpus: 5, celeritas: 3, animus: 2 }
  - { name: Bo, corpus: 4, celeritas: 4, animus: 2 }
handouts: [{ name: The notice, text: Toll is due }]
scenes:
  - id: gate
    name: The gate
    choices:
      - { text: Read the notice, once: true, effects: [{ showHandout: The notice }, { narrate: The ink is wet. }] }
      - { text: Enter the yard, effects: [{ goTo: yard }] }
      - { text: Enter the cell, effects: [{ goTo: cell }] }
      - { text: Go home, effects: [{ end: The toll stands, outcome: bad }] }
  - id: yard
    name: The yard
    npcs: [{ character: { name: Brute, corpus: 2, celeritas: 6, animus: 2 }, hidden: false }]
    triggers:
      - { on: enter, effects: [{ startFight: true }] }
      - { on: victory, effects: [{ end: The bridge is free }] }
  - { id: cell, name: The cell }
`;

/** Creates a table with no Magister for the pack in `text`. Its owner is the first of `players`. */
export async function createOwnedTable(text = TOLL_BRIDGE, players = ["anna", "luca"], seed = 1) {
  const { game, pack } = await readPack({ text, findFile: async () => undefined });
  const clock = { now: 0 };
  const table = new MemoryTable(game, { dice: seededDice(seed), clock: () => clock.now });
  mergeInMemory(table, pack);
  for (const seat of players) table.join(seat);
  const ownership = decideOwnership(players[0] as string, "normal");
  table.commit((commandContext) => applyTableDecision(table.table, commandContext, ownership));
  return { table, clock };
}
