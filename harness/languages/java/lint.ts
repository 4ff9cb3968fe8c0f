import path from "node:path";
import { Type } from "@sinclair/typebox";
import type { LintConfig } from "../../model/check.ts";
import { HarnessError, MissingTool } from "../../model/errors.ts";
import { locationOf, type SourceFile } from "../../model/source.ts";
import type { Launch } from "../../sandbox/child.ts";
import { Service } from "../../sandbox/service.ts";
import type { LintedFile, LintResult, ToolchainOptions } from "../toolchain.ts";
import { askCommand, type Checkstyle, findCheckstyle, pinnedCheckstyle, versionOf } from "./checkstyle.ts";
import { FOLDER_PROPERTIES, withoutEncoding } from "./checkstyle-config.ts";
import { flagsForJobs, type Jvm } from "./jvm.ts";
import { explainRefusal, Reports, readReports } from "./report.ts";
import { scanJava } from "./scan.ts";
import { warmUpFile } from "./warm-up.ts";

const Response = Type.Union([Type.Object({ reports: Reports }), Type.Object({ refusal: Type.Array(Type.String()) })]);
const UNLOADABLE = /UnsupportedClassVersion|NoClassDefFound|ClassNotFound/;

/** Runs Checkstyle in sandboxed, long-lived JVMs. */
export class Linter {
  readonly #options: ToolchainOptions;
  readonly #jvm: () => Promise<Jvm>;
  readonly #services = new Map<string, Service>();
  /** For each command whose script doesn't show enough, how it really starts Checkstyle. */
  readonly #asked = new Map<string, Promise<Checkstyle>>();

  constructor(options: ToolchainOptions, jvm: () => Promise<Jvm>) {
    this.#options = options;
    this.#jvm = jvm;
  }

  async lint(files: LintedFile[], config: LintConfig): Promise<LintResult> {
    const found = config.linter === undefined ? findCheckstyle() : pinnedCheckstyle(config.linter);
    if (files.length === 0) return { findings: [], unparsed: [] };
    if (found.jars.length === 0) this.#askCommand(found);
    const checkstyle = (await this.#asked.get(found.path)) ?? found;
    const jvm = await this.#jvm();
    const response = await this.#serviceOf(checkstyle, jvm, config)
      .ask(requestOf(files, config), Response)
      .catch(async (error: unknown) => {
        if (!UNLOADABLE.test(String(error))) throw error;
        const isLast = checkstyle !== found || found.path.endsWith(".jar");
        if (isLast) throw await whyUnloadable(checkstyle, jvm, String(error));
        // The command may have a newer Java of its own, or jars that its script doesn't show.
        this.#askCommand(found);
      });
    if (response === undefined) return this.lint(files, config);
    if ("reports" in response) return readReports(response.reports, files);
    const [title, why] = [await titleOf(checkstyle), explainRefusal(response.refusal)];
    throw new HarnessError(`Not graded, because ${title} can't use ${path.basename(config.path)}: ${why}`);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#services.values()].map((service) => service.close()));
  }

  #askCommand({ path: command }: Checkstyle): void {
    if (!this.#asked.has(command)) this.#asked.set(command, askCommand(command));
  }

  #serviceOf({ jars, runtime }: Checkstyle, jvm: Jvm, config: LintConfig): Service {
    const { isolation, jobs } = this.#options;
    const launch = async (): Promise<Launch> => {
      const warmUpRequests = async (): Promise<string[]> => {
        const file = warmUpFile();
        return [JSON.stringify(requestOf([{ ...file, path: file.name }], config))];
      };
      // A warm-up runs outside the sandbox and on our own JDK, so a spec's jar and another Java go without.
      const warms = config.linter === undefined && runtime === undefined;
      const worker = { main: "labgrade.linter.Linter", libraries: jars, ...(warms && { warmUpRequests }) };
      const usual = await jvm.launch(worker, ["-Xmx256m", "-Xmn24m", "-Xss16m", ...flagsForJobs(jobs)]);
      return runtime ? { ...usual, command: runtime.java, readable: [...usual.readable, ...runtime.readable] } : usual;
    };
    const key = JSON.stringify([jars, runtime]);
    const service =
      this.#services.get(key) ?? new Service({ name: "Checkstyle", launch, isolation, size: Math.ceil(jobs / 3) });
    this.#services.set(key, service);
    return service;
  }
}

function requestOf(files: LintedFile[], { text, companions = [] }: LintConfig): object {
  return {
    config: {
      text: withoutEncoding(text),
      folders: FOLDER_PROPERTIES,
      companions: companions.map((file) => ({ ...file, text: withoutEncoding(file.text) })),
    },
    files: files.map((file) => ({
      location: placeOf(file),
      text: file.text,
      beside: file.beside ?? [],
      ...(file.given ?? { kept: [], lost: [] }),
    })),
  };
}

/** An upload of single files has lost its folders, which is not the student's fault, so its package gives them. */
function placeOf(file: SourceFile): string {
  const parts = locationOf(file).split("/");
  const folders = parts.length > 1 ? [] : scanJava(file.text).packageName.split(".");
  return [...folders, ...parts]
    .filter(Boolean)
    .map((part) => part.replace(/[<>:"\\|?*\p{Cc}]|^\.+$/gu, "_"))
    .join("/");
}

async function titleOf(checkstyle: Checkstyle): Promise<string> {
  return ["Checkstyle", await versionOf(checkstyle)].filter(Boolean).join(" ");
}

async function whyUnloadable(checkstyle: Checkstyle, { jdk }: Jvm, error: string): Promise<Error> {
  // Class file version 61 is Java 17's.
  const needed = Number(/class file version (\d+)/.exec(error)?.[1]) - 44;
  if (needed > 0) {
    const have = `needs Java ${needed} or later, and the JDK here is ${jdk.version}`;
    return new MissingTool(`Not graded, because ${await titleOf(checkstyle)} ${have}. Install a newer JDK.`);
  }
  const what = `${path.basename(checkstyle.path)} doesn't hold all of Checkstyle`;
  return new HarnessError(`Not graded, because ${what}. Use the jar whose name ends in -all.jar.`);
}
