import type { Work } from "../checks/work.ts";
import { openToolchains } from "../languages/index.ts";
import type { Build, Toolchain, ToolchainOptions } from "../languages/toolchain.ts";
import type { Edition } from "../model/lab.ts";
import type { Language } from "../model/language.ts";
import type { Outline } from "../model/outline.ts";
import type { Runner } from "../model/run.ts";
import { stemOf } from "../model/source.ts";
import type { Staged } from "../model/submission.ts";
import type { Isolation } from "../sandbox/isolation.ts";
import { Session } from "../sandbox/session.ts";

/** Built code, with the driver that runs it. Close it when the checks are done. */
export interface OpenWork extends Work {
  unconfirmedTimeouts(): number;
  close(): Promise<void>;
}

/** The warm tools of every language, which turn source into work that can be judged. */
export class Workshop {
  readonly isolation: Isolation;
  readonly toolchains: Record<Language, Toolchain>;

  constructor(options: ToolchainOptions) {
    this.isolation = options.isolation;
    this.toolchains = openToolchains(options);
  }

  async open(
    edition: Edition,
    { files, missing }: Pick<Staged, "files" | "missing">,
    reference: Runner,
  ): Promise<OpenWork> {
    const { limits, provided, language } = edition;
    const toolchain = this.toolchains[language];
    const { outline, errors, program }: Build = await toolchain.build(files, provided);
    const nameOf = (name: string): string =>
      chooseName(edition.submit.find((names) => names.includes(name)) ?? [], outline) ?? name;
    let session: Session | undefined;
    const run: Runner = async (runs) => {
      session ??= new Session({ launch: await toolchain.driver(limits), isolation: this.isolation, program, limits });
      return session.run(
        runs.map((one) =>
          one.task.kind === "program" ? { ...one, task: { ...one.task, name: nameOf(one.task.name) } } : one,
        ),
      );
    };
    return {
      files,
      outline,
      errors,
      missing,
      limits,
      run,
      reference,
      nameOf,
      audit: (config) => toolchain.audit(files, config),
      show: (action) => toolchain.show(action),
      unconfirmedTimeouts: () => session?.unconfirmedTimeouts ?? 0,
      close: async () => session?.close(),
    };
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.toolchains).map((toolchain) => toolchain.close()));
  }
}

/** Where a student handed in several of the names allowed, the one that is a program wins. */
function chooseName(names: string[], { files, routines }: Outline): string | undefined {
  const present = names.filter((name) => files.some((file) => stemOf(file.name) === name));
  const starts = (name: string): boolean =>
    routines.some(
      (routine) =>
        stemOf(routine.file) === name &&
        routine.uses.length > 0 &&
        (routine.owner === undefined ? routine.kind === "body" : routine.name === "main"),
    );
  return present.find(starts) ?? present[0] ?? names[0];
}
