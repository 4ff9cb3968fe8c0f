import { HarnessError } from "../model/errors.ts";
import { Child, describeFailure, type Launch } from "./child.ts";
import { NODE } from "./contain.ts";
import type { Isolation } from "./isolation.ts";

const SECONDS = 60;

// `folder/.` exists only for a user who may enter the folder.
const LOOK_AROUND = `JSON.stringify({
  isRoot: process.getuid() === 0,
  open: process.argv.slice(1).filter((folder) => fs.existsSync(folder + "/.")),
})`;

/**
 * Throws unless a process contained as `launch` would be is not root, and can enter none of these folders. Limited
 * isolation does without a change of user where it must, which is not good enough beside hidden checks and results.
 */
export async function assertNoAccess(launch: Launch, isolation: Isolation, folders: string[]): Promise<void> {
  const args = (): string[] => ["-p", LOOK_AROUND, ...folders];
  const child = new Child({ command: NODE, args, readable: [launch.command, ...launch.readable] }, isolation);
  let answer = "";
  const failure = await child.receive(SECONDS, (line) => {
    answer = line;
    return line.startsWith("{");
  });
  await child.stop();
  const refuse = (why: string): never => {
    throw new HarnessError(`Not graded, because ${why}.`);
  };
  if (failure !== undefined) refuse(`no process could be started for the student's code: ${describeFailure(failure)}`);
  const { isRoot, open } = JSON.parse(answer) as { isRoot: boolean; open: string[] };
  if (isRoot)
    refuse("the student's code would run as root. It needs setpriv, and Node, labgrade and the JDK readable by all");
  if (open.length > 0) refuse(`the student's code could look into ${open.join(" and ")}`);
}
