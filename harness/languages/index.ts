import type { Language } from "../model/source.ts";
import type { LanguageDescriptor } from "./descriptor.ts";
import { java } from "./java/descriptor.ts";
import { typescript } from "./typescript/descriptor.ts";

export const LANGUAGES: LanguageDescriptor[] = [typescript, java];

export const LANGUAGE_IDS: Language[] = LANGUAGES.map(({ id }) => id);

export function languageOf(id: Language): LanguageDescriptor {
  const language = LANGUAGES.find((one) => one.id === id);
  if (language === undefined) throw new Error(`No language is called "${id}".`);
  return language;
}
