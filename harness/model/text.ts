export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** `count(2, "die", "dice")` is "2 dice". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** "a, b and c". */
export function listOf(items: string[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}
