import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { VERSION } from "../../grading/version.ts";
import { HarnessError, InputError, messageOf } from "../../model/errors.ts";
import { optimiseAfter } from "../../sandbox/node.ts";
import { EXIT } from "./exit.ts";
import { warn } from "./terminal.ts";

const EXIT_CODES = `
Exit codes, the first that applies:
  2  bad arguments or a bad spec
  3  something could not be graded, through no fault of the student
  1  check or validate found something wrong
  0  otherwise`;

/** Runs the command line with the commands that `define` adds, and turns any error into a message and an exit code. */
export async function runProgram(define: (program: Command) => Promise<void> | void): Promise<void> {
  // A normal exit ends the child processes and removes the temporary files, which the default handlers would not.
  for (const [signal, code] of Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }))
    process.on(signal, () => process.exit(code));
  // The reports are still written if the output is piped to a program that closes it early, such as `head`.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  const program = new Command("labgrade")
    .description("Grades programming labs in TypeScript and Java against a YAML spec.")
    .version(VERSION)
    .exitOverride();

  try {
    await define(program);
    program.addHelpText("after", EXIT_CODES);
    // The flags are set after loading, because under changed flags Node has to compile its own modules again.
    for (const flag of optimiseAfter(2_000_000)) setFlagsFromString(flag);
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
    else {
      const isKnown =
        error instanceof InputError || error instanceof HarnessError || (error instanceof Error && "syscall" in error);
      warn(
        isKnown
          ? messageOf(error)
          : `labgrade broke, through no fault of yours.\n${error instanceof Error ? error.stack : error}`,
      );
      process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.notGraded;
    }
  }
}
