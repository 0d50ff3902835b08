import { DiceError } from "../dice/dice-error.ts";
import { Budget, ODDS_LIMITS } from "./budget.ts";
import type { Distribution } from "./distribution.ts";
import { computeRatio, createDivider, createFractionFormatter } from "./fraction.ts";
import { type Algebra, type Face, type Pool, sumWeights } from "./select.ts";
import { estimateBitLength } from "./weights.ts";

// The methods of this directory:
// - A sum of identical dice: a recurrence on the power of the die's polynomial, with a few terms for any side count.
// - A sum of different terms: a sliding-window sum if the weights are uniform, or else one BigInt multiplication.
// - Keeping or dropping: a split by the face of the last die chosen. Plain dice share the work between the faces.
// - The same, exploding on the highest or lowest face: a split by the counts of exploding and other faces.
// - The same, for other explosions, mixed dice and totals: for each face, a power series in the count of dice ahead.
// - `min`, `max`, or keeping one total: a product of cumulative weights.

/** One possible value of a distribution. */
export interface Outcome {
  /** The total. */
  value: number;
  /** The probability of `value`, as a floating-point number. */
  probability: number;
  /** The exact probability in lowest terms, such as "1/36". Computed on access. */
  readonly fraction: string;
}

/** An exact probability distribution. */
export interface Chances {
  /** The expected value. */
  mean: number;
  /** The probability that at least one die was truncated at the `explosions` limit. */
  cutOff: number;
  /** Every possible value, in ascending order. */
  outcomes: Outcome[];
}

/** Options for `odds` and `oddsOfDice`. */
export interface OddsOptions {
  /** The maximum number of extra rolls per exploding die: an integer from 0 to 100. Defaults to 10. */
  explosions?: number;
}

/** The cost in steps of reducing and formatting a fraction. */
const FRACTION_COST = 40;

/** One roll of a die. */
export interface DieRoll {
  faces: readonly Face[];
  exploding: readonly Face[];
  /** The roll that an explosion triggers, if it differs from this one. Its faces must have the same total weight. */
  getExtraRoll?: (() => DieRoll) | undefined;
}

function listTerminalFaces({ faces, exploding }: DieRoll): Face[] {
  const explodingFaces = new Set(exploding);
  return faces.filter((face) => !explodingFaces.has(face));
}

/** The logarithm of the probability that none of `count` dice is truncated, if each is with probability `cutOff`. */
function computeLogUntruncated(count: number | Distribution, cutOff: number): number {
  if (typeof count === "number") return count * Math.log1p(-cutOff);
  const toProbability = createDivider(count.total);
  let untruncatedLessOne = 0;
  for (const [value, weight] of count.entries)
    untruncatedLessOne += toProbability(weight) * Math.expm1(computeLogUntruncated(value, cutOff));
  return Math.log1p(untruncatedLessOne);
}

/** State shared by all the dice of one calculation: the budget, and the probability of truncated explosions. */
export class Calculation {
  readonly budget = new Budget();
  readonly explosions: number;
  /** The total weight of each kind of die. Every prime factor of the overall total divides one of these. */
  readonly #bases = new Set<bigint>();
  #logUntruncatedProbability = 0;

  constructor({ explosions = 10 }: OddsOptions = {}) {
    if (!Number.isInteger(explosions) || explosions < 0 || explosions > ODDS_LIMITS.explosions)
      throw new DiceError("dice.error.explosions", { limit: ODDS_LIMITS.explosions });
    this.explosions = explosions;
  }

  /** Registers `count` identical dice, and returns the pool of one of them with its chain of explosions. */
  registerDice(count: number | Distribution, firstRoll: DieRoll): Pool {
    const base = this.registerBase(sumWeights(firstRoll.faces));
    const rolls = [firstRoll];
    let cutOff = 1;
    for (let roll = firstRoll; ; rolls.push(roll)) {
      cutOff *= roll.exploding.length && computeRatio(sumWeights(roll.exploding), base);
      if (roll.exploding.length === 0 || rolls.length > this.explosions) break;
      roll = roll.getExtraRoll?.() ?? roll;
    }
    this.#logUntruncatedProbability += computeLogUntruncated(count, cutOff);
    return <Value>({ fromFaces, combineCases, combineDice, createEmpty }: Algebra<Value>) => {
      const partitionCache = new Map<DieRoll, [again: Value, stop: Value]>();
      let chain = fromFaces((rolls.at(-1) as DieRoll).faces);
      for (let extra = 1; extra < rolls.length; extra++) {
        const roll = rolls.at(-1 - extra) as DieRoll;
        const [explodingValue, terminalValue] = partitionCache.get(roll) ?? [
          fromFaces(roll.exploding),
          fromFaces(listTerminalFaces(roll)),
        ];
        partitionCache.set(roll, [explodingValue, terminalValue]);
        chain = combineCases(
          combineDice(terminalValue, createEmpty(base ** BigInt(extra))),
          combineDice(explodingValue, chain),
        );
      }
      return chain;
    };
  }

  /** Records the total weight of one draw, and returns it. */
  registerBase(base: bigint): bigint {
    this.#bases.add(base);
    return base;
  }

  toChances({ entries, total }: Distribution): Chances {
    this.budget.spend(entries.length * FRACTION_COST, estimateBitLength(total) * 3);
    const toProbability = createDivider(total);
    const formatFraction = createFractionFormatter(
      total,
      [...this.#bases].reduce((product, base) => product * base, 1n),
    );
    let weights: Map<number, bigint> | undefined;
    // Lazy, since reducing and formatting every fraction takes longer than computing the weights, and charts read none.
    const fraction = {
      enumerable: true,
      get(this: Outcome) {
        weights ??= new Map(entries);
        return formatFraction(weights.get(this.value) as bigint);
      },
    };
    let sum = 0n;
    const outcomes = entries.map((entry) => {
      sum += BigInt(entry[0]) * entry[1];
      return Object.defineProperty(
        { value: entry[0], probability: toProbability(entry[1]) },
        "fraction",
        fraction,
      ) as Outcome;
    });
    return {
      mean: Number(sum / total) + toProbability(sum % total),
      cutOff: 0 - Math.expm1(this.#logUntruncatedProbability),
      outcomes,
    };
  }
}
