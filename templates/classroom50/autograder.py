"""Classroom 50 runs this in the student's checkout. Any exit code but 0 tells it that nothing was graded."""

import shutil
import subprocess
import sys
from pathlib import Path

BUNDLE = Path(__file__).resolve().parent

# A student could have committed these.
for name in ("result.json", "release-body.md"):
    Path(name).unlink(missing_ok=True)

node, npm = shutil.which("node"), shutil.which("npm")
if node is None or npm is None:
    sys.exit("Not graded: Node is missing. Staff should give the assignment the runtime in runtime.json.")

# npm runs in the bundle, so that it reads nothing of the student's.
install = [npm, "install", "--prefix", ".", "--no-save", "--ignore-scripts", "--no-audit", "--no-fund", "./labgrade.tgz"]
if subprocess.run(install, cwd=BUNDLE, check=False).returncode != 0:
    sys.exit("Not graded: labgrade could not be installed. Staff should run this again.")

grade = [node, BUNDLE / "node_modules/labgrade/dist/autograder.js", "classroom50", BUNDLE]
sys.exit(subprocess.run(grade, check=False).returncode)
