import { type ScalarTag, stringify } from "yaml";
import { SpecNode } from "../model/spec-node.ts";

/** Numbers, booleans and nulls are written as they were typed, since `007` and `1.50` may be meant as text. */
const AS_TYPED: ScalarTag = {
  tag: "typed",
  default: true,
  identify: (value) => value instanceof SpecNode,
  resolve: (text) => text,
  stringify: ({ value }) => (value as SpecNode).text,
};

/** YAML for plain values and the entries among them. No comment of the spec that they came from is in it. */
export function yamlOf(value: object): string {
  const replacer = (_key: unknown, entry: unknown): unknown => {
    if (!(entry instanceof SpecNode)) return entry;
    if (entry.isScalar) return typeof entry.value === "string" ? entry.value : entry;
    return entry.isList ? entry.items : entry.children;
  };
  return stringify(value, replacer, { customTags: [AS_TYPED], aliasDuplicateObjects: false, lineWidth: 0 });
}
