import type { RollTable } from "../documents/documents.ts";

type Rows = RollTable["rows"];

/** Returns the number of sides of the die that selects one of `rows`. */
export const getTotalWeight = (rows: Rows) => rows.reduce((total, { weight = 1 }) => total + weight, 0);

/** Returns each of `rows` with the first and last face that select it. */
export function assignFaces(rows: Rows): (Rows[number] & { firstFace: number; lastFace: number })[] {
  let lastFace = 0;
  return rows.map((row) => {
    const firstFace = lastFace + 1;
    lastFace += row.weight ?? 1;
    return { ...row, firstFace, lastFace };
  });
}
