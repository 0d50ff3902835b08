/** A measurement and its baseline. A `ratio` above 1 means that ours is better. */
export interface Figure {
  name: string;
  ours: number;
  peer: number;
  peerName: string;
  unit: string;
  ratio: number;
}

/** Compares a cost that has no peer with its `budget`. */
export function compareWithBudget(name: string, value: number, budget: number, unit: string): Figure {
  return { name, ours: value, peer: budget, peerName: "budget", unit, ratio: budget / value };
}

export async function measureDuration(task: () => Promise<unknown>): Promise<number> {
  const startTime = performance.now();
  await task();
  return performance.now() - startTime;
}

export function computePercentile(samples: readonly number[], percent: number): number {
  return samples.toSorted((left, right) => left - right)[Math.floor((samples.length * percent) / 100)] ?? Number.NaN;
}

export const computeMedian = (samples: readonly number[]) => computePercentile(samples, 50);

/**
 * Compares the time at the base size with `budget`, and the time at ten times that size with `growth` times the base
 * time.
 */
export function compareAtBothSizes(
  name: string,
  [baseTime, largeTime]: number[],
  budget: number,
  growth = 10,
): Figure[] {
  return [
    compareWithBudget(name, baseTime, budget, "ms"),
    {
      ...compareWithBudget(`${name}, at ten times the size`, largeTime, baseTime * growth, "ms"),
      peerName: `${growth} × the usual`,
    },
  ];
}
