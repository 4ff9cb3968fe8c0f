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

const assets = new Map<string, string>();

/** A whole document. Its policy lets it load nothing, and run nothing but the style and script given here. */
export function page({ title, body, styles, script }: Page): string {
  const css = ["base.css", "evidence.css", ...styles].map(asset).join("");
  const js = script === undefined ? undefined : asset(script);
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(css)}`,
    ...(js === undefined ? [] : [`script-src ${hashOf(js)}`]),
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
      <style>${trusted(css)}</style>
    </head>
    <body>
      ${body}
      ${js !== undefined && html`<script type="module">${trusted(js)}</script>`}
    </body>
    </html>
  `.toString();
}

function asset(name: string): string {
  const file = path.join(PACKAGE_ROOT, "harness/reporters/html/assets", name);
  // A browser hashes the text after it has turned CRLF into LF.
  const text = assets.get(name) ?? readFileSync(file, "utf8").replace(/\r?\n */g, "\n");
  assets.set(name, text);
  return text;
}

function hashOf(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}
