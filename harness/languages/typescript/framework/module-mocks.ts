import { mockObject } from "@vitest/mocker";
import { createMockInstance, type Mock } from "@vitest/spy";
import type { Callback, Host } from "./host.ts";
import { asJestMock } from "./jest.ts";

type Options = { spy?: boolean };

/** The members of `vi` and `jest` that replace modules. The compiler moves calls of `mock` above the imports. */
export function moduleMocks({ modules, isJest }: Host): Record<string, unknown> {
  const automock = (value: unknown, options?: Options): unknown => {
    const create: typeof createMockInstance = (settings) =>
      isJest ? asJestMock(createMockInstance(settings) as Mock) : createMockInstance(settings);
    const globalConstructors = { Object, Function, RegExp, Array, Map };
    const type = options?.spy ? "autospy" : "automock";
    return mockObject({ type, globalConstructors, createMockInstance: create }, { value }).value;
  };
  const asModule = (made: unknown): unknown =>
    made instanceof Promise ? made.then(asModule) : Object.defineProperty(made, "__esModule", { value: true });
  const mock = (specifier: string, factory?: Callback | Options): void => {
    if (typeof factory !== "function")
      modules.mock(specifier, () => automock(modules.requireActual(specifier), factory), true);
    else if (isJest) modules.mock(specifier, factory, false);
    else modules.mock(specifier, () => asModule(factory(() => modules.importActual(specifier))), false);
  };
  const unmock = (specifier: string): void => modules.unmock(specifier);
  return {
    ...{ mock, doMock: mock, unmock, doUnmock: unmock, dontMock: unmock },
    hoisted: (factory: Callback) => factory(),
    mockObject: automock,
    importActual: (specifier: string) => modules.importActual(specifier),
    importMock: async (specifier: string) => automock(await modules.importActual(specifier)),
    requireActual: (specifier: string) => modules.requireActual(specifier),
    requireMock: (specifier: string) => modules.requireMock(specifier),
    createMockFromModule: (specifier: string) => automock(modules.requireActual(specifier)),
    resetModules: () => modules.reset(),
  };
}
