const WIDTH = 100;

export function clip(text: string, width = 2 * WIDTH): string {
  return text.length > width ? `${text.slice(0, width)}…` : text;
}

export function quote(text: string): string {
  return JSON.stringify(clip(text));
}

/** Both texts, cut so that the place where they first differ still shows. */
export function clipPair(first: string, second: string): [string, string] {
  let same = 0;
  while (same < first.length && first[same] === second[same]) same++;
  const start = Math.max(first.length, second.length) > WIDTH ? Math.max(0, same - WIDTH / 2) : 0;
  const cut = (text: string): string => (start > 0 ? "…" : "") + clip(text.slice(start), WIDTH);
  return [cut(first), cut(second)];
}
