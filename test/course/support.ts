import { buffer } from "node:stream/consumers";
import yazl from "yazl";

/** A zip of these files. Names are patched in afterwards, since yazl refuses to write a bad path. */
export async function zipOf(files: Record<string, string | Uint8Array>, options = {}) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(content), name.replaceAll("..", "^^"), options);
  }
  zip.end();
  const bytes = await buffer(zip.outputStream);
  return Buffer.from(bytes.toString("latin1").replaceAll("^^/", "../"), "latin1");
}
