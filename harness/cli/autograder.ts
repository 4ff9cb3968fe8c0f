// The scripts in a Gradescope zip run this file, as `autograder.js setup|grade FOLDER`. Users never run it.
import { runAutograder } from "../authoring/run-autograder.ts";
import { messageOf } from "../model/errors.ts";
import { EXIT } from "./shared/exit.ts";
import { warn } from "./shared/terminal.ts";

const [step, root = ""] = process.argv.slice(2);

// The deadline arrives as this signal. A normal exit also ends the child processes.
process.on("SIGTERM", () => process.exit(EXIT.notGraded));

try {
  await runAutograder(step, root, warn);
} catch (error) {
  warn(messageOf(error));
  process.exitCode = EXIT.notGraded;
}
