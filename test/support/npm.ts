import { execa } from "execa";

/** Third-party packages come from npm's cache where they can. */
export const QUICK_NPM = {
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
};

/** Runs a program in a folder, as a user would, with the programs that npm installed there on the PATH. */
export function runIn(cwd: string, command: string, ...args: string[]) {
  const env = { ...QUICK_NPM, NO_COLOR: "1", GITHUB_ACTIONS: undefined };
  return execa(command, args, { cwd, env, preferLocal: true, reject: false, all: true });
}
