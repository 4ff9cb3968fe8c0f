import { KINDS } from "../checks/index.ts";
import { LANGUAGE_IDS } from "../languages/index.ts";
import type { Schema } from "./conform.ts";
import { checkSchema, SPEC } from "./schema.ts";

/**
 * The schema of a spec as it is written, for editors. It is the one that labgrade checks against,
 * except that any value may also be a choice by language or a variable of `each`.
 */
export function editorSchema(): object {
  const definitions: Record<string, object> = { variable: { type: "string", pattern: "^\\$[A-Za-z]" } };

  const open = (schema: Schema, name: string): object => {
    const { description, ...rest } = schema;
    const self = { $ref: `#/definitions/${name}` };
    const properties = Object.fromEntries(LANGUAGE_IDS.map((language) => [language, self]));
    const byLanguage = { type: "object", properties, additionalProperties: false, minProperties: 1 };
    definitions[name] = { description, anyOf: [inside(rest, name), byLanguage, { $ref: "#/definitions/variable" }] };
    return self;
  };
  const openAll = (schemas: Record<string, Schema> | undefined, name: (key: string) => string): object | undefined =>
    schemas && Object.fromEntries(Object.entries(schemas).map(([key, schema]) => [key, open(schema, name(key))]));
  const inside = (schema: Schema, name: string): object => ({
    ...schema,
    title: undefined,
    properties: openAll(schema.properties, (key) => `${name}.${key}`),
    patternProperties: openAll(schema.patternProperties, () => `${name}.any`),
    items: schema.items && open(schema.items, `${name}.item`),
  });

  const check = checkSchema(Object.assign({}, ...KINDS.map(({ keys }) => keys)));
  const spec = { ...SPEC, properties: { ...SPEC.properties, checks: { ...SPEC.properties.checks, items: check } } };
  return { $schema: "http://json-schema.org/draft-07/schema#", ...inside(spec as Schema, "spec"), definitions };
}
