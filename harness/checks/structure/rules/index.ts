import { CODE_RULES } from "./code.ts";
import { header } from "./header.ts";
import { MEMBER_RULES } from "./members.ts";
import { TYPE_RULES } from "./types.ts";

/** By their keys in a spec, in the order in which they are judged. */
export const RULES = { ...TYPE_RULES, ...MEMBER_RULES, ...CODE_RULES, header };

export type RuleKey = keyof typeof RULES;
