import { contentsOf, itemByItem, type Layout } from "./attempt.ts";

// The kinds that can't be opened still get a grade, which tells the student why.
const ARCHIVE = /\.(zip|rar|7z|tgz|tar(\.\w+)?)$/i;

/** A folder, a git clone or an archive for each student, named after them. */
export const plain: Layout = itemByItem(async (item) => {
  if (item.name === ".." || (item.kind === "file" && !ARCHIVE.test(item.name))) return undefined;
  const id = item.kind === "file" ? item.name.replace(ARCHIVE, "") : item.name;
  return { id, ...(await contentsOf(item)) };
});
