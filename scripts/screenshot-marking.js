// Remakes docs/images/marking.png from a sample class. It needs a build, and Chromium on the PATH.
import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { execaNode } from "execa";
import { chromium } from "playwright-core";
import which from "which";

const cwd = mkdtempSync(path.join(os.tmpdir(), "labgrade-screenshot-"));
const [command, ...lab] = ["dist/labgrade.js", "specs/dice-game.yaml", "submissions/dice-game"].map((file) =>
  path.resolve(file),
);
const server = execaNode(command, ["mark", ...lab, "--as", "Jo"], { cwd, reject: false });
const browser = await chromium.launch({ executablePath: which.sync("chromium") });
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  for await (const line of server.iterable()) {
    if (!line.startsWith("Mark at ")) continue;
    await page.goto(line.slice("Mark at ".length));
    await page.keyboard.type(`${"0n".repeat(7)}2l23\nLower of what? Try smallerFace.\n`);
    await page.waitForSelector(".line-comment");
    await page.waitForSelector(".run");
    await page.screenshot({ path: "docs/images/marking.png" });
    server.kill();
  }
} finally {
  server.kill();
  await browser.close();
  rmSync(cwd, { recursive: true, force: true });
}
