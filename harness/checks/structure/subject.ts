import type { StructureRequirement } from "../../model/check.ts";
import type { Attribute, FileOutline, Outline, Routine, TypeOutline } from "../../model/outline.ts";
import { type Place, stemOf } from "../../model/source.ts";

export type SubjectKind = "submission" | "file" | "class" | "interface" | "enum" | "method" | "attribute";

/** What a demand's rules are about. */
export interface Subject {
  /** How feedback names it: `Account.deposit`. */
  title: string;
  place?: Place;
  outline: Outline;
  files: FileOutline[];
  /** The code that it is made of. */
  routines: Routine[];
  type?: TypeOutline;
  method?: Routine;
  attribute?: Attribute;
}

export function subjectKindOf(requirement: StructureRequirement): SubjectKind {
  return (
    (["attribute", "method", "class", "interface", "enum", "file"] as const).find(
      (kind) => requirement[kind] !== undefined,
    ) ?? "submission"
  );
}

/** Whatever the demand may mean, as overloads share a name, or else a sentence on what isn't there. */
export function findSubjects(requirement: StructureRequirement, outline: Outline): Subject[] | string {
  const whole = findWhole(requirement, outline);
  if (typeof whole === "string") return whole;
  const { method: methodName, attribute: attributeName } = requirement;
  if (attributeName !== undefined) {
    const attribute = whole.type?.attributes.find(({ name }) => name === attributeName);
    if (attribute === undefined || whole.type === undefined)
      return `${whole.title} should have an attribute ${attributeName}, but it has none of that name.`;
    return [
      {
        ...whole,
        attribute,
        title: `${whole.title}.${attributeName}`,
        place: { file: whole.type.file, line: attribute.line },
      },
    ];
  }
  if (methodName === undefined) return [whole];
  const methods = whole.routines.filter(
    ({ kind, name }) => name === methodName && (kind === "method" || kind === "function"),
  );
  if (methods.length === 0) return `${whole.title} should have a method ${methodName}, but it has none of that name.`;
  return methods.map((method) => ({
    ...whole,
    method,
    routines: [method],
    title: [method.owner, method.name].filter(Boolean).join("."),
    place: { file: method.file, line: method.line },
  }));
}

function findWhole(requirement: StructureRequirement, outline: Outline): Subject | string {
  const kind = (["class", "interface", "enum"] as const).find((key) => requirement[key] !== undefined);
  if (kind === undefined) {
    const files = outline.files.filter(
      ({ name }) => requirement.file === undefined || stemOf(name) === requirement.file,
    );
    const routines = outline.routines.filter(({ file }) => files.some(({ name }) => name === file));
    if (requirement.file === undefined) return { title: "Your code", outline, files, routines };
    return files[0] === undefined
      ? `There is no file ${requirement.file}.`
      : { title: files[0].name, place: { file: files[0].name }, outline, files, routines };
  }
  const named = outline.types.filter(({ name }) => name === requirement[kind]);
  const type = named.find(({ file, name }) => stemOf(file) === name) ?? named[0];
  const wanted = kind === "class" ? "a class" : `an ${kind}`;
  if (type === undefined) return `There should be ${wanted} ${requirement[kind]}, but there is none of that name.`;
  if (type.kind !== kind)
    return `${type.name} should be ${wanted}, but it is ${type.kind === "class" ? "a" : "an"} ${type.kind}.`;
  return {
    title: type.name,
    place: { file: type.file, line: type.line },
    outline,
    type,
    files: outline.files.filter(({ name }) => name === type.file),
    routines: outline.routines.filter(({ owner, file }) => owner === type.name && file === type.file),
  };
}
