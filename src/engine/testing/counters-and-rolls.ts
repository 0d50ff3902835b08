import { MAGISTER, SCREEN } from "../audience.ts";
import type { GameState } from "../game.ts";
import type { Move, SecretGenerator } from "./property-config.ts";
import type { Random } from "./random.ts";
import type { TestTable } from "./test-table.ts";

const toMagisterMove = (command): Move => ({ seat: MAGISTER, command });

const ROWS = [{ text: "2d6 wolves" }, { text: "Nothing", weight: 2 }, { text: "d4+1 crows and 1d4 rats" }];

/** Generates a move that writes, uses or deletes the counter "alarm" or the roll table "road". */
export function generateCounterOrRollMove({ personal, table }: TestTable<GameState>, random: Random): Move {
  const isPublic = random.isOneIn(2);
  const counterCommands = [
    { type: "writeCounter", id: "alarm", name: "Alarm", max: random.pickOptional(random.die(6)), isPublic },
    { type: "changeCounter", counter: "alarm", amount: random.pick([-1, 1, 2]) },
    { type: "changeCounter", counter: "alarm", amount: 1 },
    { type: "setCounter", counter: "alarm", value: random.die(4) },
    { type: "showCounter", counter: "alarm", isPublic },
    { type: "throwAway", kind: "counter", paper: "alarm" },
  ];
  const rollCommands = [
    { type: "writeRollTable", id: "road", name: "Road", rows: ROWS, isPublic },
    { type: "rollTable", table: "road" },
    { type: "rollTable", table: "road", isPublic },
    { type: "shareRoll", table: "road" },
    { type: "shareRoll", table: "road" },
    { type: "throwAway", kind: "rollTable", paper: "road" },
  ];
  const [key, commands] = random.isOneIn(2) ? ["counter/alarm", counterCommands] : ["rollTable/road", rollCommands];
  const command = personal.has(key) ? random.pick<Move["command"]>(commands) : commands[0];
  return { seat: random.isOneIn(8) ? random.pick(table.players) : MAGISTER, command };
}

export const counterAndRollSecrets: Record<string, SecretGenerator<GameState>> = {
  "a secret counter": ({ table }, random) => {
    const writeMove = toMagisterMove({ type: "writeCounter", id: "doom", name: "Doom", max: 8 });
    const createChangeMove = (amount: number) => toMagisterMove({ type: "changeCounter", counter: "doom", amount });
    const showMove = toMagisterMove({ type: "showCounter", counter: "doom", isPublic: true });
    const branches = random.pick([
      { firstMoves: [writeMove, createChangeMove(3)], secondMoves: [] },
      // A counter that becomes public discloses its value, but not how it was reached.
      {
        firstMoves: [writeMove, createChangeMove(3), createChangeMove(-1), showMove],
        secondMoves: [writeMove, createChangeMove(2), undefined, showMove],
      },
    ]);
    return { hiddenFrom: [...table.players, SCREEN], ...branches };
  },

  "a roll table and its secret rolls": ({ table }) => ({
    hiddenFrom: [...table.players, SCREEN],
    firstMoves: [
      { type: "writeRollTable", id: "traps", name: "Traps", rows: ROWS },
      { type: "rollTable", table: "traps" },
    ].map(toMagisterMove),
    secondMoves: [],
  }),
};
