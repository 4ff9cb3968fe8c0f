import { expect, test } from "vitest";
import { gradeOf, labOf } from "../support/grading.ts";
import { hasJars } from "../support/tools.ts";

const SPEC = `submit: [Main]
libraries: [/usr/share/java/assertj-core.jar, /usr/share/java/byte-buddy.jar]
limits: { seconds: 0.8 }
checks: [{ id: c, name: C, points: 1, suite: reference/java/MainTest.java }]`;
const SUITE = `class MainTest { @org.junit.jupiter.api.Test void one() {
  org.assertj.core.api.SoftAssertions.assertSoftly(softly -> {
    softly.assertThat(Main.one()).isEqualTo(1);
    softly.assertThat(java.util.List.of(Main.one())).containsExactly(1);
  }); } }`;
const mainOf = (body: string) => ({ "Main.java": `class Main { static int one() { ${body} } }` });

test.runIf(hasJars("junit-platform-launcher", "assertj-core", "byte-buddy")).each([
  ["return 1;", "passed", undefined],
  ["while (true);", "failed", "ran out of time"],
])("under soft assertions and a short limit, `%s` has %s", async (body, status, cause) => {
  const lab = labOf(SPEC, { ...mainOf("return 1;"), "MainTest.java": SUITE });
  const { checks } = await gradeOf(lab, mainOf(body));
  expect([checks[0].status, /ran out of time/.exec(checks[0].message)?.[0]]).toEqual([status, cause]);
});
