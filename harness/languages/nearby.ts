import { folderOf, foldersAround } from "../model/paths.ts";

/** Files by a key, such as a class's name. A look-up costs the same however many files share the key. */
export class Nearby<File extends { path: string }> {
  readonly #lists = new Map<string, File[]>();

  add(key: string, file: File): void {
    for (const place of [`in ${folderOf(file.path)}`, ...foldersAround(file.path).map((folder) => `under ${folder}`)]) {
      const list = this.#lists.get(`${key}\0${place}`);
      if (list === undefined) this.#lists.set(`${key}\0${place}`, [file]);
      else if (list.at(-1) !== file) list.push(file);
    }
  }

  /** The files in the same folder as this path. */
  beside(key: string, path: string): File[] | undefined {
    return this.#lists.get(`${key}\0in ${folderOf(path)}`);
  }

  /** The files in the same folder as this path, or else those in the smallest folder around it that has any. */
  nearest(key: string, path: string): File[] | undefined {
    if (!this.#lists.has(`${key}\0under `)) return undefined;
    const folder = foldersAround(path).find((around) => this.#lists.has(`${key}\0under ${around}`));
    return this.beside(key, path) ?? this.#lists.get(`${key}\0under ${folder}`);
  }
}
