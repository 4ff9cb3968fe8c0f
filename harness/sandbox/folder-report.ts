import { isInsideFolder } from "../model/data.ts";
import { FolderEntry } from "../model/run.ts";
import { parseMessage } from "./message.ts";

/** This is 32 MB of files, in base64. */
const MAX_CHARACTERS = (32 * 1024 * 1024 * 4) / 3;

/** Gathers what a driver reports of its working folder at the end of one run. */
export class FolderReport {
  readonly entries: FolderEntry[] = [];
  #characters = 0;

  get isTooLarge(): boolean {
    return this.#characters > MAX_CHARACTERS;
  }

  add(json: string): void {
    this.#characters += json.length;
    const entry = parseMessage(FolderEntry, json);
    // A later launch is given these entries, so none may point outside its folder.
    if (entry === undefined || !isInsideFolder(entry.name)) return;
    const last = this.entries.at(-1);
    if (last?.name === entry.name) last.base64 = (last.base64 ?? "") + (entry.base64 ?? "");
    else this.entries.push(entry);
  }
}
