import type { Parameters } from "../../../model/check.ts";
import type { Rule } from "./rule.ts";
import { showParameters, takes } from "./signature.ts";

export const parameters: Rule<Parameters> = {
  subjects: ["method"],
  judge(wanted, { method }) {
    if (method === undefined || takes(method, wanted)) return undefined;
    return {
      should: `take ${showParameters(wanted)}, but it takes ${showParameters(method.parameters.map(({ type }) => type))}`,
    };
  },
};
