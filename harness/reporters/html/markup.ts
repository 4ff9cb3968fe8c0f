import { escapeControls } from "../escape.ts";

/** Only this file can make one, so any other string that reaches a page is escaped. */
class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

export type { Markup };

/** `false` and `undefined` leave nothing, so that a part can be written as `condition && part`. */
export type Content = Markup | string | number | false | undefined | Content[];

const unindented = new WeakMap<TemplateStringsArray, string[]>();
/** Most text holds none of these, and so needs no escape. */
const NOT_PLAIN = /[^ !#-%(-;=?-~]/;

/** A tag for templates. Values go between elements or in quoted attributes, and always stay text. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  let plain = unindented.get(parts);
  if (plain === undefined) {
    plain = parts.map((part) => part.replace(/\n\s*/g, "\n"));
    unindented.set(parts, plain);
  }
  return new Markup(plain.reduce((source, part, index) => source + render(values[index - 1]) + part));
}

/** For labgrade's own style sheets and scripts, which can't be escaped. */
export function trusted(source: string): Markup {
  return new Markup(source);
}

/** A relative file path as an address. Encoded, it can name neither a scheme nor a host. */
export function hrefOf(path: string): string {
  const segments = Buffer.from(path).toString().split("/");
  return segments.filter(Boolean).map(encodeURIComponent).join("/");
}

function render(content: Content): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Markup) return content.toString();
  if (Array.isArray(content)) return content.map(render).join("");
  const text = String(content);
  if (!NOT_PLAIN.test(text)) return text;
  return escapeControls(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
