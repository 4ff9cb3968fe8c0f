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

/** YAML for plain values and the nodes among them. No comment of the spec that they came from is in it. */
export function yamlOf(value: object): string {
  const replacer = (_key: unknown, node: unknown): unknown => {
    if (!(node instanceof SpecNode)) return node;
    if (node.isScalar) return typeof node.value === "string" ? node.value : node;
    return node.isList ? node.items() : node.children;
  };
  return stringify(value, replacer, { customTags: [AS_TYPED], aliasDuplicateObjects: false, lineWidth: 0 });
}
