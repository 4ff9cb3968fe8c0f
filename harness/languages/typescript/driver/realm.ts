import vm from "node:vm";
import type { Module, Scope } from "../program.ts";
import { defineLazy, installGlobals } from "./globals.ts";
import { Snapshot } from "./snapshot.ts";
import type { World } from "./world.ts";

type Binder = (scope: Scope) => () => Promise<void> | undefined;

// Without it, every use of a global goes through an interceptor. It came in Node 20.18.
const PLAIN = vm.constants?.DONT_CONTEXTIFY;

/** The global object, and the built-in objects that syntax leads to but no global does. */
const ROOTS = new vm.Script(`[
  globalThis, async function () {}, function* () {}, async function* () {},
  [].values(), new Map().values(), new Set().values(), ""[Symbol.iterator](), "".matchAll(/ /g),
]`);
/** `RegExp.$1` and its kin remember the last match. */
const FORGET_MATCH = new vm.Script(`/^/.exec("")`);
/** Large and seldom used, so they are watched only from their first use. */
const SELDOM = /^(\w+Array|\w*ArrayBuffer|Atomics|DataView|Date|Intl|Reflect|WebAssembly|Weak\w+|Finaliz\w+|\w+Stack)$/;

/**
 * A set of JavaScript's globals. A new one costs several times what a short run does, so one is used again for as
 * long as every built-in object in it is exactly as it was made.
 */
export class Realm {
  static #last: Realm | undefined;
  readonly global: typeof globalThis;
  readonly #context = vm.createContext(PLAIN);
  readonly #snapshot = new Snapshot();
  readonly #binders = new Map<Module, Binder>();
  #world: World;

  static for(world: World): Realm {
    const last = Realm.#last ?? new Realm(world);
    const onlyAssigns = world.code.modules.every((module) => module.onlyAssigns);
    const realm = last.#snapshot.isUnchanged(onlyAssigns) ? last : new Realm(world);
    realm.#world = world;
    FORGET_MATCH.runInContext(realm.#context);
    Realm.#last = realm;
    return realm;
  }

  private constructor(world: World) {
    this.#world = world;
    const roots = ROOTS.runInContext(this.#context) as [typeof globalThis, ...unknown[]];
    this.global = roots[0];
    installGlobals(this.global, () => this.#world);
    for (const name of Object.getOwnPropertyNames(this.global).filter((key) => SELDOM.test(key))) {
      const value: unknown = Reflect.get(this.global, name);
      defineLazy(this.global, name, () => {
        this.#snapshot.add(value);
        return value;
      });
    }
    for (const root of roots) this.#snapshot.add(root);
  }

  /** The function that gives a file its scope. It holds no state of its own. */
  bind(module: Module): Binder {
    const binder =
      this.#binders.get(module) ?? (this.#world.code.scriptOf(module).runInContext(this.#context) as Binder);
    this.#binders.set(module, binder);
    return binder;
  }
}
