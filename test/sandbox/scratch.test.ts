import { execa } from "execa";
import { expect, test } from "vitest";
import { folderOf } from "../support/files.ts";
import { LANGUAGES, toolchainsAt } from "../support/grading.ts";

for (const { language, skip } of LANGUAGES) {
  test.skipIf(skip)(
    `a ${language} driver won't start in a folder that holds files, since it would empty it`,
    async () => {
      const { command, args } = await (await toolchainsAt()).of(language).driver({ memoryMb: 64 });
      const folder = folderOf({ "notes.txt": "mine" });
      const run = await execa(command, args(folder), { cwd: folder, input: "", reject: false });
      expect(run).toMatchObject({ exitCode: 1, stdout: "", stderr: expect.stringContaining("is not empty") });
    },
  );
}
