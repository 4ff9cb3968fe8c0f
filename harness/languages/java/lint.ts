import { writeFileSync } from "node:fs";
import path from "node:path";
import { type Static, Type } from "@sinclair/typebox";
import type { SpecFile } from "../../model/check.ts";
import { HarnessError } from "../../model/errors.ts";
import type { SourceFile } from "../../model/source.ts";
import { Service } from "../../sandbox/service.ts";
import { makeTemp, removeTemp } from "../../sandbox/temp.ts";
import { runTool } from "../../sandbox/tool.ts";
import type { LintResult, ToolchainOptions } from "../toolchain.ts";
import { type Checkstyle, findCheckstyle } from "./checkstyle.ts";
import { prepareConfig } from "./checkstyle-config.ts";
import { JVM_ENV } from "./jdk.ts";
import type { Jvm } from "./jvm.ts";
import { Reports, readReports } from "./report.ts";
import { warmUpFile } from "./warm-up.ts";

/** Checkstyle's XML, or why it would not start. */
type LinterResponse = Static<typeof LinterResponse>;
const LinterResponse = Type.Union([Reports, Type.Object({ refusal: Type.String() })]);

/** Runs Checkstyle in a sandboxed, long-lived JVM if its jars can be found, and otherwise as an ordinary command. */
export class Linter {
  readonly #options: ToolchainOptions;
  readonly #jvm: () => Promise<Jvm>;
  #service: Service | undefined;
  #usesCommand = false;

  constructor(options: ToolchainOptions, jvm: () => Promise<Jvm>) {
    this.#options = options;
    this.#jvm = jvm;
  }

  async lint(files: SourceFile[], { path: configPath, text }: SpecFile): Promise<LintResult> {
    const checkstyle = findCheckstyle();
    if (files.length === 0) return { findings: [], unparsed: [] };
    const response = await this.#ask(checkstyle, await prepareConfig(text), files);
    if ("reports" in response) return readReports(response, files);
    throw new HarnessError(
      `Not graded, because Checkstyle can't use ${path.basename(configPath)}: ${response.refusal}`,
    );
  }

  async close(): Promise<void> {
    await this.#service?.close();
  }

  async #ask(checkstyle: Checkstyle, config: string, files: SourceFile[]): Promise<LinterResponse> {
    if (checkstyle.jars.length === 0 || this.#usesCommand) return runCommand(checkstyle.path, config, files);
    const jvm = await this.#jvm();
    const warmUpRequests = async (): Promise<string[]> => [JSON.stringify({ config, files: [warmUpFile()] })];
    const worker = { main: "labgrade.linter.Linter", libraries: checkstyle.jars, warmUpRequests };
    this.#service ??= new Service({
      name: "Checkstyle",
      launch: () => jvm.launch(worker, ["-Xmx256m", "-Xmn24m", "-Xss16m"]),
      isolation: this.#options.isolation,
      size: Math.ceil(this.#options.jobs / 3),
    });
    try {
      return await this.#service.ask({ config, files }, LinterResponse);
    } catch (error) {
      // The command may have a newer Java of its own, or jars that its script doesn't show.
      const unloadable = /UnsupportedClassVersion|NoClassDefFound|ClassNotFound/.test(String(error));
      if (!unloadable || checkstyle.path.endsWith(".jar")) throw error;
      this.#usesCommand = true;
      return runCommand(checkstyle.path, config, files);
    }
  }
}

async function runCommand(command: string, config: string, files: SourceFile[]): Promise<LinterResponse> {
  const folder = makeTemp();
  try {
    for (const { name, text } of [...files, { name: "checkstyle.xml", text: config }]) {
      writeFileSync(path.join(folder, name), text);
    }
    const paths = files.map(({ name }) => path.join(folder, name));
    const { stdout, stderr } = await runTool(command, ["-c", "checkstyle.xml", "-f", "xml", ...paths], {
      cwd: folder,
      env: JVM_ENV,
    });
    const report = /<checkstyle\b.*<\/checkstyle>/s.exec(stdout)?.[0];
    return report === undefined
      ? { refusal: (stderr || stdout).trim().split("\n")[0] ?? "" }
      : { reports: [report], crashedOn: [] };
  } finally {
    removeTemp(folder);
  }
}
