import { clearAllMocks, fn, isMockFunction, resetAllMocks, restoreAllMocks, spyOn } from "@vitest/spy";
import { fakeTimers } from "./fake-timers.ts";
import type { Callback, Host } from "./host.ts";
import { jestSpies } from "./jest.ts";
import { moduleMocks } from "./module-mocks.ts";
import { config } from "./runner.ts";
import { refusingOthers } from "./unsupported.ts";

/** `vi` or `jest`. */
export function createVi(host: Host, name: string): object {
  const [globals, variables, properties] = [new Stubs(), new Stubs(), new Stubs()];
  const actions: Record<string, unknown> = {
    ...fakeTimers(host),
    ...moduleMocks(host),
    ...{ clearAllMocks, resetAllMocks },
    restoreAllMocks() {
      restoreAllMocks();
      properties.restore();
    },
    replaceProperty: (object: object, key: string, value: unknown) => ({ restore: properties.set(object, key, value) }),
    stubGlobal: (key: string, value: unknown) => void globals.set(host.global, key, value),
    stubEnv: (key: string, value: unknown) => void variables.set(host.global.process.env, key, value),
    unstubAllGlobals: () => globals.restore(),
    unstubAllEnvs: () => variables.restore(),
    setTimeout: (timeout: number) => void Object.assign(config, { testTimeout: timeout, hookTimeout: timeout }),
    setConfig(settings: object) {
      const other = Object.keys(settings).find((key) => key !== "testTimeout" && key !== "hookTimeout");
      if (other !== undefined) host.unsupported(`${name}.setConfig with ${other}`);
      Object.assign(config, settings);
    },
  };
  // Calls can be chained, as in `jest.useFakeTimers().setSystemTime(0)`.
  const chained = Object.entries(actions).map(([key, action]) => [
    key,
    (...args: unknown[]) => {
      const result = (action as Callback)(...args);
      return result === undefined ? vi : result;
    },
  ]);
  const spies = {
    fn,
    spyOn,
    isMockFunction,
    mocked: (value: unknown) => value,
    ...(host.isJest && jestSpies({ fn, spyOn })),
  };
  const vi: object = refusingOthers({ ...Object.fromEntries(chained), ...spies }, (key) =>
    host.unsupported(`${name}.${key}`),
  );
  return vi;
}

/** Properties that were replaced, and can be put back. */
class Stubs {
  readonly #undos: (() => void)[] = [];

  /** Returns the function that puts this one back. */
  set(object: object, key: string, value: unknown): () => void {
    const before = Object.getOwnPropertyDescriptor(object, key);
    const undo = (): void =>
      void (before ? Object.defineProperty(object, key, before) : Reflect.deleteProperty(object, key));
    Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
    this.#undos.push(undo);
    return undo;
  }

  restore(): void {
    for (const undo of this.#undos.splice(0).reverse()) undo();
  }
}
