import { Node, type SourceFile, type Type } from "ts-morph";
import type { Use } from "../../../../model/outline.ts";
import { isCalled, memberFor } from "./calls.ts";
import { idOf, implementationOf, isClass, isLambda, isLibrary, isRoutine, isType, lambdaOf } from "./declarations.ts";
import { OriginTracer } from "./origins.ts";
import { declarationOf, symbolOf, typeDeclarationOf, typeNameOf } from "./symbols.ts";
import { descendantsOf, memberAccessOf, unwrap } from "./syntax.ts";
import { supertypesOf } from "./types.ts";

type Targets = Pick<Use, "runs" | "mayRun" | "on">;

export const ITERATOR = "[Symbol.iterator]";

/** Finds which of the lab's routines a call runs, through interfaces, overrides and function values. */
export class Dispatch {
  /** The lambdas without a name that some call runs. */
  readonly lambdas = new Set<Node>();
  /** For each type and member that is called on an unknown object, the routines that implement it. */
  readonly implementations = new Map<string, string[]>();
  /** For each type, the classes, object literals and functions that are declared or used as one. */
  readonly #subtypes = new Map<Node, Set<Node>>();
  readonly #tracer: OriginTracer;

  constructor(sources: Iterable<SourceFile>) {
    const nodes = [...sources].flatMap((source) => descendantsOf(source));
    this.#tracer = new OriginTracer(nodes);
    for (const node of nodes) {
      if (isClass(node)) this.#addSubtype(node, node);
      if (!(Node.isNewExpression(node) || Node.isObjectLiteralExpression(node) || isLambda(node))) continue;
      // Having an interface's members isn't enough, or every wrapper would seem to call itself.
      const value = (Node.isNewExpression(node) && typeDeclarationOf(node.getExpression())) || node;
      const context = node.getContextualType();
      for (const type of context === undefined ? [] : declarationsOf(context)) {
        if (!isLibrary(type) && !isLibrary(value)) this.#addSubtype(type, value);
      }
    }
  }

  /** Empty where the declaration that the compiler found is all that can run. */
  targetsOf(callee: Node): Targets {
    const member = memberAccessOf(callee);
    const declaration = symbolOf(callee)?.getDeclarations()[0];
    if (member === undefined || (declaration !== undefined && holdsValue(declaration))) {
      const isPlain = !isCalled(callee) || Node.isSuperExpression(callee) || (declaration && isRoutine(declaration));
      return isPlain ? {} : this.#targetsOn(callee, "", callee);
    }
    const receiver = unwrap(member.receiver);
    const isExact =
      Node.isSuperExpression(receiver) ||
      memberAccessOf(receiver)?.name === "prototype" ||
      (Node.isStaticable(declaration) && declaration.isStatic()) ||
      Node.isFunctionDeclaration(declaration) ||
      Node.isVariableDeclaration(declaration);
    const targets = isExact ? {} : this.#targetsOn(member.receiver, member.name, callee);
    return Node.isSuperExpression(receiver) || Node.isThisExpression(receiver) ? { ...targets, on: "this" } : targets;
  }

  /** What runs when the language calls this method unasked. */
  implicitTargetsOf(object: Node, name: string): Targets {
    return this.#targetsOn(object, name, object);
  }

  /** With no `name`, the receiver is itself the function. */
  #targetsOn(receiver: Node, name: string, access: Node): Targets {
    const { values, open, passed } = this.#tracer.trace(receiver);
    const runs = values.flatMap((value) => this.#routineIn(value, name, access));
    const mayRun: string[] = [];
    if (open || passed) {
      const type = receiver.getType().getNonNullableType();
      for (const declaration of declarationsOf(type)) {
        const link = this.#linkFor(declaration, name, access);
        (open && !isLibrary(declaration) ? runs : mayRun).push(...link);
      }
      const declared = name === "" ? type.getCallSignatures().map(declarationOf) : [memberOf(type, name, access)];
      if (open) runs.push(...declared.flatMap((one) => (one === undefined ? [] : this.#idsOf(one))));
    }
    const classes = new Set(values.map((value) => Node.isNewExpression(value) && typeNameOf(value.getExpression())));
    const [only] = classes;
    return {
      runs: runs.length > 0 ? [...new Set(runs)] : undefined,
      mayRun: mayRun.length > 0 ? mayRun : undefined,
      on: !open && classes.size === 1 && only ? only : undefined,
    };
  }

  #linkFor(type: Node, name: string, access: Node): string[] {
    const subtypes = this.#subtypes.get(type);
    if (subtypes === undefined) return [];
    const id = `${idOf(type)}:any:${name}:${memberFor(access, symbolOf(access)?.getDeclarations() ?? [])?.getKind()}`;
    if (!this.implementations.has(id))
      this.implementations.set(id, [...new Set([...subtypes].flatMap((one) => this.#routineIn(one, name, access)))]);
    return [id];
  }

  #routineIn(value: Node, name: string, access: Node): string[] {
    const routine = name === "" ? value : memberOf(value.getType(), name, access);
    if (routine === undefined || isLibrary(routine)) return [];
    const isAlias = Node.isShorthandPropertyAssignment(routine) || Node.isPropertyAssignment(routine);
    if (!isAlias || isRoutine(routine)) return this.#idsOf(routine);
    const held = Node.isPropertyAssignment(routine) ? routine.getInitializer() : routine.getNameNode();
    return held === undefined ? [] : this.#tracer.trace(held).values.flatMap((one) => this.#idsOf(one));
  }

  #idsOf(node: Node): string[] {
    if (isLibrary(node)) return [];
    if (isRoutine(node)) return [idOf(implementationOf(node))];
    if (!isLambda(node)) return [];
    const holder = node.getParent();
    if (lambdaOf(holder) === node) return [idOf(holder)];
    this.lambdas.add(node);
    return [idOf(node)];
  }

  #addSubtype(type: Node, value: Node): void {
    const above = supertypesOf(type).flatMap(({ reference }) => typeDeclarationOf(reference.getExpression()) ?? []);
    for (const one of [type, ...above]) this.#subtypes.set(one, (this.#subtypes.get(one) ?? new Set()).add(value));
  }
}

/** Whether it is a field that holds a function from elsewhere, rather than a method. */
function holdsValue(declaration: Node): boolean {
  return (
    (Node.isPropertyDeclaration(declaration) || Node.isParameterDeclaration(declaration)) && !isRoutine(declaration)
  );
}

function memberOf(type: Type, name: string, access: Node): Node | undefined {
  const isMeant = (other: string): boolean =>
    name === ITERATOR ? other.startsWith("__@iterator") : other === `#${name}`;
  const own = type.getProperty(name) ?? type.getProperties().find((one) => isMeant(one.getName()));
  return memberFor(access, own?.getDeclarations() ?? []);
}

/** The classes, interfaces and aliases that a type, or each part of a union, was declared as. */
function declarationsOf(type: Type): Node[] {
  const bound = type.isTypeParameter() ? (type.getConstraint() ?? type) : type;
  return (bound.isUnion() ? bound.getUnionTypes() : [bound]).flatMap((part) => {
    const declarations = part.getSymbol()?.getDeclarations() ?? [];
    return declarations.find(isClass) ?? declarations.find(isType) ?? declarations[0] ?? [];
  });
}
