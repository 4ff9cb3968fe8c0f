import vm from "node:vm";
import type { Module } from "../program.ts";
import { defineLazy, installGlobals } from "./globals.ts";
import type { GlobalScope, ModuleFactory, RunContext } from "./run-context.ts";
import { spoilSharedState } from "./shared-state.ts";
import { Snapshot } from "./snapshot.ts";

// Without this option, which came in Node 20.18, every use of a global goes through a slow interceptor.
const DONT_CONTEXTIFY = vm.constants?.DONT_CONTEXTIFY;

/** The global object, and the built-in objects that can be reached through syntax but not through any global. */
const ROOTS = new vm.Script(`[
  globalThis, async function () {}, function* () {}, async function* () {},
  [].values(), new Map().values(), new Set().values(), ""[Symbol.iterator](), "".matchAll(/ /g),
]`);
/** `RegExp.$1` and similar properties hold the last match, which must not leak into the next run. */
const RESET_LAST_MATCH = new vm.Script(`/^/.exec("")`);
/** These globals are large and rarely used, so they join the snapshot only when code first uses them. */
const RARELY_USED =
  /^(\w+Array|\w*ArrayBuffer|Atomics|DataView|Date|Intl|Reflect|WebAssembly|Weak\w+|Finaliz\w+|\w+Stack)$/;

/**
 * A `node:vm` context, which has its own set of JavaScript's globals. Creating one costs several times as much as a
 * short run, so it is reused for as long as no run has changed any of its built-in objects.
 */
export class VmContext implements GlobalScope {
  static #last: VmContext | undefined;
  readonly global: typeof globalThis;
  readonly #sandbox = vm.createContext(DONT_CONTEXTIFY);
  /** The driver's own objects belong to another context, which `shared-state.ts` watches. */
  readonly #snapshot = new Snapshot((value) => value instanceof Object);
  readonly #factories = new WeakMap<Module, ModuleFactory>();
  #context: RunContext;

  static for(context: RunContext): VmContext {
    const last = VmContext.#last ?? new VmContext(context);
    const vmContext = last.#snapshot.isUnchanged() ? last : new VmContext(context);
    vmContext.#context = context;
    RESET_LAST_MATCH.runInContext(vmContext.#sandbox);
    VmContext.#last = vmContext;
    return vmContext;
  }

  private constructor(context: RunContext) {
    this.#context = context;
    const roots = ROOTS.runInContext(this.#sandbox) as [typeof globalThis, ...unknown[]];
    this.global = roots[0];
    installGlobals(this.global, () => this.#context);
    for (const name of Object.getOwnPropertyNames(this.global).filter((key) => RARELY_USED.test(key))) {
      const value: unknown = Reflect.get(this.global, name);
      defineLazy(this.global, name, () => {
        // Its callbacks come whenever the collector runs, which may be during a later run.
        if (name === "FinalizationRegistry") spoilSharedState();
        this.#snapshot.add(value);
        return value;
      });
    }
    for (const root of roots) this.#snapshot.add(root);
  }

  evaluate(script: vm.Script): unknown {
    return script.runInContext(this.#sandbox);
  }

  /** A module's factory holds no state, so it is reused between runs. */
  factoryOf(module: Module): ModuleFactory {
    const factory =
      this.#factories.get(module) ?? (this.#context.code.scriptOf(module).runInContext(this.#sandbox) as ModuleFactory);
    this.#factories.set(module, factory);
    return factory;
  }
}
