import { contentsOf, entryByEntry, type Layout } from "./attempt.ts";

// An archive in a format that can't be opened still counts as a submission, so that the student is told why.
const ARCHIVE = /\.(zip|rar|7z|tgz|tar(\.\w+)?)$/i;

/** A folder, a git clone or an archive for each student, named after them. */
export const plain: Layout = entryByEntry(async (entry) => {
  if (entry.name === ".." || (entry.kind === "file" && !ARCHIVE.test(entry.name))) return undefined;
  const id = entry.kind === "file" ? entry.name.replace(ARCHIVE, "") : entry.name;
  return { id, ...(await contentsOf(entry)) };
});
