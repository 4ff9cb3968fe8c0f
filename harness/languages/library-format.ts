import type { SourceFile } from "../model/source.ts";
import type { SpecNode } from "../model/spec-node.ts";
import type { Libraries, Library } from "../model/support.ts";

/** How a language's libraries are found, and how a copy of the lab carries them. */
export interface LibraryFormat {
  /** Finds what the spec lists, and refuses a missing or broken library at its line. */
  find(items: SpecNode[], search: LibrarySearch): FoundLibrary[];
  /** Adds the test framework, where labgrade doesn't bring it. Throws `MissingTool` if it can't be found. */
  withTestFramework?(libraries: Libraries | undefined): Libraries;
  /** The files of a copy by their paths from its spec's folder, and what that spec lists. */
  copy(libraries: Libraries): { files: Record<string, string | Uint8Array>; listed: string[] };
  /** What a handout needs so that editors find the libraries. */
  forEditors(libraries: Libraries, handout: HandoutLayout): EditorSetup;
}

export interface HandoutLayout {
  /** Where its copy of the lab is. */
  folder: string;
  lab: string;
  /** The files in `test/`. */
  tests: SourceFile[];
  /** The paths of the lab's data. */
  data: string[];
}

export interface LibrarySearch {
  /** The spec's folder. */
  folder: string;
  /** Whether the spec is a copy that labgrade made. */
  isCopy: boolean;
  /** Takes note of a file before it is read, and refuses it if the libraries would pass their limits. */
  add(item: SpecNode, file: Libraries["files"][number]): void;
}

export type FoundLibrary = Omit<Library, "listedAt"> & { item: SpecNode };

export interface EditorSetup {
  files?: Record<string, string | Uint8Array>;
  /** For the handout's `package.json`. */
  dependencies?: Record<string, string>;
}
