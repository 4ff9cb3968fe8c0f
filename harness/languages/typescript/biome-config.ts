import { parseExpression } from "@babel/parser";
import type { Node } from "@babel/types";

/** The files in a configuration's `extends` and `plugins`. JSON with comments is a JavaScript expression. */
export function filesNamedInJson(config: string): string[] {
  try {
    return namesIn(parseExpression(config), false);
  } catch {
    // Biome says what is wrong with it.
    return [];
  }
}

function namesIn(node: Node | null, isNamed: boolean): string[] {
  if (node?.type === "StringLiteral") return isNamed ? [node.value] : [];
  if (node?.type === "ArrayExpression") return node.elements.flatMap((item) => namesIn(item, isNamed));
  if (node?.type !== "ObjectExpression") return [];
  return node.properties.flatMap((property) => {
    if (property.type !== "ObjectProperty" || property.key.type !== "StringLiteral") return [];
    const key = property.key.value;
    return namesIn(property.value, key === "extends" || key === "plugins" || (isNamed && key === "path"));
  });
}
