import type { SourceFile } from "../model/source.ts";

/** What `labgrade init --from` must know of a language's projects. Nothing here runs a build script. */
export interface ProjectFormat {
  /** Whether the file has tests to run, unlike one that only supports tests. */
  isSuite(file: SourceFile): boolean;
  /** The libraries that this source needs, as a spec in the project's folder would list them. */
  librariesOf(project: ProjectFiles, source: SourceFile[]): { names: string[]; notes: string[] };
  /** Where a library, or one of its files, goes from the folder of a course's specs. */
  placeOf(name: string, labId: string): string;
}

export interface ProjectFiles {
  folder: string;
  /** From the folder, with `/` between folders. */
  paths: string[];
  read(path: string): string;
}
