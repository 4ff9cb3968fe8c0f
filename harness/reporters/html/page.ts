import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "../../sandbox/paths.ts";
import { type Content, html, trusted } from "./markup.ts";

interface Page {
  title: string;
  body: Content;
  /** Names of files in `assets/`. */
  styles: string[];
  script?: string;
}

interface Asset {
  text: string;
  /** The hash as a content security policy spells it. */
  hash: string;
}

const assets = new Map<string, Asset>();

/** A whole document. Its policy lets it load nothing, and run nothing but the style and script given here. */
export function page({ title, body, styles, script }: Page): string {
  const css = asset("base.css", "evidence.css", ...styles);
  const js = script === undefined ? undefined : asset(script);
  const policy = [
    "default-src 'none'",
    `style-src ${css.hash}`,
    ...(js === undefined ? [] : [`script-src ${js.hash}`]),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${trusted(policy.join("; "))}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="generator" content="labgrade">
      <title>${title}</title>
      <style>${trusted(css.text)}</style>
    </head>
    <body>
      ${body}
      ${js !== undefined && html`<script type="module">${trusted(js.text)}</script>`}
    </body>
    </html>
  `.toString();
}

/** Reads these files and joins them into one asset. */
function asset(...names: string[]): Asset {
  const known = assets.get(names.join());
  if (known !== undefined) return known;
  const folder = path.join(PACKAGE_ROOT, "harness/reporters/html/assets");
  // A browser hashes the text after it has turned CRLF into LF.
  const text = names.map((name) => readFileSync(path.join(folder, name), "utf8").replace(/\r?\n */g, "\n")).join("");
  const made = { text, hash: `'sha256-${createHash("sha256").update(text).digest("base64")}'` };
  assets.set(names.join(), made);
  return made;
}
