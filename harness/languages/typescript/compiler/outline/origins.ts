import { Node, SyntaxKind, ts } from "ts-morph";
import { returnsOf } from "./data-flow.ts";
import { hasModifier, isLambda, isLibrary, visibilityOf } from "./declarations.ts";
import { declarationOf, symbolOf } from "./symbols.ts";
import { initializerOf, unwrap } from "./syntax.ts";

export interface Origins {
  /** The `new` expressions, object literals and functions that a value may be. */
  values: Node[];
  /** It may also be any other value of its type. */
  open: boolean;
  /** It came through a parameter that a step could fill with something else. */
  passed: boolean;
}

/** A value that takes more steps to trace counts as open, which keeps the cost of each call constant. */
const MAX_STEPS = 64;

/** Traces values back through variables, fields, parameters and results to where they were made. */
export class OriginTracer {
  /** What is assigned or passed to each variable, field and parameter. */
  readonly #given = new Map<Node, Node[]>();

  constructor(nodes: Node[]) {
    for (const node of nodes) {
      if (Node.isBinaryExpression(node) && /^(\?\?|\|\||&&)?=$/.test(node.getOperatorToken().getText())) {
        this.#give(symbolOf(node.getLeft())?.getDeclarations()[0], node.getRight());
      } else if ((Node.isCallExpression(node) || Node.isNewExpression(node)) && node.getArguments().length > 0) {
        const type = node.getExpression().getType();
        const constructs = Node.isNewExpression(node) || Node.isSuperExpression(node.getExpression());
        const [signature] = constructs ? type.getConstructSignatures() : type.getCallSignatures();
        const routine = signature && declarationOf(signature);
        if (!Node.isParametered(routine) || isLibrary(routine)) continue;
        const parameters = routine.getParameters();
        for (const [index, argument] of node.getArguments().entries()) this.#give(parameters[index], argument);
      }
    }
  }

  trace(expression: Node): Origins {
    const origins: Origins = { values: [], open: false, passed: false };
    const seen = new Set([expression]);
    for (const next of seen) {
      const sources = this.#sourcesOf(unwrap(next), origins);
      if (sources === undefined || seen.size + sources.length > MAX_STEPS) origins.open = true;
      else for (const source of sources) seen.add(source);
    }
    return origins;
  }

  #sourcesOf(node: Node, origins: Origins): Node[] | undefined {
    if (Node.isNullLiteral(node) || (Node.isIdentifier(node) && node.getText() === "undefined")) return [];
    if (Node.isConditionalExpression(node)) return [node.getWhenTrue(), node.getWhenFalse()];
    if (Node.isCallExpression(node)) return this.#resultsOf(node.getExpression());
    const isMade = Node.isNewExpression(node) || Node.isObjectLiteralExpression(node) || isLambda(node);
    const declaration = isMade ? node : symbolOf(node)?.getDeclarations()[0];
    if (declaration === undefined || isLibrary(declaration)) return undefined;
    if (isMade || Node.isFunctionDeclaration(declaration) || Node.isMethodDeclaration(declaration)) {
      origins.values.push(declaration);
      return [];
    }
    const isParameter = Node.isParameterDeclaration(declaration);
    const isField = Node.isPropertyDeclaration(declaration) || (isParameter && declaration.isParameterProperty());
    if (!isParameter && !isField && !Node.isVariableDeclaration(declaration)) return undefined;
    const given = this.#given.get(declaration) ?? [];
    const initializer = initializerOf(declaration);
    const isFixed = visibilityOf(declaration) === "private" || hasModifier(declaration, ts.ModifierFlags.Readonly);
    const isLooped = declaration.getParent()?.getParent()?.isKind(SyntaxKind.ForOfStatement);
    if ((isField && !isFixed) || isLooped || (given.length === 0 && (isParameter || !initializer))) origins.open = true;
    origins.passed ||= isParameter;
    if (given.length > MAX_STEPS) return undefined;
    return initializer === undefined ? given : [initializer, ...given];
  }

  /** What a function returns. A method that could be overridden may return anything. */
  #resultsOf(callee: Node): Node[] | undefined {
    const routine = symbolOf(callee)?.getDeclarations()[0];
    const isExact =
      Node.isFunctionDeclaration(routine) ||
      (Node.isMethodDeclaration(routine) && (routine.isStatic() || visibilityOf(routine) === "private"));
    if (!isExact || !routine.hasBody() || routine.isAsync() || routine.isGenerator()) return undefined;
    if (!this.#given.has(routine)) this.#given.set(routine, returnsOf(routine));
    return this.#given.get(routine);
  }

  #give(declaration: Node | undefined, value: Node): void {
    if (declaration === undefined) return;
    const given = this.#given.get(declaration) ?? [];
    this.#given.set(declaration, given);
    given.push(value);
  }
}
