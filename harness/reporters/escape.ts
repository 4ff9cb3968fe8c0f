// This matches control characters other than tab and line feed, and the marks that reorder text.
const CONTROLS = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Writes each character that could control a terminal or a parser as a visible escape. */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Escapes control characters and keeps the text on one line, as a name or a table cell needs. */
export function escapeLine(text: string): string {
  return escapeControls(text).replace(/[\t\n]+/g, " ");
}

export const ON_ACTIONS: boolean = process.env.GITHUB_ACTIONS === "true";

/**
 * On GitHub Actions, a line that starts with `::` or holds `##[` is a command, whatever invisible characters are in
 * the way. `::stop-commands::` would not do, since the runner reads the two streams in no fixed order.
 */
export function escapeWorkflowCommands(text: string): string {
  if (!ON_ACTIONS) return text;
  return text.replace(/^((?:(?!\n)[\s\p{C}\p{M}])*):/gmu, "$1»:").replace(/#(?=[\p{C}\p{M}]*\[)/gu, "# ");
}
