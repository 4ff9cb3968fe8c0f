import { Type } from "@sinclair/typebox";
import { HarnessError } from "../model/errors.ts";
import { Child, describeFailure, type Launch } from "./child.ts";
import { NODE } from "./contain.ts";
import type { Isolation } from "./isolation.ts";
import { parseMessage } from "./message.ts";

const SECONDS = 60;

// `folder/.` exists only for a user who may enter the folder.
const PROBE = `JSON.stringify({
  isRoot: process.getuid() === 0,
  open: process.argv.slice(1).filter((folder) => fs.existsSync(folder + "/.")),
})`;
const Access = Type.Object({ isRoot: Type.Boolean(), open: Type.Array(Type.String()) });

/**
 * Throws if a process contained like `launch` would run as root, or could enter one of these folders. Limited isolation
 * skips the change of user where that is impossible, which is not safe beside hidden checks and results.
 */
export async function assertNoAccess(launch: Launch, isolation: Isolation, folders: string[]): Promise<void> {
  const args = (): string[] => ["-p", PROBE, ...folders];
  const child = new Child({ command: NODE, args, readable: [launch.command, ...launch.readable] }, isolation);
  let json = "";
  const failure = await child.receive(SECONDS, (line) => {
    json = line;
    return line.startsWith("{");
  });
  await child.stop();
  const refuse = (why: string): never => {
    throw new HarnessError(`Not graded, because ${why}.`);
  };
  if (failure !== undefined) refuse(`no process could be started for the student's code: ${describeFailure(failure)}`);
  const { isRoot, open } = parseMessage(Access, json) ?? refuse("the sandbox could not be checked");
  if (isRoot)
    refuse("the student's code would run as root. It needs setpriv, and Node, labgrade and the JDK readable by all");
  if (open.length > 0) refuse(`the student's code could look into ${open.join(" and ")}`);
}
