import {
  type Static,
  type TArray,
  type TBoolean,
  type TInteger,
  type TNumber,
  type TObject,
  type TOptional,
  type TProperties,
  type TSchema,
  type TString,
  type TUnsafe,
  Type,
} from "@sinclair/typebox";
import type { SpecNode } from "./spec-node.ts";

/*
 * Builders for the schema of a spec. Editors show each description, and error messages quote some of them.
 * Choices are written with `enum` or a list of types, since `anyOf` gives errors that can't be put into words.
 */

type Optional<Keys extends TProperties> = { [Key in keyof Keys]: TOptional<Keys[Key]> };

/** A mapping in a spec that may have any of these keys. */
export type NodeWith<Keys extends TProperties> = SpecNode<{ [Key in keyof Keys]?: Static<Keys[Key]> }>;

/** A node that fits this schema. */
export type NodeOf<Schema extends TSchema> = SpecNode<Static<Schema>>;

export function optional<Keys extends TProperties>(keys: Keys): Optional<Keys> {
  return Object.fromEntries(
    Object.entries(keys).map(([key, schema]) => [key, Type.Optional(schema)]),
  ) as unknown as Optional<Keys>;
}

/** `title` is what error messages call its keys. */
export function mapping<Keys extends TProperties>(description: string, keys: Keys, title?: string): TObject<Keys> {
  return Type.Object(keys, { description, additionalProperties: false, ...(title && { title }) });
}

export function list<Item extends TSchema>(description: string, item: Item): TArray<Item> {
  return Type.Array(item, { description });
}

export function nonEmptyList<Item extends TSchema>(description: string, item: Item): TArray<Item> {
  return Type.Array(item, { description, minItems: 1 });
}

/** Either of two schemas, which must be of different JSON types. The second one's description is used. */
export function either<First extends TSchema, Second extends TSchema>(
  first: First,
  second: Second,
): TUnsafe<Static<First> | Static<Second>> {
  return Type.Unsafe({ ...first, ...second, type: [first.type, second.type].flat() });
}

export function oneOrMore<Item extends TSchema>(item: Item): TUnsafe<Static<Item> | Static<Item>[]> {
  return either(item, nonEmptyList(item.description ?? "", item));
}

export function choice<const Choice>(description: string, choices: Choice[]): TUnsafe<Choice> {
  return Type.Unsafe({ enum: choices, description });
}

/** A key that is either `true` or left out. */
export function onlyTrue(description: string): TUnsafe<true> {
  return choice(description, [true]);
}

export function flag(description: string): TBoolean {
  return Type.Boolean({ description });
}

export function text(description: string): TString {
  return Type.String({ description });
}

/** Text that YAML may take for a number or a boolean. Read it with `SpecNode.text`. */
export function scalar(description: string): TUnsafe<string | number | boolean> {
  return Type.Unsafe({ type: ["string", "number", "boolean"], description });
}

/** Text of a certain form. Error messages give the example. */
export function textLike(description: string, pattern: string, example: string): TString {
  return Type.String({ description, pattern, examples: [example] });
}

/** The name of a class, a member, or a file without its extension. */
export function identifier(description: string): TString {
  return textLike(description, "^[\\p{L}_$][\\p{L}\\d_$-]*$", "Account");
}

export function fileName(description: string): TString {
  return textLike(description, "^[\\p{L}\\d_$][\\p{L}\\d_$.-]*$", "Account");
}

export function integer(description: string, minimum = 0, maximum = 1e9): TInteger {
  return Type.Integer({ description, minimum, maximum });
}

export function decimal(description: string, minimum = 0, maximum = 1e9): TNumber {
  return Type.Number({ description, minimum, maximum });
}
