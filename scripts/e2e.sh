#!/usr/bin/env bash
# Runs the end-to-end tests; arguments go to jest.
set -euo pipefail
cd "$(dirname "$0")/.."
UNTILGREEN_TOOLS=$(bash scripts/install-tools.sh)
export UNTILGREEN_TOOLS
jest=(node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js)

bash scripts/offline.sh "${jest[@]}" "$@" --selectProjects e2e
# Installing the package needs the registry. These tests run no agent CLI and no act.
[ $# -gt 0 ] || "${jest[@]}" --selectProjects install
