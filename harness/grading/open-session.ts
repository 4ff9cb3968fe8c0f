import type { TestSession } from "../checks/built-submission.ts";
import type { Build } from "../languages/toolchain.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { SourceFile } from "../model/source.ts";
import { type Helper, helperNameOf } from "../model/support.ts";
import { sharedCopyOf } from "../sandbox/data-copy.ts";
import { Session } from "../sandbox/session.ts";
import { supportOf } from "./support.ts";
import type { Toolchains } from "./toolchains.ts";

export interface SessionRequest {
  variant: LanguageVariant;
  files: SourceFile[];
  helpers: Helper[];
  shortcuts: boolean;
}

/** Starts a build, and gives the session that will run it. */
export function openSession(
  toolchains: Toolchains,
  { variant, files, helpers, shortcuts }: SessionRequest,
): { building: Promise<Build>; session: Session } {
  const { limits, data, libraries } = variant;
  const toolchain = toolchains.of(variant.language);
  const support = supportOf(variant, helpers);
  const building = toolchain.build(files, variant.provided, support);
  const session = new Session({
    launch: async () => ({
      ...(await toolchain.driver(limits, libraries, support.suites.length > 0)),
      data: data && sharedCopyOf(data),
    }),
    isolation: toolchains.isolation,
    program: async () => (await building).program,
    limits,
    setUpSeconds: toolchain.setUpSeconds?.(helpers),
    shortcuts,
  });
  return { building, session };
}

/** Builds one of a student's test files as a suite, with their other `tests` as its helpers. */
export async function openTests(
  toolchains: Toolchains,
  { suite, tests, ...request }: Omit<SessionRequest, "helpers"> & { suite: SourceFile; tests: SourceFile[] },
): Promise<TestSession> {
  const helpers = tests.map((file): Helper => ({ ...file, usedBy: [], isSuite: file === suite }));
  const { building, session } = openSession(toolchains, { ...request, helpers });
  await building;
  return { suite: helperNameOf(suite.name), run: session.run, close: () => session.close() };
}
