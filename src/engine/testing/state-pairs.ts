import { expect } from "vitest";
import { MAGISTER, type SeatId } from "../audience.ts";
import type { GameState } from "../game.ts";
import { toLogItem } from "../log/entry.ts";
import { isRefusal } from "../refusal.ts";
import { buildTableFragments, filterFragments } from "../views/table-view.ts";
import type { SecretGenerator, StatePair } from "./property-config.ts";
import type { Random } from "./random.ts";
import type { RandomGame, Step } from "./random-game.ts";

export const generateWhisperSecret: SecretGenerator<GameState> = ({ table }, random) => {
  const seats = [MAGISTER, ...table.players];
  const [seat, to] = [random.pick(seats), random.pick(table.players)];
  const hiddenFrom = seats.filter((otherSeat) => otherSeat !== seat && otherSeat !== to);
  return { hiddenFrom, firstMoves: [{ seat, command: { type: "say", text: "Trust nobody", to } }], secondMoves: [] };
};

/** Compares as JSON text, so that key order matters. */
export function expectSameBytes(actual: unknown, expected: unknown): void {
  if (JSON.stringify(actual) === JSON.stringify(expected)) return;
  expect(JSON.stringify(actual, null, 1)).toBe(JSON.stringify(expected, null, 1));
}

/** Plays both branches from `table`, and returns the number of moves on which they were compared. */
export function playStatePair<State extends GameState>(
  table: RandomGame<State>,
  { hiddenFrom, isDisclosedBy, ...branches }: StatePair<State>,
  random: Random,
  moveCount: number,
): number {
  let tables = [table.fork(), table.fork()];
  for (let moveIndex = 0; moveIndex < Math.max(branches.firstMoves.length, branches.secondMoves.length); moveIndex++) {
    const { id, seed, now } = tables[0].createStep(
      branches.firstMoves[moveIndex] ?? branches.secondMoves[moveIndex],
      random,
    );
    for (const [index, move] of [branches.firstMoves[moveIndex], branches.secondMoves[moveIndex]].entries()) {
      if (move) expect(tables[index].play({ ...move, id, seed, now })).not.toHaveProperty("refused");
      else tables[index].setTime(now);
    }
  }
  const expectIndistinguishable = (
    getVisibleLog: (branchTable: RandomGame<State>, seat: SeatId, index: number) => unknown,
  ) => {
    const [first, second] = tables.map((branchTable, index) => {
      const { game, table, personal } = branchTable;
      const fragments = buildTableFragments({ game, table, personal });
      return hiddenFrom.map((seat) => [filterFragments(fragments, seat), getVisibleLog(branchTable, seat, index)]);
    });
    expectSameBytes(first, second);
  };
  expectIndistinguishable((branchTable, seat) => branchTable.log(seat));

  let comparedCount = 0;
  for (let move = 0; move < moveCount; move++) {
    const step: Step = tables[0].generateStep(random);
    // The Magister's undo would undo the secret in one branch, and a different entry in the other.
    if (step.seat === MAGISTER && step.command.type === "undo") continue;
    table.sentSteps.push(step);
    const isHiddenFromSender = hiddenFrom.includes(step.seat);
    // Even a move that discloses the secret must not leak it in its preview.
    if (isHiddenFromSender)
      expectSameBytes(tables[0].preview(step.seat, step.command), tables[1].preview(step.seat, step.command));
    // Fork only if the move may have to be rolled back.
    const nextTables = isDisclosedBy ? tables.map((branchTable) => branchTable.fork()) : tables;
    const results = nextTables.map((branchTable) => branchTable.play(step));
    if (isHiddenFromSender) expectSameBytes(isRefusal(results[0]) && results[0], isRefusal(results[1]) && results[1]);
    // A scene with nothing but a secret is kept in only one branch, so the Magister can resume it only there.
    if (step.command.type === "openPrepared" && isRefusal(results[0]) !== isRefusal(results[1])) break;
    if (results.some((result, index) => !isRefusal(result) && isDisclosedBy?.(step, result, tables[index].state)))
      continue;
    tables = nextTables;
    comparedCount++;
    if (results.every(isRefusal)) continue;
    expectIndistinguishable((_table, seat, index) => {
      const result = results[index];
      return isRefusal(result) ? undefined : toLogItem(result, seat);
    });
  }
  return comparedCount;
}
