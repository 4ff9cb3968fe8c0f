import { isUtf8 } from "node:buffer";

export type Encoding = "UTF-8" | "UTF-16LE" | "UTF-16BE" | "Windows-1252";

export function encodingOf(bytes: Buffer): Encoding {
  const start = bytes.subarray(0, 4).toString("hex");
  // Without a byte order mark, UTF-16 shows by the zero beside each plain letter.
  if (/^(fffe|(?!00)..00(?!00)..00)/.test(start)) return "UTF-16LE";
  if (/^(feff|00(?!00)..00(?!00)..)/.test(start)) return "UTF-16BE";
  return start.startsWith("efbbbf") || isUtf8(bytes) ? "UTF-8" : "Windows-1252";
}

/** The text without a byte order mark. */
export function decode(bytes: Buffer): string {
  // Streaming avoids a shortcut in some versions of Node, which reads Windows-1252 as Latin-1.
  return new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
}
