import { expect, test } from "vitest";
import { decodeText, encodeText } from "../../harness/text/encoding.ts";

// English prose is what makes a detector favour a one-byte encoding.
const PROSE = "// The die is rolled and the result of the roll is shown to the player in the end.\n".repeat(20);
const around = (sample) => [sample, `print("${sample}");\n`, `${PROSE}"${sample}"\n`, `id,name\n1,${sample}`];

test.each(["é", "José Peña", "⚀", "⚀ ⚅", "🎲", "┌─┐", "’", "李", "\u00a0"])(
  "%s is read in UTF-8 and UTF-16",
  (sample) => {
    for (const text of around(sample)) {
      expect(decodeText(Buffer.from(text), "a")).toEqual({ text, encoding: "UTF-8", hasBom: false });
      for (const encoding of ["UTF-8", "UTF-16LE", "UTF-16BE"] as const) {
        expect(decodeText(encodeText(`\ufeff${text}`, encoding), "a")).toEqual({ text, encoding, hasBom: true });
      }
    }
  },
);

test.each([
  ["José", "Jos\xe9"],
  ["Peña", "Pe\xf1a"],
  ["it’s", "it\x92s"],
  ["“é”", "\x93\xe9\x94"],
  ["€5", "\x805"],
  ["plain", "plain"],
])("%s is read in Windows-1252", (sample, saved) => {
  const read = around(saved).map((text) => decodeText(Buffer.from(text, "latin1"), "a").text);
  expect(read).toEqual(around(sample));
});

test("UTF-16 without a byte order mark is refused by name", () => {
  for (const encoding of ["UTF-16LE", "UTF-16BE"] as const) {
    expect(() => decodeText(encodeText("class A {}", encoding), "A.java")).toThrow(/^A\.java .* Save it as UTF-8/);
  }
});
