export const LANGUAGES = ["typescript", "java"] as const;

export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_TITLES: Record<Language, string> = { typescript: "TypeScript", java: "Java" };

export const EXTENSIONS: Record<Language, string> = { typescript: ".ts", java: ".java" };

export function isLanguage(name: unknown): name is Language {
  return LANGUAGES.some((language) => language === name);
}
