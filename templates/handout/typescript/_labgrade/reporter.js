const MOST_FAILURES = 3;

const isChecks = ({ moduleId }) => moduleId.endsWith("/.labgrade/checks.test.js");
const testsOf = (modules) => modules.flatMap(({ children }) => [...children.allTests()]);
const firstLine = ({ message = "" } = {}) => message.split("\n")[0].slice(0, 200);

/** Fits a run on one screen: the checks as `npm run check` shows them, and a line for each other failure. */
export default class Reporter {
  onTestRunEnd(modules, unhandled) {
    const tests = testsOf(modules);
    const feedback = tests.map((test) => test.meta().labgrade).find(Boolean);
    const others = modules.filter((module) => feedback === undefined || !isChecks(module));
    const suites = others.flatMap((module) => [module, ...module.children.allSuites()]);
    const failures = [
      ...unhandled.map((error) => `An error outside any test: ${firstLine(error)}`),
      ...suites.flatMap((suite) =>
        suite.errors().map((error) => `${(suite.module ?? suite).relativeModuleId}: ${firstLine(error)}`),
      ),
      ...testsOf(others)
        .filter((test) => !test.ok())
        .map((test) => `${test.module.relativeModuleId} > ${test.fullName}: ${firstLine(test.result().errors[0])}`),
    ];
    const tally = ["failed", "passed", "skipped"]
      .map((state) => [tests.filter((test) => test.result().state === state).length, state])
      .filter(([amount]) => amount > 0)
      .map((pair) => pair.join(" "));
    const lines = [
      ...(feedback === undefined ? [] : [feedback]),
      ...failures.slice(0, MOST_FAILURES).map((failure) => `✗ ${failure}`),
      `Tests  ${tally.join(" | ") || "none"} (${tests.length}). To see each in full: npx vitest run --reporter=verbose`,
    ];
    process.stdout.write(`${lines.join("\n")}\n`);
  }
}
