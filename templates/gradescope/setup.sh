#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
umask 022

root=$(cd "$(dirname "$0")/.." && pwd -P)
# Students' code has to read the tools, so they live apart from the lab.
tools=$root/labgrade
export PATH=$tools/node/bin:$PATH XDG_CACHE_HOME=$tools/cache DEBIAN_FRONTEND=noninteractive

if [ ! -f "$root/source/labgrade.tgz" ]; then
  echo "Unpack the zip into a folder named source, as Gradescope does." >&2
  exit 1
fi

install() {
  [ -n "${updated:-}" ] || apt-get update -qq
  updated=yes
  apt-get install -y -qq --no-install-recommends "$@"
}

# Whether an unprivileged user can run a Node that is in labgrade's "engines".
has_node() {
  local fits='const [a, b] = process.versions.node.split(".").map(Number);
    process.exit(a >= 24 || (a === 22 && b >= 12) || (a === 20 && b >= 19) ? 0 : 1)'
  command -v npm >/dev/null && setpriv --reuid=65534 --regid=65534 --clear-groups \
    "$(command -v node)" -e "$fits" 2>/dev/null
}

install_node() {
  local releases=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v22.x processor line
  command -v curl >/dev/null || install curl ca-certificates
  processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  line=$(curl -fsSL --retry 3 "$releases/SHASUMS256.txt" | grep -- "-linux-$processor.tar.gz\$")
  curl -fsSL --retry 3 -o node.tar.gz "$releases/${line##* }"
  echo "${line%% *}  node.tar.gz" | sha256sum --check --quiet
  mkdir -p node
  tar -xzf node.tar.gz -C node --strip-components=1 --no-same-owner
  rm node.tar.gz
  hash -r
}

has_jdk() {
  [[ $(javac -version 2>&1) =~ javac\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 17))
}

mkdir -p "$tools" "$root/results"
chmod a+x "$root"
chmod go-rwx "$root/source" "$root/results"
cd "$tools"

command -v setpriv >/dev/null || install util-linux
has_node || install_node
if [ -d "$root/source/lab/java" ]; then
  has_jdk || install openjdk-21-jdk-headless || install openjdk-17-jdk-headless
  # A style check needs the system's Checkstyle only if it brings no jar of its own.
  for config in "$root"/source/lab/java/style-*; do
    name=${config##*/style-}
    if [ -f "$config" ] && [ ! -f "$root/source/lab/java/linter-${name%.*}.jar" ]; then
      command -v checkstyle >/dev/null || install checkstyle
    fi
  done
fi

npm install --prefix "$tools" --ignore-scripts --no-audit --no-fund "$root/source/labgrade.tgz"
# Gradescope runs the autograder with another PATH.
ln -sf "$(node -p process.execPath)" "$tools/run-node"
"$tools/run-node" "$tools/node_modules/labgrade/dist/autograder.js" setup "$root"
