import { InvalidArgumentError, Option } from "commander";
import type { IsolationLevel } from "../model/grade.ts";

/** The options of every command that runs students' code. */
export interface RunOptions {
  isolation?: IsolationLevel;
  jobs?: number;
}

export function isolationOption(): Option {
  const help =
    "full refuses to run without bubblewrap, and limited does without it (default: the strongest that works)";
  return new Option("--isolation <level>", help).choices(["full", "limited"]);
}

export function jobsOption(): Option {
  return new Option("--jobs <n>", "how many to grade at once (default: what the cores and memory allow)").argParser(
    (text) => {
      if (!/^[1-9]\d{0,2}$/.test(text)) throw new InvalidArgumentError("It should be a whole number from 1 to 999.");
      return Number(text);
    },
  );
}
