const MIN_INT = -(2 ** 31);
const MAX_INT = 2 ** 31 - 1;

/** An arithmetic operator that can stand between two scoring dice. */
export enum Operator {
  PLUS = "PLUS",
  MINUS = "MINUS",
  TIMES = "TIMES",
  DIVIDE = "DIVIDE",
  POWER = "POWER",
}

/**
 * Applies an operator to two 32-bit integers. DIVIDE drops any remainder, and
 * POWER stops at the limits of 32 bits, where the others wrap around.
 */
export function evaluate(operator: Operator, x: number, y: number): number {
  switch (operator) {
    case Operator.PLUS:
      return (x + y) | 0;
    case Operator.MINUS:
      return (x - y) | 0;
    case Operator.TIMES:
      return Math.imul(x, y);
    case Operator.DIVIDE:
      if (y === 0) {
        throw new RangeError("Division by zero.");
      }
      return (x / y) | 0;
    case Operator.POWER:
      return Math.min(Math.max(x ** y, MIN_INT), MAX_INT) | 0;
  }
}
