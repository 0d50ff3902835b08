import { createTrialDice } from "../../../../../../dice/sources.ts";

/** Each consecutive block of this many playouts covers a die's range evenly. */
export const PLAYOUT_BLOCK_SIZE = 10;

/** Real trials are numbered from 1, so no fight rolls this stream. */
const PLAYOUT_STREAM = 0;

/**
 * Returns a function that gives the face of the roll `rollIndex` in the playout `playoutIndex`. Every plan gets the same
 * faces (common random numbers), and each roll is stratified over a block of playouts (Latin hypercube sampling).
 */
export function createPlayoutDice(seed: number, sides: number) {
  const rollDie = createTrialDice(seed, PLAYOUT_STREAM);
  const facesByRoll: number[][] = [];

  /** Appends one face from each stratum, in the order of an inside-out Fisher–Yates shuffle. */
  function appendBlock(faces: number[]): void {
    const offset = faces.length;
    for (let stratum = 0; stratum < PLAYOUT_BLOCK_SIZE; stratum++) {
      const index = offset + rollDie(stratum + 1) - 1;
      faces.push(faces[index] ?? 0);
      faces[index] = Math.ceil((stratum * sides + rollDie(sides)) / PLAYOUT_BLOCK_SIZE);
    }
  }

  return (rollIndex: number, playoutIndex: number): number => {
    facesByRoll[rollIndex] ??= [];
    const faces = facesByRoll[rollIndex];
    while (faces.length <= playoutIndex) appendBlock(faces);
    return faces[playoutIndex] as number;
  };
}
