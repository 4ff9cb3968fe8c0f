import { execa } from "execa";

export interface ToolResult {
  /** Undefined where it could not start, or was stopped. */
  exitCode: number | undefined;
  stdout: string;
  stderr: string;
}

/** Runs a trusted program to its end, uncontained. Students' code belongs in a `Child`. */
export async function runTool(
  command: string,
  args: string[],
  options: { cwd?: string; env?: Record<string, string> } = {},
): Promise<ToolResult> {
  const result = await execa(command, args, { ...options, stdin: "ignore", reject: false, timeout: 300_000 });
  return {
    exitCode: result.exitCode,
    stdout: result.stdout ?? "",
    stderr: result.stderr || (result.shortMessage ?? ""),
  };
}
