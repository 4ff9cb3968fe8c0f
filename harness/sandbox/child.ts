import { execa, execaSync } from "execa";
import { DATA_VARIABLE } from "../model/protocol.ts";
import { contain, type Launch } from "./contain.ts";
import type { Isolation } from "./isolation.ts";
import { makeTemp, removeTemp } from "./temp.ts";
import { watch } from "./watchdog.ts";

export type { Launch };

/** Why a child did not respond. It is no longer running. */
export type ChildFailure =
  | { kind: "time"; byClock: boolean }
  | { kind: "output" }
  | { kind: "exit"; exitCode: number | undefined; signal: string | undefined; stderr: string };

const MAX_UNREAD_CHARACTERS = 64 * 1024 * 1024;
const MAX_STDERR_CHARACTERS = 8192;
const running = new Set<number>();

process.on("exit", () => running.forEach(killGroup));

/** A contained process that exchanges lines of text with the harness. */
export class Child {
  readonly #process;
  readonly #exited: Promise<void>;
  #lines: string[] = [];
  #partial = "";
  #unread = 0;
  #stderr = "";
  #failure: ChildFailure | undefined;
  #wake: (() => void) | undefined;

  constructor(launch: Launch, { guards }: Isolation) {
    const scratch = guards.bwrap === undefined ? makeTemp() : undefined;
    const [command, ...args] = contain(launch, guards, scratch ?? "");
    // Its own process group, so that its descendants can be ended with it.
    const detached = process.platform !== "win32";
    const child = execa(command, args, {
      cwd: scratch,
      env: { ...launch.env, ...(launch.data && { [DATA_VARIABLE]: launch.data.folder }) },
      extendEnv: false,
      buffer: false,
      reject: false,
      detached,
      windowsHide: true,
    });
    this.#process = child;
    if (child.pid !== undefined) running.add(child.pid);
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => this.#take(chunk));
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      if (this.#stderr.length < MAX_STDERR_CHARACTERS) this.#stderr += chunk;
    });
    child.once("exit", () => {
      this.#kill();
      // A descendant that left the group would hold the pipes open for ever.
      setTimeout(() => [child.stdout, child.stderr].map((stream) => stream.destroy()), 2000).unref();
    });
    this.#exited = child.then(({ exitCode, signal, shortMessage }) => {
      this.#fail({
        kind: "exit",
        exitCode,
        signal,
        stderr: child.pid === undefined ? (shortMessage ?? "") : this.#stderr,
      });
      if (scratch !== undefined) removeTemp(scratch);
    });
  }

  send(line: string): void {
    if (this.#process.stdin.writable) this.#process.stdin.write(`${line}\n`);
  }

  /** Hands lines to `isLast` until it says yes, within `seconds` of CPU time. */
  async receive(seconds: number, isLast: (line: string) => boolean): Promise<ChildFailure | undefined> {
    let cancel: (() => void) | undefined;
    try {
      for (;;) {
        const index = this.#lines.findIndex(isLast);
        this.#lines.splice(0, index === -1 ? this.#lines.length : index + 1);
        if (index !== -1) {
          this.#unread = 0;
          return undefined;
        }
        if (this.#failure !== undefined) return this.#failure;
        cancel ??= watch(this.#process.pid ?? -1, seconds, (byClock) => this.#fail({ kind: "time", byClock }));
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
    } finally {
      cancel?.();
    }
  }

  async stop(): Promise<void> {
    this.#kill();
    await this.#exited;
  }

  #take(chunk: string): void {
    if (this.#failure !== undefined) return;
    this.#unread += chunk.length;
    const lines = chunk.split("\n");
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop() ?? "";
    for (const line of lines) if (line !== "") this.#lines.push(line);
    if (this.#unread > MAX_UNREAD_CHARACTERS) this.#fail({ kind: "output" });
    this.#wake?.();
  }

  #fail(failure: ChildFailure): void {
    this.#failure ??= failure;
    this.#kill();
    this.#wake?.();
  }

  #kill(): void {
    const { pid } = this.#process;
    if (pid !== undefined && running.delete(pid)) killGroup(pid);
  }
}

export function describeFailure(failure: ChildFailure): string {
  if (failure.kind !== "exit") return failure.kind === "time" ? "it ran out of time" : "it printed too much";
  const how = failure.signal ?? `exit code ${failure.exitCode}`;
  return [how, failure.stderr.trim().slice(0, 500)].filter(Boolean).join(": ");
}

export function isOutOfMemory(failure: ChildFailure): boolean {
  const signs = /out of memory|OutOfMemory|bad_alloc|allocation failed|insufficient memory|invalid size error/i;
  return failure.kind === "exit" && signs.test(failure.stderr);
}

function killGroup(pid: number): void {
  try {
    if (process.platform === "win32") execaSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
