import { READLINE_SYNC_UNSUPPORTED } from "../../program.ts";
import type { RunContext } from "../run-context.ts";
import { unsupportedFunctions } from "./unsupported.ts";

/** Replaces the npm package `prompt-sync`, which needs a real terminal. */
export function createPromptSync({ recorder, keyboard }: RunContext): unknown {
  const prompt = (...args: unknown[]): string | null => {
    const options: { ask?: string; value?: string } = Object(args.find((arg) => typeof arg === "object"));
    const [ask = options.ask, value = options.value] = args.filter((arg) => typeof arg !== "object");
    recorder.print(String(ask ?? ""));
    const line = keyboard.readLine();
    return line === undefined ? null : line || String(value ?? "");
  };
  // This is not an arrow function, because some students call it with `new`.
  return function promptSync() {
    return Object.assign(prompt, { hide: prompt });
  };
}

interface Options {
  prompt?: unknown;
  defaultInput?: string;
  limit?: unknown;
  limitMessage?: string;
  guide?: boolean;
  cancel?: unknown;
}

/** The parts of the npm package `readline-sync` that beginners use. */
export function createReadlineSync({ recorder, keyboard }: RunContext): object {
  const defaults: Options = {};
  const question = (query: unknown = "", own: Options = {}): string => {
    const { defaultInput = "", limit, limitMessage = "Input another, please." } = { ...defaults, ...own };
    for (;;) {
      recorder.print(String(query));
      // The real one reads the terminal, where input never ends.
      const line = (keyboard.readLine() ?? recorder.halt({ kind: "waiting" })).trim() || defaultInput;
      if (allows(limit, line)) return line;
      if (limitMessage !== "") recorder.print(`${limitMessage}\n`);
    }
  };
  const number = (parse: (text: string) => number) => (query: unknown, options?: Options) => {
    const limit = (line: string): boolean => !Number.isNaN(parse(line));
    return parse(question(query, { limitMessage: "Input valid number, please.", ...options, limit }));
  };
  const keyIn = (query: unknown, options: Options = {}): string => {
    const keys = [options.limit ?? []]
      .flat()
      .join("")
      .replace(/\$<(.)-(.)>/g, expandRange)
      .toLowerCase();
    const limit = (line: string): boolean =>
      keys === "" || (line !== "" && keys.includes(line.charAt(0).toLowerCase()));
    return question(query, { limit, limitMessage: "" }).charAt(0);
  };
  const guided = (query: unknown, guide: string, options?: Options): string =>
    options?.guide === false ? String(query) : `${String(query).replace(/\s*:?\s*$/, "")} ${guide}`;
  const yesOrNo =
    (limit: string) =>
    (query: unknown = "Are you sure?", options?: Options) => {
      const key = keyIn(guided(query, "[y/n]: ", options), { limit }).toLowerCase();
      return key === "y" || (key === "n" ? false : key);
    };
  return {
    ...unsupportedFunctions("readline-sync", READLINE_SYNC_UNSUPPORTED, recorder),
    question,
    questionInt: number((text) => Number.parseInt(text, 10)),
    questionFloat: number(Number.parseFloat),
    prompt: (options?: Options) => question(options?.prompt ?? defaults.prompt ?? "> ", options),
    keyIn,
    keyInYN: yesOrNo(""),
    keyInYNStrict: yesOrNo("yn"),
    keyInPause: (query: unknown = "Continue...", options?: Options) =>
      void keyIn(guided(query, "(Hit any key)", options)),
    keyInSelect: (items: string[], query: unknown = "Choose one from list", options?: Options) => {
      const keys = [..."123456789abcdefghijklmnopqrstuvwxyz"].slice(0, items.length);
      const cancel = options?.cancel === false ? [] : ["0"];
      const lines = [...items.map((item, index) => `[${keys[index]}] ${item}`), ...cancel.map(() => "[0] CANCEL")];
      recorder.print(`\n${lines.join("\n")}\n\n`);
      const limit = [...keys, ...cancel];
      return keys.indexOf(keyIn(guided(query, `[${limit.join(", ")}]: `, options), { limit }).toLowerCase());
    },
    setDefaultOptions: (options?: Options) => Object.assign(defaults, options),
  };
}

function allows(limit: unknown, line: string): boolean {
  const rules = [limit ?? []].flat();
  return (
    rules.length === 0 ||
    rules.some((rule) => {
      if (typeof rule === "function") return rule(line);
      return typeof rule === "object" ? (rule as RegExp).test(line) : String(rule).toLowerCase() === line.toLowerCase();
    })
  );
}

function expandRange(_range: string, from: string, to: string): string {
  const first = from.charCodeAt(0);
  return String.fromCharCode(...Array.from({ length: to.charCodeAt(0) - first + 1 }, (_key, index) => first + index));
}
