import type { RollFields } from "./roll-records.ts";

interface FaceRange {
  min: number;
  max: number;
}

const DIE_SIDES = [4, 6, 8, 10, 12, 20];

/** Parses "4", "1-3" or "96–00", whose 00 is 100. Returns undefined for anything else, such as "6+" or "5-3". */
export function parseRange(faces = ""): FaceRange | undefined {
  const [, first, last = first] = /^(\d{1,4})(?:\s?(?:[-–—−]|\.\.|to|a)\s?(\d{1,4}))?$/.exec(faces) ?? [];
  const [min = 0, max = 0] = [first, last].map((digits) => (digits === "00" && first !== last ? 100 : Number(digits)));
  if (first === "00") return last === "00" ? { min: 100, max: 100 } : { min: 0, max };
  return min <= max ? { min, max } : undefined;
}

/**
 * Whether the numbers that the lines begin with are faces. They are if most lines have one, and most of those are set
 * off from their text or follow on from the line above. So "3 wolves" and "2 bandits" are two rows of text.
 */
export function isNumberedList(rows: readonly RollFields[]): boolean {
  const numberedRows = rows.filter(({ faces }) => faces !== undefined);
  const ranges = numberedRows.map(({ faces }) => parseRange(faces));
  const evidentCount = numberedRows.filter(({ isMarked }, index) => {
    const [previous, range, next] = [ranges[index - 1], ranges[index], ranges[index + 1]];
    const isLoneRange = rows.length === 1 && range !== undefined && range.max > range.min;
    const isContiguous = range && (previous?.max === range.min - 1 || next?.min === range.max + 1);
    return isMarked || isLoneRange || isContiguous;
  }).length;
  const opensWithRange = ranges[0]?.min === 1 && ranges[0].max > 1 && ranges.length > 1;
  const isEvident = opensWithRange || evidentCount * 2 >= Math.max(1, numberedRows.length);
  return numberedRows.length * 2 >= rows.length && isEvident;
}

/** Recognises a table whose faces are the totals of two or three dice, such as 2 to 12. */
export function detectDice(ranges: readonly FaceRange[]) {
  const count = ranges[0]?.min ?? 0;
  const sides = (ranges.at(-1)?.max ?? 0) / count;
  if ((count !== 2 && count !== 3) || !DIE_SIDES.includes(sides)) return undefined;
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  let totals = [0];
  for (let dieIndex = 0; dieIndex < count; dieIndex++)
    totals = totals.flatMap((total) => faces.map((face) => total + face));
  return {
    notation: `${count}d${sides}`,
    countOutcomes: ({ min, max }: FaceRange) => totals.filter((total) => total >= min && total <= max).length,
  };
}
