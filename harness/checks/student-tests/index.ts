import { decimal, fileName } from "../../model/spec-schema.ts";
import { type CheckKind, defineKind } from "../kind.ts";
import { judgeStudentTests, type StudentTestsCase } from "./judge.ts";

/** Scores a student's own tests by the share of the reference's mutants that they catch. */
export const studentTests: CheckKind = defineKind({
  key: "studentTests",
  category: "behaviour",
  keys: {
    studentTests: fileName("The student's file of tests, without its extension."),
    catches: decimal("The share of the faults that earns full points. The default is 1.", 0.01, 1),
  },
  read(check, context): StudentTestsCase {
    for (const key of ["partial", "each"])
      check.children.get(key)?.fail(`"${key}" doesn't go with "studentTests", whose points go by the faults caught.`);
    return { file: context.submittedName(check.need("studentTests")), catches: check.value.catches ?? 1 };
  },
  judge: judgeStudentTests,
  needs: ({ file }) => ({ testFiles: [file] }),
});
