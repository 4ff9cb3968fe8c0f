import type { IsolationLevel } from "../model/grade.ts";
import { contain, type Guards, NODE } from "./contain.ts";
import { findOnPath } from "./paths.ts";
import { makeTemp, removeTemp } from "./temp.ts";
import { runTool } from "./tool.ts";

export interface Isolation {
  level: IsolationLevel;
  /** Why the level is below full. */
  reason?: string;
  guards: Guards;
}

/** The strongest protection that really starts on this machine, up to `highest`. */
export async function detectIsolation(highest: IsolationLevel = "full"): Promise<Isolation> {
  const [bwrap, prlimit, setpriv] = ["bwrap", "prlimit", "setpriv"].map((name) =>
    process.platform === "linux" ? findOnPath(name) : undefined,
  );
  const dropsRoot = process.getuid?.() === 0 && setpriv !== undefined;

  let reason = process.platform === "linux" ? "bubblewrap is not installed" : "bubblewrap needs Linux";
  if (highest === "limited") reason = "it was asked for";
  else if (bwrap !== undefined && (prlimit === undefined || setpriv === undefined)) {
    reason = "util-linux (prlimit and setpriv) is not installed";
  } else if (bwrap !== undefined) {
    const guards = { bwrap, prlimit, setpriv, dropsRoot };
    const failure = await failureOf(guards);
    if (failure === undefined) return { level: "full", guards };
    reason = `bubblewrap can't start (${failure})`;
  }

  const candidates = [{ prlimit, setpriv, dropsRoot }, { prlimit }];
  for (const guards of candidates) {
    if ((await failureOf(guards)) === undefined) return { level: "limited", reason, guards };
  }
  return { level: "limited", reason, guards: {} };
}

async function failureOf(guards: Guards): Promise<string | undefined> {
  const scratch = makeTemp();
  const [command, ...args] = contain({ command: NODE, args: () => ["-e", "0"], readable: [] }, guards, scratch);
  const { exitCode, stderr } = await runTool(command, args, { cwd: scratch });
  removeTemp(scratch);
  return exitCode === 0 ? undefined : (stderr.trim().split("\n")[0] ?? "");
}
