import type { TSchema } from "@sinclair/typebox";
import { Ajv, type ErrorObject } from "ajv";
import { closest, distance } from "fastest-levenshtein";
import { LANGUAGE_IDS, LANGUAGES } from "../languages/index.ts";
import type { SpecNode } from "../model/spec-node.ts";
import type { NodeOf } from "../model/spec-schema.ts";
import { listOf } from "../model/text.ts";

/** The part of JSON Schema that specs use. */
export interface Schema {
  type?: string | string[];
  description?: string;
  title?: string;
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  items?: Schema;
  enum?: unknown[];
  examples?: string[];
}

// The schemas are our own, so checking and optimising them would only slow every start.
const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  strict: false,
  validateSchema: false,
  meta: false,
  code: { optimize: false },
});

/** Fails at the first place where the node breaks the schema, in words for the spec's author. */
export function conform<Of extends TSchema>(node: SpecNode, schema: Of): NodeOf<Of> {
  if (ajv.validate(schema, node.value)) return node as NodeOf<Of>;
  // A misspelt key also counts as a missing one, and the spelling is the better clue.
  const errors = ajv.errors ?? [];
  const error = errors.find(({ keyword }) => keyword !== "required") ?? (errors[0] as ErrorObject);
  const path = error.instancePath.split("/").slice(1);
  const at = path.reduce((parent, key) => parent.get(key) ?? parent, node);
  const key = path.findLast((part) => !/^\d+$/.test(part));
  const subject = key === undefined ? "this" : key === path.at(-1) ? `"${key}"` : `an item of "${key}"`;
  const broken = error.parentSchema as Schema;
  if (error.keyword === "additionalProperties") unknownKey(at, String(error.params.additionalProperty), broken);
  return at.fail(explain(error, subject, at, broken));
}

/** ` Did you mean "x"?`, where one of the names is near enough. */
export function suggestion(word: string, names: string[]): string {
  const lower = names.map((name) => name.toLowerCase());
  const best = closest(word.toLowerCase(), lower);
  const near = best !== undefined && distance(word.toLowerCase(), best) <= Math.max(2, word.length / 3);
  return near ? ` Did you mean "${names[lower.indexOf(best)]}"?` : "";
}

function unknownKey(parent: SpecNode, key: string, { properties = {}, title = "key" }: Schema): never {
  const at = parent.need(key);
  if (/[()"'=;[\]]|\w \w+ \w/.test(key))
    at.fail(`YAML split this at a comma or a colon, near "${key}". Put this in quotes.`);
  const keys = Object.keys(properties);
  const known = keys.length === 0 ? ' Write a die as "d6".' : ` Use ${listOf(keys, "or")}.`;
  return at.fail(
    `no ${title} is called "${key}".${
      suggestion(
        key,
        [...keys, ...LANGUAGE_IDS].filter((name) => name !== key),
      ) || known
    }`,
  );
}

const TYPES: Record<string, string> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a mapping of keys to values",
};

function explain({ keyword, params }: ErrorObject, subject: string, at: SpecNode, schema: Schema): string {
  switch (keyword) {
    case "required":
      return `"${params.missingProperty}" is missing here. ${schema.properties?.[params.missingProperty]?.description ?? ""}`.trim();
    case "enum": {
      const allowed = (schema.enum ?? []).map(String);
      if (allowed.includes(at.text)) return `${subject} should be written without quotes.`;
      return `${subject} should be ${listOf(allowed, "or")}.${allowed.length > 1 ? suggestion(at.text, allowed) : ""}`;
    }
    case "minimum":
    case "maximum":
      return `${subject} should be at ${keyword === "minimum" ? "least" : "most"} ${params.limit}.`;
    case "minItems":
      return `${subject} is empty.`;
    case "pattern":
      return `${subject} should look like ${schema.examples?.[0]}, not "${at.text}".${LANGUAGES.some(({ extension }) => at.text.endsWith(extension)) ? " Leave the extension out." : ""}`;
    default:
      return explainType(subject, at, [schema.type ?? []].flat());
  }
}

function explainType(subject: string, at: SpecNode, types: string[]): string {
  const takesText = types.includes("string");
  const wanted = listOf(
    types.filter((type) => !takesText || !["number", "boolean"].includes(type)).map((type) => TYPES[type] ?? type),
    "or",
  );
  if (at.value === null) return `${subject} has no value. It should be ${wanted}.`;
  const languages = [...at.children.keys()].map((key) => suggestion(key, [...LANGUAGE_IDS]));
  const typo = [...at.children.keys()].find(
    (key, index) => languages[index] !== "" && !LANGUAGE_IDS.some((name) => name === key),
  );
  if (typo !== undefined) return `no language is called "${typo}".${suggestion(typo, [...LANGUAGE_IDS])}`;
  if (takesText) return `${subject} should be ${wanted}. If it is text, put this in quotes.`;
  return `${subject} should be ${wanted}${at.isScalar ? `, not "${at.text}"` : ""}.`;
}
