import type { Static, TSchema } from "@sinclair/typebox";
import { type TypeCheck, TypeCompiler } from "@sinclair/typebox/compiler";

const validators = new WeakMap<TSchema, TypeCheck<TSchema>>();

/** The message in this JSON, if it fits the schema. A child handles students' code, so nothing from it is trusted. */
export function parseMessage<Schema extends TSchema>(schema: Schema, json: string): Static<Schema> | undefined {
  const validator = validators.get(schema) ?? TypeCompiler.Compile<TSchema>(schema);
  validators.set(schema, validator);
  try {
    const message: unknown = JSON.parse(json);
    return validator.Check(message) ? message : undefined;
  } catch {
    // It is not JSON, or is nested deeply enough to overflow the stack.
    return undefined;
  }
}
