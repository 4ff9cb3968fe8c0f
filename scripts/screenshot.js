// Remakes docs/images/class.png from a sample class. It needs a build, and Chromium on the PATH.
import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { execa, execaNode } from "execa";

const out = mkdtempSync(path.join(os.tmpdir(), "labgrade-screenshot-"));
try {
  await execaNode("dist/labgrade.js", ["grade", "specs/dice-game.yaml", "submissions/dice-game", "--out", out]);
  await execa("chromium", [
    "--headless",
    // Chromium's sandbox refuses to start as root.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    "--hide-scrollbars",
    "--window-size=1100,987",
    `--user-data-dir=${path.join(out, "profile")}`,
    `--screenshot=${path.resolve("docs/images/class.png")}`,
    pathToFileURL(path.join(out, "index.html")).href,
  ]);
} finally {
  rmSync(out, { recursive: true, force: true });
}
