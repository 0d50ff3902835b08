import { expect } from "vitest";
import { cloneAsJson } from "../../util/json-clone.ts";
import { TABLE_COMMAND_TYPES } from "../commands/table-commands.ts";
import type { GameState } from "../game.ts";
import { createActiveEntryFilter } from "../log/replay.ts";
import { isRefusal } from "../refusal.ts";
import type { Random } from "./random.ts";
import type { RandomGame, Step } from "./random-game.ts";

/** Finds the entry that opened the current scene. */
function findSceneEntry({ entries }: RandomGame<GameState>) {
  const undoneSequences = new Set(entries.flatMap(({ undoes }) => undoes?.sequence ?? []));
  return entries
    .filter(createActiveEntryFilter(undoneSequences))
    .findLast(({ events }) => events.some(({ type }) => type === "sceneOpened"));
}

const SHEET_COMMANDS =
  /^(createCharacter|claimCharacter|writeBackground|setPortrait|setSecretAim|recast|grantPoints|award)$/;

/** Describes the turn, step or scene that `step` targets, derived from the state and not from revisions. */
function describeSituation(table: RandomGame<GameState>, step: Step): string {
  const { type } = step.command;
  const isForAnyScene = SHEET_COMMANDS.test(type) || (TABLE_COMMAND_TYPES.has(type) && type !== "openPrepared");
  const scene = isForAnyScene ? undefined : findSceneEntry(table)?.id;
  return JSON.stringify([scene, table.config.getSituation(table.state, step)]);
}

/**
 * Composes a valid command, delays it while others are played, and then sends it. Asserts that it either applies to the
 * situation that its sender saw, uninterrupted, or is refused with no change. Returns the outcome.
 */
export function playDelayedCommand(table: RandomGame<GameState>, random: Random) {
  const move = table.config.generateMove(table.state, random);
  const step = table.createStep(move, random);
  if (isRefusal(table.fork().play(step))) return "invalid";
  const senderView = table.view(step.seat);
  const situation = describeSituation(table, step);
  let [wasLeft, wasUndone] = [false, false];
  for (let remaining = random.pick([1, 2, 4, 8, 30]); remaining > 0; remaining--) {
    const result = table.play(table.generateStep(random));
    wasUndone ||= !isRefusal(result) && result.undoes !== undefined;
    wasLeft ||= describeSituation(table, step) !== situation;
  }
  const isSameSituation = describeSituation(table, step) === situation && (wasUndone || !wasLeft);
  const stateBefore = cloneAsJson([table.table, table.entries.length]);
  const delivery = table.createStep(move, random);
  const result = table.play({ ...delivery, seen: senderView });
  if (!isRefusal(result)) {
    expect(isSameSituation, `${JSON.stringify(move)} was formed in ${situation}`).toBe(true);
    return "accepted";
  }
  expect(cloneAsJson([table.table, table.entries.length])).toEqual(stateBefore);
  if (result.refused.key !== "refusal.stale") return "refused";
  return wasLeft || isRefusal(table.fork().play(delivery)) ? "stale" : "spoiled";
}
