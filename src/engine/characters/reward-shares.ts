/** Divides `total` evenly into `count` integers. The first ones get the remainder. */
const splitEvenly = (total: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => Math.floor(total / count) + (index < total % count ? 1 : 0));

/** Keeps each stated share, and divides what is left of `total` among those that are undefined. */
export function fillShares(total: number, shares: readonly (number | undefined)[]): number[] {
  const remainder = shares.reduce<number>((rest, share = 0) => rest - share, total);
  const evenShares = splitEvenly(Math.max(0, remainder), shares.filter((share) => share === undefined).length);
  return shares.map((share) => share ?? (evenShares.shift() as number));
}
