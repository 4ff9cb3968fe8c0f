import { READLINE_SYNC_UNSUPPORTED, type STAND_INS } from "../program.ts";

/** These types are no stricter than the published ones, so code that compiles on a student's machine compiles here. */
export const STAND_IN_TYPES: Record<(typeof STAND_INS)[number], string> = {
  "prompt-sync": `
    declare function promptSync(config?: promptSync.Config): promptSync.Prompt;
    declare namespace promptSync {
      interface Config { sigint?: boolean; eot?: boolean; autocomplete?(input: string): string[]; history?: object }
      interface Option { ask?: string; value?: string; echo?: string; autocomplete?(input: string): string[] }
      interface Prompt {
        (ask?: string | Option, value?: string | Option, options?: Option): string;
        hide(ask: string): string;
      }
    }
    export = promptSync;`,
  "readline-sync": `
    export interface BasicOptions { limit?: string | number | RegExp | ((input: string) => boolean) | unknown[]; [option: string]: unknown }
    export function question(query?: unknown, options?: BasicOptions): string;
    export function questionInt(query?: unknown, options?: BasicOptions): number;
    export function questionFloat(query?: unknown, options?: BasicOptions): number;
    export function prompt(options?: BasicOptions): string;
    export function keyIn(query?: unknown, options?: BasicOptions): string;
    export function keyInYN(query?: unknown, options?: BasicOptions): boolean | string;
    export function keyInYNStrict(query?: unknown, options?: BasicOptions): boolean;
    export function keyInPause(query?: unknown, options?: BasicOptions): void;
    export function keyInSelect(items: string[], query?: unknown, options?: BasicOptions): number;
    export function setDefaultOptions(options?: BasicOptions): BasicOptions;
    export const ${READLINE_SYNC_UNSUPPORTED.map((name) => `${name}: (...args: any[]) => any`).join(", ")};`,
};
