/** A file's real folders and its corrected name, as compilers and linters should see it: `src/Die.java`. */
export function locationOf({ name, path }: { name: string; path: string }): string {
  return folderOf(path) + baseNameOf(name);
}

/** The folders of a path with their closing slash, or nothing for a file at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The folder of a path, and then each folder around it up to the top. */
export function foldersAround(path: string): string[] {
  const folders = [folderOf(path)];
  for (let folder = folderOf(path); folder !== ""; folders.push(folder)) folder = folderOf(folder.slice(0, -1));
  return folders;
}
