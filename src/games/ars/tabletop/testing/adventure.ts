import { seededDice } from "../../../../dice/sources.ts";
import type { DueOptions } from "../../../../engine/commands/due.ts";
import { createAdventureTable } from "../../../../engine/testing/adventure-table.ts";
import type { ArsState } from "../rules/state.ts";

/** Starts the adventure in `text` with autoplay. `listFlags` returns the flags that its triggers have set. */
export async function startAdventure(text: string, options: DueOptions = {}) {
  const context = await createAdventureTable(text, { dice: seededDice(1), ...options });
  const { table, send } = context;
  send({ type: "startAdventure", autoplay: true });
  const getState = () => table.state as unknown as ArsState;
  return {
    ...context,
    getState,
    getCharacter: (name: string) => getState().characters.find((character) => character.name === name),
    listFlags: () => table.table.adventure?.flags,
    listEventTypes: () => table.entries.flatMap(({ events }) => events.map(({ type }) => type)),
  };
}
