import { Option } from "commander";
import { InputError } from "../model/errors.ts";
import type { Lab } from "../model/lab.ts";
import { LANGUAGE_TITLES, LANGUAGES, type Language } from "../model/language.ts";

export function languageOption(help: string): Option {
  return new Option("--language <name>", help).choices(LANGUAGES);
}

/** The edition that `--language` names, or else all of them. */
export function variantsOf(lab: Lab, language: Language | undefined): Lab["variants"] {
  if (language === undefined) return lab.variants;
  const variant = lab.variants.find((one) => one.language === language);
  if (variant === undefined)
    throw new InputError(`--language: ${lab.id} has no ${LANGUAGE_TITLES[language]} reference.`);
  return [variant];
}
