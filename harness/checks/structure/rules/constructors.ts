import type { Parameters } from "../../../model/check.ts";
import type { Rule } from "./rule.ts";
import { showParameters, takes } from "./signature.ts";

export const constructors: Rule<Parameters[]> = {
  subjects: ["class"],
  judge(wanted, { routines }) {
    const usable = routines.filter(({ kind, visibility }) => kind === "constructor" && visibility !== "private");
    const lacking = wanted.find((parameters) => !usable.some((routine) => takes(routine, parameters)));
    return lacking === undefined
      ? undefined
      : { should: `have a constructor that takes ${showParameters(lacking)}, but it has none that others can call` };
  },
};
