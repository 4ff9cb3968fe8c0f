import { analyse } from "chardet";
import iconv from "iconv-lite";
import { InputError } from "../model/errors.ts";

const UNICODE = ["UTF-8", "UTF-16LE", "UTF-16BE"] as const;

export type Encoding = (typeof UNICODE)[number] | "windows-1252";

export interface DecodedText {
  /** It has no byte order mark. */
  text: string;
  /** Plain ASCII is reported as Windows-1252, which includes it. */
  encoding: Encoding;
  hasBom: boolean;
}

/** chardet gives at least this for a byte order mark or for well-formed UTF-8, and much less otherwise. */
const CERTAIN = 80;
const SAMPLE_BYTES = 8192;

/**
 * Turns a file's bytes into text. chardet's first choice goes by letter frequencies, and misreads a short file with
 * one accent, so only the supported encodings are considered. `file` names the file in an error.
 */
export function decodeText(bytes: Uint8Array, file: string): DecodedText {
  // Runs of ASCII say nothing about the encoding, and chardet takes half a second a megabyte to read them.
  const sample = Buffer.from(bytes)
    .toString("latin1")
    .replace(/\p{ASCII}+/gu, " ")
    .slice(0, SAMPLE_BYTES);
  const candidates = analyse(Buffer.from(sample, "latin1")).filter(({ confidence }) => confidence >= CERTAIN);
  const encoding = UNICODE.find((one) => candidates.some(({ name }) => name === one)) ?? "windows-1252";
  const whole = iconv.decode(bytes, encoding, { stripBOM: false });
  if (whole.slice(0, 2).includes("\0")) {
    throw new InputError(`${file} is not text, or is UTF-16 without a byte order mark. Save it as UTF-8.`);
  }
  const hasBom = whole.startsWith("\ufeff");
  return { text: hasBom ? whole.slice(1) : whole, encoding, hasBom };
}

export function encodeText(text: string, encoding: Encoding): Buffer {
  return iconv.encode(text, encoding, { addBOM: false });
}
