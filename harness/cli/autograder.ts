// The scripts in a Gradescope zip run this file, as `autograder.js setup|grade FOLDER`.
// A Classroom 50 bundle runs it as `autograder.js classroom50 FOLDER`. Users never run it.
import { runAutograder } from "../authoring/run-autograder.ts";
import { runClassroom50 } from "../authoring/run-classroom50.ts";
import { messageOf } from "../model/errors.ts";
import { EXIT } from "./shared/exit.ts";
import { warn } from "./shared/terminal.ts";

const [step, root = ""] = process.argv.slice(2);

// The deadline arrives as this signal. A normal exit also ends the child processes.
process.on("SIGTERM", () => process.exit(EXIT.notGraded));

try {
  await (step === "classroom50" ? runClassroom50(root) : runAutograder(step, root, warn));
} catch (error) {
  warn(messageOf(error));
  process.exitCode = EXIT.notGraded;
}
