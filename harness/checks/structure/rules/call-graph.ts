import type { CodeName, Link, Outline, Routine, Use } from "../../../model/outline.ts";
import { Overrides } from "./overrides.ts";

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
/** The class of the object that a routine runs on, if it is known. */
type Receiver = string | undefined;

/** What runs what, among the student's routines. Provided ones are reached, but never looked into. */
export class CallGraph {
  readonly #nodes = new Map<string, GraphNode>();
  readonly #initialisers = new Map<string, Routine[]>();
  readonly #ownFiles: Set<string>;
  readonly #reach: Reach;
  readonly #overrides: Overrides;

  constructor(outline: Outline, reach: Reach = {}) {
    const { files, routines, links } = outline;
    this.#overrides = new Overrides(outline);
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
    for (const [node, receiver] of this.#reachable(roots)) {
      for (const use of node.uses) {
        const { file, line } = callers.get(node) ?? { file: node.file, line: use.line };
        const reached = { ...use, file, line };
        uses.push(reached);
        for (const target of this.#targetsOf(use, receiver)) {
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

  /** These routines, and then the student's others that they may run. */
  routinesFrom(roots: Routine[]): Routine[] {
    return [...this.#reachable(roots).keys()].filter((node) => "kind" in node);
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
    const receivers = this.#reachable(roots);
    const callsOf = (node: GraphNode): { use: Use; to: GraphNode }[] => this.#callsOf(node, receivers.get(node));
    for (const root of receivers.keys()) {
      if (finished.has(root) || root.file === "") continue;
      const stack = [{ node: root, calls: callsOf(root), by: undefined as Reached | undefined }];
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
        stack.push({ node: call.to, calls: callsOf(call.to), by });
      }
    }
    return undefined;
  }

  /** Each with the class of its object, if that is always the same. A node is visited at most twice. */
  #reachable(roots: Routine[]): Map<GraphNode, Receiver> {
    const seen = new Map<GraphNode, Receiver>();
    const queue: GraphNode[] = [];
    const visit = (node: GraphNode, given: Receiver): void => {
      const receiver = ("kind" in node ? this.#overrides.onlyClassOf(node) : undefined) ?? given;
      if (seen.has(node) && [undefined, receiver].includes(seen.get(node))) return;
      seen.set(node, seen.has(node) ? undefined : receiver);
      queue.push(node);
    };
    for (const root of roots) visit(root, undefined);
    for (const node of queue) {
      for (const use of node.uses) {
        for (const target of this.#targetsOf(use, seen.get(node)).filter((one) => this.#isOpen(one))) {
          visit(target, use.on === "this" ? seen.get(node) : use.on);
          if (!("kind" in target) || target.kind !== "constructor") continue;
          for (const body of this.#initialisers.get(`${target.file} ${target.owner}`) ?? []) visit(body, undefined);
        }
      }
    }
    return seen;
  }

  /** Initialisers are left out, since a constant of a class's own type or a circular import is no recursion. */
  #callsOf(node: GraphNode, receiver?: Receiver): { use: Use; to: GraphNode }[] {
    return node.uses.flatMap((use) =>
      this.#targetsOf(use, receiver)
        .filter((to) => this.#isOpen(to) && !("kind" in to && to.kind === "body"))
        .map((to) => ({ use, to })),
    );
  }

  #targetsOf(use: Use, receiver: Receiver): GraphNode[] {
    const { runs = [], mayRun = [], on } = use;
    const chosen = on === "this" && receiver !== undefined ? this.#overrides.choose(use, receiver) : undefined;
    if (chosen !== undefined) return [chosen];
    return (this.#reach.generous ? [...runs, ...mayRun] : runs).flatMap((id) => this.#nodes.get(id) ?? []);
  }

  #isOpen(node: GraphNode): boolean {
    const isClosed = "kind" in node && node.owner !== undefined && node.owner === this.#reach.closed;
    return node.file === "" || (this.#ownFiles.has(node.file) && !isClosed);
  }
}
