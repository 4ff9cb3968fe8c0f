import type { CodeName, Link, Outline, Routine, Use } from "../../../model/outline.ts";

export interface Reached extends Use {
  file: string;
}

export interface Reach {
  /** Also follows calls to where they could lead if a step, rather than the student's code, made the objects. */
  generous?: boolean;
  /** A class whose routines are not looked into. */
  closed?: string;
}

type GraphNode = Routine | Link;

/** What runs what, among the student's routines. Provided ones are reached, but never looked into. */
export class CallGraph {
  readonly #nodes = new Map<string, GraphNode>();
  readonly #initialisers = new Map<string, Routine[]>();
  readonly #ownFiles: Set<string>;
  readonly #reach: Reach;

  constructor({ files, routines, links }: Outline, reach: Reach = {}) {
    this.#ownFiles = new Set(files.map(({ name }) => name));
    this.#reach = reach;
    for (const node of [...links, ...routines]) this.#nodes.set(node.id, node);
    for (const routine of routines) {
      if (routine.kind !== "body" || routine.owner === undefined) continue;
      const key = `${routine.file} ${routine.owner}`;
      this.#initialisers.set(key, [...(this.#initialisers.get(key) ?? []), routine]);
    }
  }

  /** What these routines do, themselves or through others. A use in a link has the place of the call that led there. */
  usesFrom(roots: Routine[]): Reached[] {
    const uses: Reached[] = [];
    const callers = new Map<GraphNode, Reached>();
    for (const node of this.#reachable(roots)) {
      for (const use of node.uses) {
        const { file, line } = callers.get(node) ?? { file: node.file, line: use.line };
        const reached = { ...use, file, line };
        uses.push(reached);
        for (const target of this.#targetsOf(use)) {
          if (target.file === "" && !callers.has(target)) callers.set(target, reached);
          if (!("kind" in target) || target.kind !== "method" || target.owner === undefined) continue;
          // Calling an interface's method is calling the methods that implement it.
          const name: CodeName = { package: "", type: target.owner, member: target.name, origin: "lab" };
          uses.push({ ...reached, names: [name] });
        }
      }
    }
    return uses;
  }

  callsItself(method: Routine): boolean {
    const seen = new Set(this.#callsOf(method).map(({ to }) => to));
    for (const node of seen) for (const { to } of this.#callsOf(node)) seen.add(to);
    return seen.has(method);
  }

  /** A call that closes a cycle among what these routines reach. The search has its own stack, as chains may be long. */
  findRecursion(roots: Routine[]): Reached | undefined {
    const finished = new Set<GraphNode>();
    const open = new Set<GraphNode>();
    for (const root of this.#reachable(roots)) {
      if (finished.has(root) || root.file === "") continue;
      const stack = [{ node: root, calls: this.#callsOf(root), by: undefined as Reached | undefined }];
      open.add(root);
      for (let top = stack.at(-1); top !== undefined; top = stack.at(-1)) {
        const call = top.calls.pop();
        if (call === undefined) {
          open.delete(top.node);
          finished.add(top.node);
          stack.pop();
          continue;
        }
        const by = call.use.line > 0 ? { ...call.use, file: top.node.file } : top.by;
        if (open.has(call.to)) return by;
        if (finished.has(call.to)) continue;
        open.add(call.to);
        stack.push({ node: call.to, calls: this.#callsOf(call.to), by });
      }
    }
    return undefined;
  }

  #reachable(roots: Routine[]): Set<GraphNode> {
    const seen = new Set<GraphNode>(roots);
    for (const node of seen) {
      for (const target of node.uses.flatMap((use) => this.#targetsOf(use))) {
        if (!this.#isOpen(target)) continue;
        seen.add(target);
        if (!("kind" in target) || target.kind !== "constructor") continue;
        for (const body of this.#initialisers.get(`${target.file} ${target.owner}`) ?? []) seen.add(body);
      }
    }
    return seen;
  }

  /** Initialisers are left out, since a constant of a class's own type or a circular import is no recursion. */
  #callsOf(node: GraphNode): { use: Use; to: GraphNode }[] {
    return node.uses.flatMap((use) =>
      this.#targetsOf(use)
        .filter((to) => this.#isOpen(to) && !("kind" in to && to.kind === "body"))
        .map((to) => ({ use, to })),
    );
  }

  #targetsOf({ runs = [], mayRun = [] }: Use): GraphNode[] {
    return (this.#reach.generous ? [...runs, ...mayRun] : runs).flatMap((id) => this.#nodes.get(id) ?? []);
  }

  #isOpen(node: GraphNode): boolean {
    const isClosed = "kind" in node && node.owner !== undefined && node.owner === this.#reach.closed;
    return node.file === "" || (this.#ownFiles.has(node.file) && !isClosed);
  }
}
