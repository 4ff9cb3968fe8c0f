import { randomInt } from "node:crypto";
import { chownSync, existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { isOpenToAll } from "./paths.ts";

export const NODE: string = realpathSync(process.execPath);

/** How to start a process that handles students' code. */
export interface Launch {
  /** An absolute path. */
  command: string;
  /** `scratch` is its working folder, and the only place where it may write. `data` is that of `Launch.data`. */
  args: (scratch: string, data?: string) => string[];
  /** A read-only folder that it copies into its working folder, and the space that one copy takes. */
  data?: { folder: string; bytes: number };
  /** Real paths of what it may read, beside Node and the system's programs and libraries. */
  readable: string[];
  /** A cap on all its writable memory, for a runtime whose own flags don't cover everything. */
  dataMb?: number;
  /** Otherwise the environment is empty. */
  env?: Record<string, string>;
}

/** The programs that contain a process, where they work here. */
export interface Guards {
  bwrap?: string;
  prlimit?: string;
  setpriv?: string;
  dropsRoot?: boolean;
}

const MB = 1024 * 1024;
const SCRATCH_BYTES = 16 * MB;
// Threads count too, and a JVM has about twenty.
const MAX_PROCESSES = 128;

/** The command line that runs `launch` behind the guards. Bubblewrap brings its own scratch folder. */
export function contain(launch: Launch, guards: Guards, scratch: string): [string, ...string[]] {
  const { bwrap, prlimit, setpriv } = guards;
  // A user for each process, so that one can't use up another's process limit or read its scratch folder.
  const reachable =
    bwrap !== undefined || [launch.command, path.dirname(scratch), ...launch.readable].every(isOpenToAll);
  const user = guards.dropsRoot && reachable ? randomInt(60_000, 65_000) : undefined;
  if (user !== undefined && bwrap === undefined) tryToGive(scratch, user);

  const line: string[] = [];
  if (bwrap !== undefined) line.push(bwrap, ...bubblewrap(launch, guards), "--");
  if (setpriv !== undefined) {
    const become =
      user === undefined ? [] : [`--reuid=${user}`, `--regid=${user}`, "--clear-groups", "--inh-caps=-all"];
    line.push(setpriv, ...become, "--no-new-privs", "--pdeathsig=KILL", "--");
  }
  if (prlimit !== undefined) {
    line.push(prlimit, "--core=0", `--fsize=${scratchBytesOf(launch)}`);
    // Otherwise the limit would count all of the instructor's own processes.
    if (bwrap !== undefined || user !== undefined) line.push(`--nproc=${MAX_PROCESSES}`);
    if (launch.dataMb !== undefined) line.push(`--data=${Math.ceil(launch.dataMb * MB)}`);
    line.push("--");
  }
  line.push(launch.command, ...launch.args(bwrap === undefined ? scratch : "/scratch", launch.data?.folder));
  return line as [string, ...string[]];
}

const NODE_LIBRARIES = path.join(NODE, "..", "..", "lib");
// Not all of /usr, where containers often keep the course itself.
const SYSTEM = [
  "/usr/bin",
  "/usr/lib",
  "/usr/lib64",
  "/usr/share/nodejs",
  "/bin",
  "/lib",
  "/lib64",
  "/etc/ld.so.cache",
];
// A global install of labgrade holds the example labs' solutions.
const HIDDEN = ["/usr/lib", "/lib", NODE_LIBRARIES].map((folder) => path.join(folder, "node_modules"));

/** A run may write twice as much as its data, as a sort through a temporary file does. */
function scratchBytesOf({ data }: Launch): number {
  return SCRATCH_BYTES + 3 * (data?.bytes ?? 0);
}

function bubblewrap(launch: Launch, { prlimit, setpriv, dropsRoot }: Guards): string[] {
  const readable = [...launch.readable, ...(launch.data ? [launch.data.folder] : [])];
  const show = (files: (string | undefined)[]): string[] =>
    files.flatMap((file) =>
      // Bubblewrap would copy a private parent's mode, and so lock the unprivileged user out.
      file !== undefined && existsSync(file) ? ["--dir", path.dirname(file), "--ro-bind", file, file] : [],
    );
  // Each mount slows the start, so nothing is shown twice. Most systems link /bin and /lib into /usr.
  const links = SYSTEM.filter(
    (top) => existsSync(top) && SYSTEM.some((other) => other !== top && realpathSync(top) === other),
  );
  const hidden = [
    ...new Set(
      HIDDEN.filter(existsSync).map((folder) =>
        links.some((top) => isWithin(folder, top)) ? realpathSync(folder) : folder,
      ),
    ),
  ];
  const isOutside = (file: string | undefined): boolean => !SYSTEM.some((top) => isWithin(file, top));
  const isUnseen = (file: string): boolean => isOutside(file) || hidden.some((folder) => isWithin(file, folder));
  const outside = [NODE, NODE_LIBRARIES, prlimit, setpriv].filter(isOutside);
  return [
    ...["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--die-with-parent"],
    // Root keeps just enough to become an unprivileged user, which a user namespace would not map.
    ...(dropsRoot ? ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"] : ["--unshare-user"]),
    ...show([...SYSTEM.filter((top) => !links.includes(top)), ...new Set(outside)]),
    ...links.flatMap((top) => ["--symlink", realpathSync(top), top]),
    ...hidden.flatMap((folder) => ["--tmpfs", folder]),
    ...show(readable.filter(isUnseen)),
    ...hidden.flatMap((folder) => ["--remount-ro", folder]),
    ...["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"],
    ...["--size", String(scratchBytesOf(launch)), "--perms", "0777", "--tmpfs", "/scratch", "--chdir", "/scratch"],
    ...["--remount-ro", "/"],
  ];
}

function isWithin(file: string | undefined, folder: string): boolean {
  return file === folder || (file?.startsWith(folder + path.sep) ?? false);
}

function tryToGive(folder: string, user: number): void {
  try {
    chownSync(folder, user, user);
  } catch {
    // The user doesn't exist in this container, which `detectIsolation` finds out when the process won't start.
  }
}
