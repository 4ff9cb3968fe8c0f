import { chai } from "@vitest/expect";
import * as runner from "@vitest/runner";
import { Cases } from "./cases.ts";
import { adaptCallbacks } from "./declarations.ts";
import { setUpExpect } from "./expect.ts";
import type { Framework, Host } from "./host.ts";
import { jestDeclarations } from "./jest.ts";
import { runTask } from "./runner.ts";
import { refusingOthers } from "./unsupported.ts";
import { createVi } from "./vi.ts";

/** Puts vitest's runner, matchers and spies together, as the package `vitest` does with Vite. */
export function open(host: Host): Framework {
  const cases = new Cases();
  const expect = setUpExpect(host);
  const { beforeAll, beforeEach, afterAll, afterEach, aroundAll, aroundEach, onTestFailed, onTestFinished } = runner;
  const hooks = { beforeAll, beforeEach, afterAll, afterEach };
  const { test, ...ownHooks } = host.isJest ? jestDeclarations(runner.test, hooks) : { test: runner.test, ...hooks };
  const describe = adaptCallbacks(runner.describe, (body) => cases.containing(body));
  const vi = createVi(host, "vi");
  const typeTests = ["expectTypeOf", "assertType"].map((name) => [name, () => host.unsupported(name)]);
  const exports = {
    __esModule: true,
    ...{ describe, suite: describe, xdescribe: describe.skip, fdescribe: describe.only },
    ...{ test, it: test, xit: test.skip, xtest: test.skip, fit: test.only },
    ...{ ...ownHooks, aroundAll, aroundEach, onTestFailed, onTestFinished },
    ...{ expect, chai, assert: chai.assert, fail: (reason?: unknown) => chai.assert.fail(String(reason ?? "Failed")) },
    ...{ vi, vitest: vi, jest: host.isJest ? createVi(host, "jest") : vi },
    ...Object.fromEntries(typeTests),
  };
  return {
    exports: refusingOthers(exports, (name) => host.unsupported(`${name} from ${host.isJest ? "Jest" : "vitest"}`)),
    run: (task) => runTask(task, host, cases, expect),
  };
}
