/** Returns the greatest common divisor of two non-negative integers. */
export const computeGcd = (a: number, b: number): number => (b === 0 ? a : computeGcd(b, a % b));
