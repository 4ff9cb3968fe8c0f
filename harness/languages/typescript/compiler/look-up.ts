import { ts } from "ts-morph";
import { packageNameOf } from "../libraries/resolve.ts";
import { compile } from "./host.ts";
import { hasPackage } from "./package-types.ts";

/** Those of these names that are a global, a module, something that a module exports, or a member of any of them. */
export function lookUp(names: string[]): string[] {
  const specifiers = [...new Set(names.flatMap(splitsOf).map(([module]) => module))];
  const text = specifiers.map((module, index) => `import * as m${index} from ${JSON.stringify(module)};`).join("\n");
  const { program, units } = compile([{ name: "names.ts", path: "names.ts", text }], []);
  const checker = program.getTypeChecker();
  const imports = units[0]?.tree.statements.filter(ts.isImportDeclaration) ?? [];
  const modules = new Map(imports.map((one, at) => [specifiers[at], checker.getSymbolAtLocation(one.moduleSpecifier)]));
  const allModules = [...checker.getAmbientModules(), ...modules.values()];

  const has = (found: ts.Symbol | undefined, [member, ...rest]: string[]): boolean => {
    if (found === undefined || member === undefined) return found !== undefined;
    const symbol = found.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(found) : found;
    const isModule = (symbol.flags & ts.SymbolFlags.Module) !== 0;
    const types = [checker.getTypeOfSymbol(symbol), checker.getDeclaredTypeOfSymbol(symbol)];
    const exported = isModule ? checker.tryGetMemberInModuleExports(member, symbol) : undefined;
    return [exported, ...types.map((type) => checker.getPropertyOfType(type, member))].some((one) => has(one, rest));
  };
  return names.filter((name) => {
    const [first = "", ...members] = name.split(".");
    const global = checker.resolveName(first, undefined, ts.SymbolFlags.Value | ts.SymbolFlags.Type, false);
    return (
      has(global, members) ||
      // Nothing tells the members of a package that has no types.
      splitsOf(name).some(
        ([module]) => modules.get(module) === undefined && module === packageNameOf(module) && hasPackage(module),
      ) ||
      splitsOf(name).some(([module, rest]) => has(modules.get(module), rest)) ||
      (/^[A-Z]/.test(name) && allModules.some((module) => has(module, [first, ...members])))
    );
  });
}

/** Each way to read a name as a module and members: `fs.promises` may be `fs/promises`. */
function splitsOf(name: string): [module: string, members: string[]][] {
  const parts = name.split(".");
  return parts.flatMap((_, index) =>
    ["/", "."].map((mark): [string, string[]] => [parts.slice(0, index + 1).join(mark), parts.slice(index + 1)]),
  );
}
