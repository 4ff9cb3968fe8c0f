// `labgrade grade` for a first look, which succeeds without the tools that only Java work needs.
import { execa } from "execa";

const { exitCode, stdout } = await execa(process.execPath, ["dist/labgrade.js", "grade", ...process.argv.slice(2)], {
  stdout: ["pipe", "inherit"],
  stderr: "inherit",
  env: process.stdout.isTTY ? { FORCE_COLOR: process.env.FORCE_COLOR ?? "1" } : {},
  reject: false,
});
const leftOut = stdout.match(/submissions? left out\..*/g) ?? [];
const lacksOnlyTools = exitCode === 3 && leftOut.length > 0 && leftOut.every((reason) => /install/i.test(reason));
if (lacksOnlyTools) console.log("Work that needs a missing tool was left out. The lines above say how to install it.");
process.exitCode = lacksOnlyTools ? 0 : (exitCode ?? 1);
