import { InvalidArgumentError, Option } from "commander";
import { LANGUAGE_IDS, languageOf } from "../../languages/index.ts";
import { InputError } from "../../model/errors.ts";
import type { IsolationLevel } from "../../model/grade.ts";
import type { Lab } from "../../model/lab.ts";
import type { Language } from "../../model/source.ts";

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

export function languageOption(help: string): Option {
  return new Option("--language <name>", help).choices(LANGUAGE_IDS);
}

/** The language variant that `--language` names, or else all of them. */
export function variantsOf(lab: Lab, language: Language | undefined): Lab["variants"] {
  if (language === undefined) return lab.variants;
  const variant = lab.variants.find((one) => one.language === language);
  if (variant === undefined)
    throw new InputError(`--language: ${lab.id} has no ${languageOf(language).title} reference.`);
  return [variant];
}
