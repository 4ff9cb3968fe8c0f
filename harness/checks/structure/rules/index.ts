import type { Rules } from "../../../model/check.ts";
import { abstract } from "./abstract.ts";
import { attributes } from "./attributes.ts";
import { bans } from "./bans.ts";
import { calls } from "./calls.ts";
import { constructors } from "./constructors.ts";
import { creates } from "./creates.ts";
import { extendsClass } from "./extends.ts";
import { header } from "./header.ts";
import { implementsInterface } from "./implements.ts";
import { loopsOver } from "./loops-over.ts";
import { members } from "./members.ts";
import { overrides } from "./overrides.ts";
import { parameters } from "./parameters.ts";
import { recursive } from "./recursive.ts";
import type { Rule } from "./rule.ts";
import { isStatic } from "./static.ts";
import { type } from "./type.ts";
import { visibility } from "./visibility.ts";

/** In the order in which they are judged. */
export const RULES: { [Key in keyof Required<Rules>]: Rule<NonNullable<Rules[Key]>> } = {
  abstract,
  extends: extendsClass,
  implements: implementsInterface,
  members,
  attributes,
  constructors,
  parameters,
  visibility,
  static: isStatic,
  type,
  overrides,
  recursive,
  loopsOver,
  creates,
  calls,
  bans,
  header,
};
