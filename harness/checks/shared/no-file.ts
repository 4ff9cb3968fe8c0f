/** How Node, the JDK and most programs say that a file isn't there. */
const NO_FILE =
  /\bENOENT\b|FileNotFound|NoSuchFile|no such file|\bfile\b.{0,80}\b(not found|does(n't| not) exist)|(can't|cannot|could(n't| not)|unable to|failed to) (open\b|(read|find) (the )?file)/i;

export const NO_FILE_PROBLEM =
  'matchesReference only ever meets the reference failing to open a file. Supply it with "data" or "files", or say what should happen without it.';

export function saysNoFile(texts: string[]): boolean {
  return texts.some((text) => NO_FILE.test(text));
}
