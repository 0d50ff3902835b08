import { computeGcd } from "../util/gcd.ts";
import { DiceError } from "./dice-error.ts";
import { DICE_LIMITS } from "./limits.ts";
import { applyOperator, type Operation, type UnaryFunction } from "./syntax.ts";

// Inside floor, ceil and round, a value may be a fraction. It is stored as the nearest double, so that it compares, sorts
// and keys a map as an integer does. While numerator × denominator is within `DICE_LIMITS.value`, no two fractions share a
// double, so each operation recovers its operands' fractions, and no rounding error accumulates.

export function assertValueInRange(value: number, at: number): number {
  if (Math.abs(value) > DICE_LIMITS.value) throw new DiceError("dice.error.tooLarge", { limit: DICE_LIMITS.value }, at);
  return value;
}

/** Adding 0 turns −0 into 0. */
export const applyFunction = (name: UnaryFunction, value: number) => Math[name](value) + 0;

/** Throws a `DiceError` if the result exceeds `DICE_LIMITS.value`. */
export function applyOperation(
  { operator, isExact, at }: Pick<Operation, "operator" | "isExact" | "at">,
  left: number,
  right: number,
): number {
  if (!isExact) return assertValueInRange(applyOperator(operator, left, right), at);
  const multiply = (a: number, b: number) => assertValueInRange(a * b, at);
  const [a, b] = toFraction(left);
  const [c, d] = toFraction(right);
  if (operator === "*") return divideExactly(multiply(a, c), multiply(b, d), at);
  if (operator === "/") return divideExactly(multiply(a, d), multiply(b, c), at);
  return divideExactly(applyOperator(operator, multiply(a, d), multiply(c, b)), multiply(b, d), at);
}

function divideExactly(numerator: number, denominator: number, at: number): number {
  const divisor = computeGcd(numerator, denominator);
  assertValueInRange((numerator / divisor) * (denominator / divisor), at);
  return numerator / denominator + 0;
}

/** Returns the first convergent of `value`'s continued fraction that rounds to `value`. `%` is exact on doubles. */
function toFraction(value: number): [numerator: number, denominator: number] {
  let [numerator, denominator, previousNumerator, previousDenominator] = [1, 0, 0, 1];
  let [dividend, divisor] = [Math.abs(value), 1];
  while (numerator / denominator !== Math.abs(value)) {
    const remainder = dividend % divisor;
    const quotient = Math.round((dividend - remainder) / divisor);
    [numerator, previousNumerator] = [quotient * numerator + previousNumerator, numerator];
    [denominator, previousDenominator] = [quotient * denominator + previousDenominator, denominator];
    [dividend, divisor] = [divisor, remainder];
  }
  return [Math.sign(value) * numerator, denominator];
}
