#!/usr/bin/env bash
# Installs private copies of the programs that the end-to-end tests run, and prints their folder.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
tools=${UNTILGREEN_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/untilgreen-tools}
mkdir -p "$tools"

# Runs the command unless it has already succeeded for this very recipe.
once() {
  local stamp=$tools/$1.stamp recipe=$2
  shift 2
  [ "$(cat "$stamp" 2>/dev/null)" = "$recipe" ] && return
  "$@" >&2
  printf %s "$recipe" >"$stamp"
}

conda_env() {
  local name=$1
  shift
  once "$name" "$*" micromamba create -q -y -p "$tools/$name" --override-channels -c conda-forge "$@"
}

npm_tools() {
  mkdir -p "$tools/npm"
  cp "$root/__tests__/e2e/tools/package.json" "$tools/npm/"
  (cd "$tools/npm" && PATH=$tools/conda/bin:$PATH npm install --no-audit --no-fund --no-package-lock)
}

debian=(chromium fonts-liberation ruby-rspec iproute2 make gcc libc6-dev)
if ! dpkg -s "${debian[@]}" >/dev/null 2>&1; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq >&2
  $sudo apt-get install -y -qq --no-install-recommends "${debian[@]}" >&2
fi

command -v micromamba >/dev/null || {
  echo 'The end-to-end tests need micromamba on PATH: https://mamba.readthedocs.io' >&2
  exit 1
}
# Exact versions, since the tests read what these programs print.
conda_env conda nodejs=24.16.0 act=0.2.87 gitea=1.25.5 actionlint=1.7.12 zizmor=1.23.1 git=2.56.0 git-lfs=3.7.1 \
  redis-server=8.8.0 bubblewrap=0.11.1 go-nocgo=1.26.3 python=3.12.15 pytest=9.1.1 pip=26.2.1 setuptools=84.0.0 \
  uv=0.12.21
conda_env rust rust=1.96.0
conda_env node20 nodejs=20.20.2
once npm "$(cat "$root/__tests__/e2e/tools/package.json")" npm_tools
echo "$tools"
