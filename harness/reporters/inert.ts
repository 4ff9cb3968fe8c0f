// Control characters but for tab and line feed, and the marks that reorder text.
const ACTIVE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** The text with every character that could act on a terminal or a parser written out as an escape. */
export function inert(text: string): string {
  return text.replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The same, for a name or a table cell, which must stay on its line. */
export function inertLine(text: string): string {
  return inert(text).replace(/[\t\n]+/g, " ");
}
