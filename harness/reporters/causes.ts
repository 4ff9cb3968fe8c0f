import type { CheckResult } from "../model/grade.ts";

/** Checks with one cause. The first has the fullest evidence. */
export type Group<T = CheckResult> = [T, ...T[]];

/** Groups the checks that didn't pass by their cause, so that feedback can explain it once, under the first. */
export function byCause<T extends CheckResult>(checks: T[]): Group<T>[] {
  const groups = new Map<unknown, Group<T>>();
  for (const check of checks.filter(({ status }) => status !== "passed")) {
    const key =
      check.cause === undefined ? check : `${check.status === "blocked" ? "failed" : check.status} ${check.cause}`;
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [check]);
    else if (listsErrors(check) && !listsErrors(group[0]) && (check.evidence?.findings?.length ?? 0) > 1)
      group.unshift(check);
    else group.push(check);
  }
  return [...groups.values()];
}

/** Code that doesn't compile explains much else, and a method is mended before those that call it. */
export function causesFirst<T extends CheckResult>(groups: Group<T>[]): Group<T>[] {
  const ordered = new Set<Group<T>>(groups.filter(isCompileError));
  const seen = new Set<Group<T>>();
  const add = (group: Group<T>): void => {
    if (seen.has(group)) return;
    seen.add(group);
    for (const other of calledBy(group, groups)) add(other);
    ordered.add(group);
  };
  for (const group of groups) add(group);
  return [...ordered];
}

/** The groups whose wrong method this one calls, and which may therefore be behind it. */
export function calledBy<T extends CheckResult>([first]: Group<T>, groups: Group<T>[]): Group<T>[] {
  return groups.filter(([other]) => calls(first, other) && !calls(other, first));
}

export function isCompileError(group: Group): boolean {
  return group.some((check) => listsErrors(check) || (check.status === "blocked" && !!check.evidence?.findings));
}

/** What the group is about: its cause, unless it is one check that got as far as the thing that it checks. */
export function headingOf(group: Group): string {
  const [{ name, status, cause, evidence }] = group;
  const obstacle = group.find((check) => check.obstacle !== undefined)?.obstacle;
  if (obstacle !== undefined) return obstacle;
  if (isCompileError(group)) return `${evidence?.findings?.[0]?.file} doesn't compile`;
  return group.length > 1 && status === "failed" ? (cause ?? name).replace(/\.$/, "") : name;
}

/** A check that met an obstacle has lost its own hint, so any that it has explains a known bug. */
export function hintsOf(group: Group): string[] {
  const fitting = group.filter(({ status, obstacle }) => status === "failed" || obstacle !== undefined);
  return [...new Set(fitting.flatMap(({ hint }) => hint?.trim() ?? []))];
}

/** Of the checks of style, only the compiler's have a cause. */
function listsErrors({ kind, cause, status, evidence }: CheckResult): boolean {
  return kind === "style" && status !== "review" && cause !== undefined && evidence?.findings !== undefined;
}

function calls(caller: CheckResult, callee: CheckResult): boolean {
  const [method] = callee.evidence?.methods ?? [];
  return method !== undefined && (caller.evidence?.methods?.includes(method) ?? false);
}
