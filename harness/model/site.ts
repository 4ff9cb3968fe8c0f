import { type Static, Type } from "@sinclair/typebox";
import { oneOf } from "./unions.ts";

/** A stretch of source that a mutation may change, as a compiler reports it. Offsets are UTF-16 units. */
export type Site = Static<typeof Site>;
export const Site = Type.Object({
  /**
   * `operator` is the token of a binary operator, a compound assignment, `++` or `--`. `condition` is the whole
   * test of an `if`, a loop or a `?:`, or an operand of `&&` or `||`. `statement` is an expression statement,
   * `break`, `continue`, `throw` or a bare `return`, with its semicolon. Imports, types and annotations hold no
   * sites.
   */
  kind: oneOf("operator", "number", "text", "boolean", "condition", "statement"),
  start: Type.Number(),
  end: Type.Number(),
});

export const Sites = Type.Array(Site);
