import type { Attribute, FileOutline, Outline, Routine, TypeOutline } from "../../model/outline.ts";
import { type Place, stemOf } from "../../model/source.ts";
import { identifier, type NodeWith } from "../../model/spec-schema.ts";

export const SUBJECT_KEYS = {
  file: identifier("The subject: a file, without its extension."),
  class: identifier("The subject: a class."),
  interface: identifier("The subject: an interface."),
  enum: identifier("The subject: an enum."),
  method: identifier("The subject: a method or function, within any class or file named."),
  attribute: identifier("The subject: an attribute of the class named."),
};

type SubjectNames = NodeWith<typeof SUBJECT_KEYS>["value"];

export type SubjectKind = "submission" | keyof SubjectNames;

/** What a requirement's rules are about. */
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

export function subjectKindOf(names: SubjectNames): SubjectKind {
  return (
    (["attribute", "method", "class", "interface", "enum", "file"] as const).find(
      (kind) => names[kind] !== undefined,
    ) ?? "submission"
  );
}

/** The subjects with these names, of which overloads make several, or else a sentence on what isn't there. */
export function findSubjects(names: SubjectNames, outline: Outline): Subject[] | string {
  const whole = findWhole(names, outline);
  if (typeof whole === "string") return whole;
  const { method: methodName, attribute: attributeName } = names;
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

function findWhole(names: SubjectNames, outline: Outline): Subject | string {
  const kind = (["class", "interface", "enum"] as const).find((key) => names[key] !== undefined);
  if (kind === undefined) {
    const files = outline.files.filter(({ name }) => names.file === undefined || stemOf(name) === names.file);
    const fileNames = new Set(files.map(({ name }) => name));
    const routines = outline.routines.filter(({ file }) => fileNames.has(file));
    if (names.file === undefined) return { title: "Your code", outline, files, routines };
    return files[0] === undefined
      ? `There is no file ${names.file}.`
      : { title: files[0].name, place: { file: files[0].name }, outline, files, routines };
  }
  const named = outline.types.filter(({ name }) => name === names[kind]);
  const type = named.find(({ file, name }) => stemOf(file) === name) ?? named[0];
  const wanted = kind === "class" ? "a class" : `an ${kind}`;
  if (type === undefined) return `There should be ${wanted} ${names[kind]}, but there is none of that name.`;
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
