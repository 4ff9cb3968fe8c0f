import { type TLiteral, type TObject, type TProperties, type TUnion, Type } from "@sinclair/typebox";

/** The schema of one of these strings. */
export function oneOf<const Word extends string>(...words: Word[]): TUnion<TLiteral<Word>[]> {
  return Type.Union(words.map((word) => Type.Literal(word))) as TUnion<TLiteral<Word>[]>;
}

/** The schema of one member of a union that is told apart by its `kind`. */
export function tagged<const Kind extends string, Fields extends TProperties>(
  kind: Kind,
  fields: Fields,
): TObject<{ kind: TLiteral<Kind> } & Fields> {
  return Type.Object({ kind: Type.Literal(kind), ...fields });
}
