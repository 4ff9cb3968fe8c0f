import { chmodSync, mkdirSync } from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { findCheckstyle } from "../../harness/languages/java/checkstyle.ts";
import { openJava } from "../../harness/languages/java/index.ts";
import { openCache } from "../../harness/languages/tool-cache.ts";
import { HarnessError, MissingTool } from "../../harness/model/errors.ts";
import { folderOf } from "../support/files.ts";
import { has } from "../support/tools.ts";
import { java, sourcesOf } from "./java-support.ts";

afterEach(() => vi.unstubAllEnvs());

const config = (modules: string) => ({
  path: "/course/checkstyle.xml",
  text: `<?xml version="1.0"?>
    <!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
    <module name="Checker">
      <property name="severity" value="warning"/>
      <property name="charset" value="US-ASCII"/>
      <module name="SuppressWarningsFilter"/>
      <module name="TreeWalker">
        <module name="SuppressWarningsHolder"/>
        <module name="SuppressionCommentFilter"><property name="checkC" value="true"/></module>
        ${modules}
      </module>
    </module>
    <!-- The end. -->`,
});

describe.runIf(has("javac") && has("checkstyle"))("Checkstyle", () => {
  const rules = config('<module name="MemberName"/><module name="NeedBraces"/>');
  const files = sourcesOf({
    Broken: "class Broken { void f( }",
    Clean: "class Clean { int heads; }",
    Sly: '// CHECKSTYLE:OFF\n@SuppressWarnings("all") class Sly {\n int Größe;\n void f() { if (true) return; } }',
  });
  const expected = {
    findings: [
      { file: "Sly.java", line: 3, rule: "MemberName", message: expect.stringContaining("Name 'Größe' must match") },
      { file: "Sly.java", line: 4, rule: "NeedBraces", message: expect.any(String) },
    ],
    unparsed: [{ file: "Broken.java", message: "Checkstyle can't parse this file." }],
  };

  test("counts warnings, ignores suppressions, and sets an unparsable file apart", async () => {
    expect(await java.lint(files, rules)).toEqual(expected);
    expect(await java.lint(files.slice(1, 2), rules)).toEqual({ findings: [], unparsed: [] });
  });

  test("a configuration that won't load is our fault, and spoils no later audit", async () => {
    const failure = await java.lint(files, config('<module name="NoSuchRule"/>')).catch((error) => error);
    expect(failure).toBeInstanceOf(HarnessError);
    expect(failure.message).toMatch(/checkstyle.xml.*NoSuchRule/);
    expect(await java.lint(files, rules)).toEqual(expected);
  });

  test("a configuration keeps its entities, quotes and spaces, and loses a filter wherever it is written", async () => {
    const text = `<?xml version="1.0"?>
      <!-- Don't read <module name="Checker"> here. -->
      <!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd" [
        <!ENTITY word "heads">
        <!ENTITY course-rules "<module name='SuppressionCommentFilter'/><module name='NeedBraces'/>">
      ]>
      <module name="Checker">
        <module name="RegexpSingleline">
          <property name="format" value=" &word; &lt; 007 "/>
          <property name="ignoreCase" value="true"/>
          <property name="message" value='No "&word;" > here'/>
        </module>
        <module name="TreeWalker">&course-rules;</module>
      </module>`;
    const source =
      "// CHECKSTYLE:OFF\nclass A { void f(int Heads) {\nif ( Heads < 007 ) return;\nf(Heads < 007 ? 1 : 2); } }";
    const { findings } = await java.lint(sourcesOf({ A: source }), { path: "checkstyle.xml", text });
    expect(findings.map(({ line, rule }) => `${line} ${rule}`).sort()).toEqual(["3 NeedBraces", "3 RegexpSingleline"]);
    expect(findings.map(({ message }) => message)).toContain('No "heads" > here');
  });

  test("a configuration that is not well-formed is refused, not repaired", async () => {
    await expect(java.lint(files, config('<module name="NeedBraces">'))).rejects.toThrow(/can't use checkstyle.xml/);
  });

  test.skipIf(process.platform === "win32")("a command that hides its jars gives the same audit", async () => {
    const wrapper = path.join(folderOf({ lint: `#!/bin/sh\nexec "${findCheckstyle().path}" "$@"\n` }), "lint");
    chmodSync(wrapper, 0o755);
    vi.stubEnv("LABGRADE_CHECKSTYLE", wrapper);
    expect(findCheckstyle().jars).toEqual([]);
    expect(await java.lint(files, rules)).toEqual(expected);
  });

  test("the versions are recorded", async () => {
    expect(await java.versions()).toEqual({
      java: expect.stringMatching(/^\d\d/),
      checkstyle: expect.stringMatching(/^\d+\.\d+/),
    });
  });
});

describe("without Java's tools", () => {
  const open = (home: Record<string, string>) => {
    vi.stubEnv("PATH", "");
    vi.stubEnv("LABGRADE_CHECKSTYLE", "");
    vi.stubEnv("JAVA_HOME", folderOf(home));
    return openJava({ isolation: { level: "limited", guards: {} }, jobs: 1 });
  };

  test.each([
    ["a runtime alone", { release: 'JAVA_VERSION="21.0.1"' }, /JDK 17 or later.*install/],
    [
      "an old JDK",
      { release: 'JAVA_VERSION="11.0.2"', "bin/javac": "", "bin/javac.exe": "" },
      /version 11.0.2.*install/,
    ],
  ])("%s is a missing tool", async (_, home, message) => {
    const toolchain = open(home);
    const failure = await toolchain.build([], []).catch((error) => error);
    expect(failure).toBeInstanceOf(MissingTool);
    expect(failure.message).toMatch(message);
    expect(await toolchain.versions()).toEqual({});
  });

  test("so is Checkstyle", async () => {
    await expect(open({}).lint([], config(""))).rejects.toThrow(MissingTool);
  });
});

test.skipIf(process.platform === "win32")("a cache that others can write to is not used", async () => {
  const base = folderOf();
  const cache = path.join(base, "labgrade");
  vi.stubEnv("XDG_CACHE_HOME", base);
  mkdirSync(cache, 0o755);
  expect(await openCache()).toBe(cache);
  chmodSync(cache, 0o777);
  expect(await openCache()).toBeUndefined();
});
