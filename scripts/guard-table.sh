#!/usr/bin/env bash
# Runs every case of the guard's table with real test runners, and writes the outcomes into docs/guard.md.
set -euo pipefail
cd "$(dirname "$0")/.."
bash scripts/offline.sh env WRITE_GUARD_TABLE=1 \
  node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js \
  __tests__/e2e/guard.test.ts --selectProjects e2e
